import { type PerspectiveCamera, StereoCamera, Vector2, type WebGLRenderer } from 'three';
import type { StereoMode } from './view-types.ts';
import type { World } from './world.ts';

/** Draws a picture for each eye. The eyes are `separation` apart, and their pictures coincide at the camera's `focus`. */
export function drawStereo(
  renderer: WebGLRenderer,
  world: World,
  camera: PerspectiveCamera,
  mode: StereoMode,
  separation: number,
): void {
  const eyes = new StereoCamera();
  eyes.eyeSep = separation;
  eyes.update(camera);
  const { cameraL: left, cameraR: right } = eyes;
  if (mode === 'anaglyph') {
    // The left eye sees in grey through red, so that a red or cyan thing shows to both eyes.
    const gl = renderer.getContext();
    renderer.state.buffers.color.setLocked(true);
    for (const eye of [left, right]) {
      world.atmosphere.greyness.value = eye === left ? 1 : 0.4;
      gl.colorMask(eye === left, eye === right, eye === right, true);
      renderer.render(world.scene, eye);
    }
    world.atmosphere.greyness.value = 0;
    gl.colorMask(true, true, true, true);
    renderer.state.buffers.color.setLocked(false);
    return;
  }
  const { width, height } = renderer.getSize(new Vector2());
  renderer.setScissorTest(true);
  (mode === 'crossed' ? [right, left] : [left, right]).forEach((eye, half) => {
    renderer.setViewport((half * width) / 2, 0, width / 2, height);
    renderer.setScissor((half * width) / 2, 0, width / 2, height);
    renderer.render(world.scene, eye);
  });
  renderer.setScissorTest(false);
  renderer.setViewport(0, 0, width, height);
}
