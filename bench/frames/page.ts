import { PerspectiveCamera, WebGLRenderer } from 'three';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { FLAWLESS } from '../../src/game/bots/skills.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import type { PlayOptions } from '../../src/game/modes/play.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { tick } from '../../src/game/tick.ts';
import { placeCamera, slopeFor } from '../../src/render/camera.ts';
import { TextureStore } from '../../src/render/textures/texture-store.ts';
import { DEFAULT_VIEW_SETTINGS, type Quality } from '../../src/render/view-types.ts';
import { viewpointOf } from '../../src/render/viewpoint.ts';
import { World } from '../../src/render/world.ts';
import { InstancedCubes } from './instanced-cubes.ts';

const [WIDTH, HEIGHT] = [640, 360];
const HEADINGS = 8;
/** Where the feet are, and the downward look, for each kind of view. */
const VIEWS = { eye: { z: 0, pitch: 0 }, air: { z: 9, pitch: -0.7 } };

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** A level and a renderer of its own, with the player in the middle of the maze. */
async function openScene(options: PlayOptions, quality: Quality, cubes = false) {
  const { level, state } = startGame(buildLevel(settlePlay({ mode: 'custom', seed: 1, ...options })));
  const { grid, width, height } = level.maze;
  const middle = grid.centre(grid.cellAt((width >> 1) | 1, (height >> 1) | 1));
  const renderer = new WebGLRenderer();
  const gl = renderer.getContext();
  const camera = new PerspectiveCamera(50, WIDTH / HEIGHT);
  const lens = {
    aspect: camera.aspect,
    slope: slopeFor(DEFAULT_VIEW_SETTINGS.fieldOfView, camera.aspect),
    still: false,
  };
  const world = new World({ ...level, landing: { ...level.landing, ...middle } }, quality, new TextureStore());
  renderer.setSize(WIDTH, HEIGHT);
  await world.prepare();
  const baseline = cubes ? new InstancedCubes(world) : undefined;
  if (baseline) world.scene.add(baseline.group);
  world.walls.group.visible = !baseline;
  state.phase = 'run';

  /** Draws one frame, waits for its pixels, and returns the milliseconds that it took. */
  function time(view: keyof typeof VIEWS, turn: number): number {
    const start = performance.now();
    state.player.pose = state.player.previous = {
      ...middle,
      ...VIEWS[view],
      heading: (turn * 2 * Math.PI) / HEADINGS + 0.1,
    };
    const frame = { state, blend: 1, time: turn };
    const viewpoint = viewpointOf(frame, level, world.layout, lens);
    placeCamera(camera, viewpoint, world.layout.roof, frame);
    world.compose(frame, viewpoint, camera, DEFAULT_VIEW_SETTINGS, renderer);
    baseline?.show(camera.position);
    renderer.render(world.scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  }
  return { time, renderer, world };
}

/** The median frame of each scene, at eye level and from the air. Scenes take turns, frame by frame. */
export async function raceScenes(
  scenes: { options: PlayOptions; cubes?: boolean }[],
  quality: Quality,
  rounds: number,
) {
  const opened = [];
  for (const { options, cubes } of scenes) opened.push(await openScene(options, quality, cubes));
  const medians = { eye: [0], air: [0] };
  for (const view of ['eye', 'air'] as const) {
    const times = opened.map((): number[] => []);
    // The first round compiles the shaders and uploads the chunks, and is not counted.
    for (let turn = -HEADINGS; turn < rounds * HEADINGS; turn++) {
      const spent = opened.map((scene) => scene.time(view, turn));
      if (turn >= 0) for (const [i, each] of spent.entries()) times[i].push(each);
      else await pause(50);
    }
    medians[view] = times.map((each) => percentile(each, 0.5));
  }
  for (const { world, renderer } of opened) {
    world.dispose();
    renderer.forceContextLoss();
  }
  return medians;
}

export function rendererName(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  return info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : 'unknown';
}

/**
 * Script milliseconds a frame, for the rules and the view, while a bot goes through a maze. The picture is tiny, so
 * that a software renderer leaves the frames at their usual pace.
 */
export async function runThrough(options: PlayOptions, quality: Quality, frames: number) {
  const studio = new window.Studio(64, 36, { quality });
  await studio.load({ mode: 'custom', seed: 1, ...options });
  const { game, view } = studio;
  const pilot = new Pilot(game, { ...FLAWLESS, reaction: Infinity });
  while (game.state.phase === 'drop') tick(game, pilot.input());
  const times: number[] = [];
  let holes = 0;
  for (let frame = -30; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    // Three ticks a frame cover the ground faster than any player, and so cross more chunks.
    for (let extra = 0; extra < 2; extra++) tick(game, pilot.input());
    const input = pilot.input();
    const start = performance.now();
    tick(game, input);
    studio.draw({ time: frame / 60 });
    if (frame >= 0) times.push(performance.now() - start);
    if (view.stats().missingChunks > 0) holes++;
  }
  const cells = game.state.route.length;
  studio.close();
  return { median: percentile(times, 0.5), worst: percentile(times, 0.99), holes, cells };
}
