import { Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { geometryOf } from '../../src/render/chunk-cache.ts';
import { themeOf } from '../../src/render/themes/themes.ts';
import { bakeChunk } from '../../src/render/worker/bake-chunk.ts';

const CHUNK = { x: 0, y: 0, size: 16, storey: 0 };

test.each([
  ['keep', { mode: 'dungeon', layout: 'rooms', width: 16, height: 16 }, true],
  ['caves', { mode: 'dungeon', layout: 'caves', width: 16, height: 16 }, true],
  ['ruins', { mode: 'dungeon', layout: 'caves', width: 16, height: 16, theme: 'ruins' }, false],
  ['keep', { mode: 'custom', width: 6, height: 6, theme: 'keep' }, false],
])('the %s of %o is roofed from below (%s), and open from the air', (name, options, roofed) => {
  const level = buildLevel(settlePlay({ ...options, seed: 1 }));
  expect(level.theme).toBe(name);
  const { mesh } = bakeChunk({ ...level, theme: themeOf(level), sun: { x: 1, y: 0, slope: 1 } }, CHUNK, false);
  const walls = new Mesh(geometryOf(mesh));
  walls.geometry.computeBoundingSphere();
  for (const cell of level.best.filter((one) => !level.doors.has(one))) {
    const { x, y } = level.maze.grid.centre(cell);
    const hit = (height, way) =>
      new Raycaster(new Vector3(x + 0.11, height, y + 0.07), new Vector3(0, way, 0)).intersectObject(walls)[0];
    expect(hit(0.5, 1) !== undefined).toBe(roofed);
    expect(hit(5, -1).point.y).toBeCloseTo(0);
  }
});
