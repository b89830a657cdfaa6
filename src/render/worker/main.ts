import { BLOCK, OPEN } from '../../maze/maze.ts';
import { fromPlain } from '../../maze/plain.ts';
import { drawPlan } from '../../space/light/plan.ts';
import { bakeChunk, type ChunkSource } from './bake-chunk.ts';
import type { WorkerReply, WorkerRequest, WorkerSetup } from './messages.ts';

function send(reply: WorkerReply, arrays: readonly ArrayBufferView[] = []): void {
  postMessage(reply, { transfer: arrays.map(({ buffer }) => buffer) });
}

function answer(source: ChunkSource, request: WorkerRequest): void {
  if (request.kind === 'reveal') {
    source.maze.fill[request.cell] = OPEN;
  } else if (request.kind === 'chunk') {
    const chunk = bakeChunk(source, request.plot, request.ornate);
    const { positions, normals, uvs, surfaces, indices } = chunk.mesh;
    send({ kind: 'chunk', chunk }, [chunk.light, positions, normals, uvs, surfaces, indices]);
  } else {
    const plan = drawPlan(source.maze, request.plot, request.size);
    send({ kind: 'plan', plan }, [plan]);
  }
}

function setUp({ data: setup }: MessageEvent<WorkerSetup>): void {
  // The worker has its own copy of the maze, so it is free to wall up the secret doors.
  for (const door of setup.doors.values()) if (door.kind === 'secret') setup.maze.fill[door.cell] = BLOCK;
  const source = { ...setup, maze: fromPlain(setup.maze) };
  addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => answer(source, data));
}

addEventListener('message', setUp, { once: true });
