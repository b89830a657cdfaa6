import { deepStrictEqual, ok, throws } from 'node:assert';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Papa from 'papaparse';
import { decodePicture } from '../../src/cli/pictures.ts';
import { parse } from '../../src/formats/index.ts';
import { pixelsOf } from '../../src/formats/picture/route.ts';
import { placeOf } from '../../src/formats/place.ts';
import { readFile } from '../../src/formats/read.ts';
import { analyze, createRouter, solve } from '../../src/index.ts';
import { followsRoute } from '../../test/formats/spoiled-pictures.ts';

/** The listed lengths are rounded. */
const TOLERANCE = 0.006;
const SAMPLE_A_MAP = 40;

function answers(folder) {
  const text = readFileSync(join(folder, 'expected.tsv'), 'utf8');
  return Papa.parse(text, { delimiter: '\t', header: true, skipEmptyLines: true }).data;
}

/** Compares the columns that a row of answers has with what was found for them. */
function compare(maze, row, more = {}) {
  const found = {
    width: maze.width,
    height: maze.height,
    start: placeOf(maze, maze.start),
    goal: maze.goals.map((goal) => placeOf(maze, goal)),
    steps: solve(maze)?.length ?? 'unreachable',
    ...more,
  };
  const names = Object.keys(found).filter((name) => name in row);
  deepStrictEqual(
    names.map((name) => `${name} ${found[name]}`),
    names.map((name) => `${name} ${row[name]}`),
  );
}

function* eachFile(folder, check) {
  for (const row of answers(folder)) yield [row.file, () => check(readFileSync(join(folder, row.file)), row)];
}

export function contestMazes(folder) {
  return eachFile(folder, (bytes, row) => {
    const maze = parse(bytes);
    compare(maze, row, { reachable_cells: analyze(maze).reachableCells });
  });
}

export function pictures(folder) {
  return eachFile(folder, (bytes, row) => {
    const maze = parse(bytes);
    compare(maze, row, { path_pixels: solve(maze).cells.length });
  });
}

export function typedMazes(folder) {
  return eachFile(folder, (bytes, row) => {
    const starts = row.start.split(' ');
    if (starts.length > 1) throws(() => parse(bytes), { code: 'ambiguous-file' });
    starts.forEach((start, i) => {
      const options = starts.length > 1 ? { start: start.split(',').map(Number) } : {};
      compare(parse(bytes, options), { ...row, start, steps: row.steps.split(' ')[i] });
    });
  });
}

function checkScenario(maze, router, fields, exception) {
  const [width, height, fromX, fromY, toX, toY, listed] = fields.slice(2).map(Number);
  deepStrictEqual([maze.width, maze.height], [width, height]);
  const [from, to] = [maze.cellAt(fromX, fromY), maze.cellAt(toX, toY)];
  for (const route of [() => solve(maze, { from, to, diagonal: true }), () => router.route(from, to)]) {
    if (exception === 'blocked-endpoint') throws(route, { code: 'bad-cell' });
    else if (exception === 'unreachable') deepStrictEqual(route(), null);
    else {
      const found = route()?.length;
      ok(Math.abs(found - listed) <= TOLERANCE, `found ${found}, not ${listed}`);
    }
  }
}

/** Every scenario is put to both `solve` and the router. A sample always has the rows that are exceptions. */
export function* scenarios(folder, all) {
  const exceptions = new Map(answers(folder).map(({ scen, row, expected }) => [`${scen} row ${row}`, expected]));
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.scen'))) {
    const rows = readFileSync(join(folder, file), 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.trim().split(/\s+/));
    const maze = parse(readFileSync(join(folder, basename(rows[0][1]))));
    const router = createRouter(maze, { diagonal: true });
    const stride = all ? 1 : Math.ceil(rows.length / SAMPLE_A_MAP);
    for (const [i, fields] of rows.entries()) {
      const name = `${file} row ${i + 1}`;
      if (i % stride === 0 || exceptions.has(name))
        yield [name, () => checkScenario(maze, router, fields, exceptions.get(name))];
    }
  }
}

/** The answer is a number of steps, or for a picture with no grid the middles of the route's cells. */
export function* everydayMazes(folder) {
  for (const [name, answer] of Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')))) {
    const check = async () => {
      const bytes = readFileSync(join(folder, name));
      const { maze, picture } = await readFile(bytes, {}, () => decodePicture(bytes));
      if (!Array.isArray(answer)) return deepStrictEqual(solve(maze)?.length, answer);
      const cell = Math.hypot(answer[1][0] - answer[0][0], answer[1][1] - answer[0][1]);
      ok(followsRoute(pixelsOf(maze, picture, picture.way), answer, cell), 'the route strays');
    };
    yield [name, check];
  }
}
