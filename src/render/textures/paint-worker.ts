import { type PaintOrder, paintSurfaces } from './paint-surfaces.ts';

addEventListener('message', ({ data }: MessageEvent<PaintOrder>) => {
  const surfaces = paintSurfaces(data, (fraction) => postMessage(fraction));
  postMessage(surfaces, { transfer: [surfaces.colours.buffer, surfaces.finish.buffer] });
});
