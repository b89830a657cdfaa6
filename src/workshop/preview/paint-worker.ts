import { fromPlain, type PlainMaze } from '../../maze/plain.ts';
import { paint } from './paint.ts';
import { carvedScene, type PreviewOptions, type Scene, sceneOf } from './scene.ts';
import type { View } from './view.ts';

export interface PaintRequest {
  /** Sent only when it has changed. */
  readonly subject?: { readonly maze: PlainMaze; readonly options: PreviewOptions };
  readonly view: View;
  readonly density: number;
  /** How many carves to show, while watching. */
  readonly steps: number;
}

let scene: Scene | undefined;
let carves: Int32Array | undefined;

addEventListener('message', ({ data: { subject, view, density, steps } }: MessageEvent<PaintRequest>) => {
  if (subject) {
    scene = sceneOf(fromPlain(subject.maze), subject.options);
    carves = subject.options.carves;
  }
  const canvas = new OffscreenCanvas(Math.ceil(view.width * density), Math.ceil(view.height * density));
  // Painting on the processor keeps a long frame from holding up the page's compositor.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context && scene)
    paint(context, carves ? carvedScene(scene.maze, carves, steps, scene.overlays.look) : scene, view, density);
  const bitmap = canvas.transferToImageBitmap();
  postMessage(bitmap, { transfer: [bitmap] });
});
