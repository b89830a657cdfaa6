import { NodeIO } from '@gltf-transform/core';
import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { convertIndexedToRgb, decode } from 'fast-png';
import validator from 'gltf-validator';
import { describe, expect, test } from 'vitest';
import { parse, toGlb, toJson, toPng, toRogueText, toUvtt } from '../../src/formats/index.ts';
import { doorways, dungeon, generate, toggleBlock, toTiles } from '../../src/index.ts';
import { openCells } from '../arbitraries.ts';

const level = dungeon({ layout: 'rooms', width: 56, height: 22, depth: 9, locks: 2, seed: 4 });
const thin = generate({ width: 9, height: 6, seed: 1 });

/** Whether the line between two points crosses one of some segments. */
function crosses(segments, a, b) {
  const sideOf = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return segments.some(([p, q]) => sideOf(p, q, a) !== sideOf(p, q, b) && sideOf(a, b, p) !== sideOf(a, b, q));
}

/** Checks that segments stand across each closed side of an open cell, and no other. */
function expectWalls(maze, segments) {
  const steps = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  for (const cell of openCells(maze)) {
    const centre = maze.grid.centre(cell);
    const blocked = steps.map(([x, y]) =>
      crosses(segments, centre, { x: centre.x + 0.55 * x, y: centre.y + 0.55 * y }),
    );
    expect(blocked).toEqual(steps.map((_, side) => maze.hasWall(cell, side)));
  }
}

describe('glTF', () => {
  const nodesOf = async (maze, options) => {
    const io = new NodeIO().registerExtensions([KHRLightsPunctual]);
    const nodes = (await io.readBinary(await toGlb(maze, options))).getRoot().listNodes();
    return (pattern) => nodes.filter((node) => pattern.test(node.getName()));
  };

  test('a level is valid, and has its doors, keys and lights as named nodes', async () => {
    const { issues } = await validator.validateBytes(await toGlb(level));
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
    const named = await nodesOf(level, { metres: 2 });
    const cellOf = (node) => level.grid.locate(node.getTranslation()[0] / 2, node.getTranslation()[2] / 2);
    expect(named(/^Key/).map(cellOf)).toEqual(level.locks.map(({ key }) => key));
    expect(named(/^(Secret d|D)oor \d+$/)).toHaveLength(doorways(level).length);
    expect(named(/^Door/).filter((node) => node.getExtras().lock === 2)).toHaveLength(level.locks[1].doors.length);
    const lights = named(/^Light/);
    expect(lights.length).toBeGreaterThan(2);
    for (const light of lights) {
      expect([light.getExtension('KHR_lights_punctual').getType(), level.isOpen(cellOf(light))]).toEqual([
        'point',
        true,
      ]);
    }
  });

  test.each([
    [undefined, 3.2],
    [1, 1],
  ])('with metres %s, walls are %d m high', async (metres, height) => {
    const [chunk] = (await nodesOf(thin, { metres }))(/^Chunk/);
    const tops = chunk
      .getMesh()
      .listPrimitives()
      .map((part) => part.getAttribute('POSITION').getMax([])[1]);
    expect(Math.max(...tops)).toBeCloseTo(height);
  });

  test.each([level, thin])('collision shapes stand where the walls do, in fewer triangles', async (maze) => {
    const named = await nodesOf(maze, { metres: 1 });
    const partsOf = (nodes) =>
      nodes.flatMap((node) =>
        node
          .getMesh()
          .listPrimitives()
          .map((part) => [node, part]),
      );
    const solids = partsOf(named(/^Collision \d+-colonly$/));
    const segments = solids.flatMap(([node, part]) => {
      const [x, , y] = node.getTranslation();
      const corners = Array.from(part.getIndices().getArray(), (i) => part.getAttribute('POSITION').getElement(i, []));
      const triangles = Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
      const feet = triangles
        .map((triangle) => triangle.filter(([, up]) => up === 0))
        .filter(({ length }) => length === 2);
      return feet.map((foot) => foot.map(([east, , south]) => ({ x: x + east, y: y + south })));
    });
    expectWalls(maze, segments);
    for (const [, part] of partsOf(named(/-colonly$/)))
      expect([part.getMaterial().getAlphaMode(), part.getMaterial().getAlpha()]).toEqual(['MASK', 0]);
    const size = (parts) => parts.reduce((sum, [, part]) => sum + part.getIndices().getCount(), 0);
    expect(size(solids)).toBeLessThan(size(partsOf(named(/^Chunk/))) * 0.6);
  });
});

