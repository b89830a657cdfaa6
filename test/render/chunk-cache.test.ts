import { expect, test } from 'vitest';
import { generate } from '../../src/index.ts';
import { CACHE_SIZE, ChunkCache } from '../../src/render/chunk-cache.ts';
import { Chunks } from '../../src/space/mesh/chunks.ts';
import { MeshBuilder } from '../../src/space/mesh/mesh-builder.ts';

function cacheOfEmptyChunks() {
  const worker = {
    chunk: async () => ({ mesh: new MeshBuilder([0, 0, 0]).finish(), light: new Uint8Array(), torches: [] }),
  };
  const cache = new ChunkCache(new Chunks(generate({ width: 300, height: 300, seed: 1 }).grid), worker);
  const held = new Set();
  const frame = async (wanted) => {
    cache.receive((lightMap) => {
      held.add(lightMap);
      lightMap.addEventListener('dispose', () => held.delete(lightMap));
    }, Infinity);
    cache.want(wanted);
    await new Promise(setImmediate);
  };
  return { cache, held, frame };
}

test('a long walk holds a bounded number of chunks, and keeps those still wanted', async () => {
  const { cache, held, frame } = cacheOfEmptyChunks();
  await frame([0]);
  await frame([0]);
  const home = cache.get(0);
  for (let id = 1; id < 300; id++) await frame([id, 0]);
  expect(held.size).toBe(CACHE_SIZE);
  expect(cache.get(0)).toBe(home);
  expect(cache.get(1)).toBeUndefined();
  cache.dispose();
  expect(held.size).toBe(0);
});

test('an invalidated chunk is drawn until its successor comes', async () => {
  const { cache, held, frame } = cacheOfEmptyChunks();
  await frame([5]);
  await frame([5]);
  const old = cache.get(5);
  cache.invalidate(5);
  await frame([5]);
  expect(cache.get(5)).toBe(old);
  await frame([5]);
  expect(cache.get(5)).not.toBe(old);
  expect(held.size).toBe(1);
});
