import { BLOCK, OPEN } from '../../maze/maze.ts';
import { fromPlain } from '../../maze/plain.ts';
import { drawPlan } from '../../space/light/plan.ts';
import { paintSurfaces } from '../textures/paint-surfaces.ts';
import { bakeChunk, type Site } from './bake-chunk.ts';
import type { Delivery, Order } from './orders.ts';

let site: Site;

function deliver(delivery: Delivery, arrays: readonly ArrayBufferView[] = []): void {
  postMessage(delivery, { transfer: arrays.map(({ buffer }) => buffer) });
}

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === 'site') {
    // The worker has its own copy of the maze, so it is free to wall up the secret doors.
    for (const door of order.site.doors.values()) if (door.kind === 'secret') order.maze.fill[door.cell] = BLOCK;
    site = { ...order.site, maze: fromPlain(order.maze) };
  } else if (order.kind === 'reveal') {
    site.maze.fill[order.cell] = OPEN;
  } else if (order.kind === 'surfaces') {
    const surfaces = paintSurfaces(site.theme.surfaces, order.size, (fraction) =>
      deliver({ kind: 'progress', fraction }),
    );
    deliver({ kind: 'surfaces', surfaces }, [surfaces.colours, surfaces.finish]);
  } else if (order.kind === 'chunk') {
    const chunk = bakeChunk(site, order.plot, order.dressed);
    const { positions, normals, uvs, surfaces, indices } = chunk.mesh;
    deliver({ kind: 'chunk', chunk }, [chunk.light, positions, normals, uvs, surfaces, indices]);
  } else {
    const plan = drawPlan(site.maze, order.plot, order.size);
    deliver({ kind: 'plan', plan }, [plan]);
  }
});