describe('Universal VTT', () => {
  const read = async (maze) => JSON.parse(await toUvtt(maze, { scale: 12 }));
  const pictureOf = ({ image }) => decode(Buffer.from(image, 'base64'));

  test.each([level, thin, dungeon({ layout: 'caves', width: 30, height: 20, seed: 1 })])(
    'walls and picture fit the grid',
    async (maze) => {
      const map = await read(maze);
      expect(map.resolution).toEqual({
        map_origin: { x: 0, y: 0 },
        map_size: { x: maze.width, y: maze.height },
        pixels_per_grid: 12,
      });
      expect(pictureOf(map)).toMatchObject({ width: 12 * maze.width, height: 12 * maze.height });
      expectWalls(
        maze,
        map.line_of_sight.flatMap((line) => line.slice(1).map((point, i) => [line[i], point])),
      );
      expect(map.lights.length).toBeGreaterThan(0);
      for (const { position, color } of map.lights) {
        expect([maze.isOpen(maze.grid.locate(position.x, position.y)), color]).toEqual([
          true,
          expect.stringMatching(/^ff[0-9a-f]{6}$/),
        ]);
      }
    },
  );

  test('a portal shuts each doorway', async () => {
    const { portals } = await read(level);
    expect(portals.map(({ position }) => level.grid.locate(position.x, position.y))).toEqual(
      doorways(level).map(({ cell }) => cell),
    );
    for (const [i, { cell }] of doorways(level).entries()) {
      expect(crosses([portals[i].bounds], ...level.links(cell).map((next) => level.grid.centre(next)))).toBe(true);
    }
  });

  test('a secret door is painted exactly as a wall', async () => {
    const { cell } = doorways(level).find(({ secret }) => secret);
    const { x, y } = level.pointOf(cell);
    const squareOf = async (maze) => {
      const { data, width } = pictureOf(await read(maze));
      return Array.from({ length: 12 }, (_, row) => [...data.subarray((12 * y + row) * width + 12 * x).slice(0, 12)]);
    };
    expect(await squareOf(level)).toEqual(await squareOf(toggleBlock(level, cell)));
  });

  test('other shapes, storeys and huge pictures are refused', async () => {
    await expect(toUvtt(generate({ shape: 'hex' }))).rejects.toThrow('needs square cells');
    await expect(toUvtt(generate({ storeys: 2 }))).rejects.toThrow('needs one storey');
    await expect(toUvtt(generate({ width: 1100, height: 1100 }))).rejects.toThrow('the limit is 100,000,000');
  });
});

test.each([thin, generate({ width: 5, height: 4, walls: 'block', seed: 1 }), level])(
  'a PNG with no margin is exactly its cells, and reads back',
  (maze) => {
    for (const [scale, margin] of [
      [16, 0],
      [7, 0],
      [7, 3],
    ]) {
      const png = toPng(maze, { scale, margin });
      const image = decode(png);
      expect([image.width, image.height]).toEqual([scale * maze.width + 2 * margin, scale * maze.height + 2 * margin]);
      expect(toTiles(parse(png))).toEqual(toTiles(maze));
      if (maze.tileCodes || maze.walls === 'thin') continue;
      const rgb = convertIndexedToRgb(image);
      const cornerOf = (cell) =>
        (margin + scale * Math.floor(cell / maze.width)) * image.width + margin + scale * (cell % maze.width);
      expect(toTiles(maze).tiles.map((_, cell) => rgb[3 * cornerOf(cell)] < 100)).toEqual(toTiles(maze).tiles);
    }
  },
);

test("Rogue's notation letters the locks and their keys", () => {
  const text = toRogueText(level).replaceAll('\n', '');
  expect(level.locks.map(({ doors, key }) => text[doors[0]] + text[key])).toEqual(['Aa', 'Bb']);
});

test('JSON is version 2 only where version 1 cannot hold the level', () => {
  const versionOf = (options) => JSON.parse(toJson(dungeon({ seed: 1, ...options }))).version;
  expect([{}, { locks: 1 }, { layout: 'caves' }].map(versionOf)).toEqual([1, 2, 2]);
});
