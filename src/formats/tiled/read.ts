import * as v from 'valibot';
import { dungeon } from '../../dungeon/dungeon.ts';
import { LAST_ROGUE_SEED } from '../../dungeon/rogue/random.ts';
import { mazeOf } from '../../maze/dungeon.ts';
import type { Marks } from '../../maze/ends.ts';
import { LAYOUTS } from '../../maze/layers.ts';
import { type MazeParts, OPEN } from '../../maze/maze.ts';
import { MazeError, quote } from '../../options/maze-error.ts';
import { settleSeed } from '../../random/seed.ts';
import { parseJson } from '../json/parse-json.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import type { Reading, Source } from '../source.ts';
import { count, whole } from '../whole-numbers.ts';
import { flatten } from './flatten.ts';
import { fitsThinWalls, readCells } from './read-cells.ts';
import { hasLayers, withLayers } from './read-layers.ts';
import { checkMap, type TiledMap } from './schema.ts';
import { type Thing, thingsOf } from './things.ts';
import { checksumOf } from './tiles.ts';
import { tmxToJson } from './tmx.ts';

/** The map property `mazewright`, which holds what tiles and objects do not show. */
const NOTE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    walls: v.picklist(['thin', 'block']),
    checksum: whole,
    openings: v.array(v.object({ cell: whole, side: whole })),
    origin: v.optional(
      v.object({
        layout: v.picklist(LAYOUTS),
        depth: v.pipe(count, v.maxValue(1_000_000)),
        slots: v.optional(v.strictTuple([count, count])),
        exact: v.boolean(),
      }),
    ),
  }),
);

function checkOrientation({ orientation, staggeraxis, staggerindex }: TiledMap): void {
  if (orientation === 'orthogonal') return;
  if (orientation === 'hexagonal' && staggeraxis === 'y' && staggerindex === 'odd') return;
  const readable = 'orthogonal maps, and hexagonal ones with stagger axis Y and stagger index odd';
  throw new MazeError('unsupported', `this ${quote(orientation)} Tiled map cannot be read; these can: ${readable}`);
}

function endsOf(things: readonly Thing[], options: ParseOptions): Marks {
  const tilesOf = (wanted: string) => [
    ...new Set(things.filter(({ type }) => type === wanted).map(({ tile }) => tile)),
  ];
  const starts = tilesOf('start');
  if (starts.length > 1 && !options.start) {
    throw new MazeError(
      'ambiguous-file',
      `the Tiled map has ${starts.length} starts; remove all but one, or give start`,
    );
  }
  return { start: starts.at(0), goals: tilesOf('goal') };
}

/** What holds only while the walls and ends are as they were written: the seed, the openings, and Rogue's own faults. */
function unedited(parts: MazeParts, note: v.InferOutput<typeof NOTE>, seedText: string | undefined): MazeParts {
  const { grid, fill, origin } = parts;
  const seed = seedText ? settleSeed(seedText) : undefined;
  const openings = note.openings.filter(
    ({ cell, side }) => fill[cell] === OPEN && side < grid.sideCount(cell) && fill[grid.neighbor(cell, side)] !== OPEN,
  );
  if (!(origin?.exact && typeof seed === 'number' && seed >= 1 && seed <= LAST_ROGUE_SEED))
    return { ...parts, seed, openings };
  const original = dungeon({ seed, depth: origin.depth, exact: true });
  if (checksumOf(original) !== note.checksum) return parts;
  return { ...parts, seed, passages: original.passages, passageNumbers: original.passageNumbers };
}

function readMap(map: TiledMap, options: ParseOptions): Reading {
  refuseOptions(options, ['wall'], 'a Tiled map');
  checkOrientation(map);
  const parsed = v.safeParse(NOTE, map.properties.get('mazewright'));
  const note = parsed.success ? parsed.output : undefined;
  const tiles = flatten(map, options);
  const things = thingsOf(map, tiles);
  const layered = tiles.storeys === 1 && (note?.origin !== undefined || hasLayers(tiles, things));
  const thin = note?.walls === 'thin' && !layered && fitsThinWalls(tiles);
  const style = map.orientation === 'hexagonal' ? 'hex' : thin ? 'thin' : 'block';
  const cells = readCells(tiles, style, endsOf(things, options));
  const parts = layered && style === 'block' ? withLayers(cells, map, tiles, things, note?.origin) : cells;
  const maze = mazeOf(note?.checksum === checksumOf(parts) ? unedited(parts, note, map.properties.get('seed')) : parts);
  return { maze, title: map.properties.get('title') };
}

export function readTmj(source: Source, options: ParseOptions): Reading {
  return readMap(checkMap(parseJson(source.text().trim())), options);
}

export function readTmx(source: Source, options: ParseOptions): Reading {
  return readMap(checkMap(tmxToJson(source.text().trim())), options);
}
