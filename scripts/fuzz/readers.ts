import { deepEqual, ok } from 'node:assert/strict';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { encode } from 'fast-png';
import { decodePicture } from '../../src/cli/pictures.ts';
import { toMaz, toNum } from '../../src/formats/contest/write.ts';
import { FONT_FILES } from '../../src/formats/fonts/font-files.ts';
import { parse, shapeMask, toJson, toPdf, toPng, toSvg, toText } from '../../src/formats/index.ts';
import { readFile } from '../../src/formats/read.ts';
import { Pilot } from '../../src/game/bots/pilot.ts';
import { playOut } from '../../src/game/bots/play-out.ts';
import { IDLE } from '../../src/game/input.ts';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { checksumOf } from '../../src/game/save/checksum.ts';
import { ghostPose, readGhost, writeGhost } from '../../src/game/save/ghost.ts';
import { readSave, writeSave } from '../../src/game/save/save.ts';
import { tick } from '../../src/game/tick.ts';
import { analyze, dungeon, generate, solve, toTiles } from '../../src/index.ts';
import { destinationOfLink } from '../../src/play/destination.ts';
import { firstDesign, recipeOf } from '../../src/workshop/model/design.ts';
import { designOfLink, fragmentOf } from '../../src/workshop/model/link.ts';
import { damageBytes, damageJson, damagePng, damageText } from './damage.ts';
import { TMJ_MAPS, TMX_MAPS } from './tiled-maps.ts';

const small = { width: 5, height: 4, seed: 'moss' };
const flat = [generate(small), generate({ ...small, walls: 'block', loops: 0.5 }), dungeon({ seed: 7, slots: [2, 1] })];
const mazes = [...flat, generate({ shape: 'polar', rings: 3, storeys: 2 }), generate({ ...small, shape: 'hex' })];

/** These need version 2 of our JSON. */
const newer = [
  dungeon({ layout: 'rooms', width: 24, height: 16, locks: 1, seed: 1 }),
  dungeon({ layout: 'caves', width: 20, height: 16, seed: 1 }),
  generate({ width: 6, height: 6, weave: 1, seed: 1 }),
];

const TEXTS = [
  ...flat.flatMap((maze) => [toText(maze), toText(maze, { style: 'box', solution: true, title: 'A maze' })]),
  'o---o---o\n| S   G |\no---o---o\n',
  '7 5\n%%%%%%%\n%P  % %\n% %%% %\n%    .%\n%%%%%%%\n',
  '⬛⬛⬛⬛⬛\n⬛🟩⬜⬜⬛\n⬛⬜⬛🟥⬛\n⬛⬛⬛⬛⬛\n',
  '[[1, 1, 1, 1], [1, 2, 0, 1], [1, 0, 3, 1], [1, 1, 1, 1]]',
  '╷┌─┐\n│╵╶┤\n└─╴╵\n',
  '   _ _\n| |  _|\n|_ _  |\n',
  'S,0,1\n1,0,0\n1,1,F\n',
  'type octile\nheight 2\nwidth 3\nmap\n..T\n@..\n',
];

function plainPng(channels: number): Uint8Array {
  const { width, height, tiles } = toTiles(flat[0]);
  const data = Uint8Array.from([...tiles].flatMap((wall) => Array(channels).fill(wall ? 40 : 255)));
  return encode({ width, height, channels, data });
}
const FONTS = [FONT_FILES.regular[0], FONT_FILES.bold[0]].map((file) => Buffer.from(file, 'base64'));
const PICTURES = [
  toPng(generate({ width: 8, mask: shapeMask('heart'), seed: 1 }), { scale: 8, title: 'A' }),
  ...flat.map((maze) => toPng(maze, { scale: 4 })),
  ...[1, 2, 3, 4].map(plainPng),
];

const LINKS = [
  'mode=custom&size=12x9&shape=hex&algorithm=wilson&loops=0.2&storeys=2&seed=7&quality=low',
  'mode=custom&shape=polar&rings=5&theme=hive&creatures=true',
  'mode=custom&size=9x9&start=2,3&goal=8,8&weave=0.5&seed=2',
  'mode=classic&size=8x8&difficulty=3&stereo=crossed',
  'mode=dungeon&depth=12&slots=2x2&seed=3',
  'mode=descent&floor=4&seed=moss',
  'mode=daily&date=2027-01-04&movement=step',
];

const WORKSHOP_LINKS = [
  'size=9x7&shape=triangle&algorithm=growing-tree&bias=0.3&seed=2#',
  'kind=dungeon&depth=12&slots=2x2&seed=3#',
  'kind=book&count=12&trim=6x9&difficulty=2-4&shape=hex,weave&perPage=2&ink=123&seed=3#',
  'kind=chunk&x=-2&y=5&size=8&seed=3#',
  `size=9x7&lettering=Jo${fragmentOf({ ...firstDesign(), own: flat[0], mask: toTiles(flat[1]) })}`,
];

/** A Descent's floor, some ticks in. */
function saveOf(floor: number, ticks: number): string {
  const game = startGame(buildLevel(settlePlay({ mode: 'descent', seed: 1, floor })));
  const pilot = new Pilot(game);
  for (let i = 0; i < ticks; i++) tick(game, pilot.input());
  return writeSave(game);
}
const SAVES = [saveOf(2, 30), saveOf(4, 900), saveOf(6, 1200), saveOf(7, 900)];

const daily = startGame(buildLevel(settlePlay({ mode: 'daily', date: '2027-01-04' })));
playOut(daily);
const GHOST_BODY = writeGhost(daily).replace(/\.\w+$/, '');
const [GHOST_RUN, GHOST_RACE] = GHOST_BODY.split(/\.(?=[^.]*$)/);

/** What was read must be a maze that the rest of the library can work with. */
function useMaze(maze): void {
  deepEqual(solve(parse(toJson(maze))), solve(maze));
  analyze(maze);
  ok(!toSvg(maze, { heat: true }).includes('NaN'));
}

const useFile = (file) => useMaze(parse(file));

const CONTEST = generate({ width: 4, height: 4, seed: 1 });
const drawing = createCanvas(100, 88);
drawing.getContext('2d').drawImage(await loadImage(toPng(flat[0], { scale: 12 })), 0, 0);
const ENCODED = [
  toSvg(flat[0]),
  ...(await Promise.all(['jpeg', 'webp', 'gif'].map((format) => drawing.encode(format)))),
];

/** A small picture of a maze, with a few rectangles of any colour painted over it. */
function scribbled(random) {
  const pixels = drawing.getContext('2d').getImageData(0, 0, drawing.width, drawing.height);
  for (let left = random.below(6); left > 0; left--) {
    const colour = [0, 1, 2, 3].map(() => random.pick([0, 128, 255, 255]));
    const [first, across, down] = [
      random.below(pixels.data.length / 4),
      random.pick([1, 5, 40]),
      random.pick([1, 5, 40]),
    ];
    for (let i = 0; i < 4 * across * down; i++) {
      pixels.data[4 * (first + Math.floor(i / 4 / across) * pixels.width) + (i % (4 * across))] = colour[i % 4];
    }
  }
  return pixels;
}

/** For each reader, how to make a damaged input and how to use it. */
export const READERS = {
  'Text, CSV and Moving AI': {
    damaged: (random) => damageBytes(random, Buffer.from(random.pick(TEXTS))),
    use: useFile,
  },
  JSON: {
    damaged: (random) => random.pick([damageJson, damageText])(random, toJson(random.pick(mazes))),
    use: useFile,
  },
  'JSON, version 2': {
    damaged: (random) => (random.chance(0.8) ? damageJson : damageText)(random, toJson(random.pick(newer))),
    use: useFile,
  },
  'Tiled maps': {
    damaged: (random) =>
      random.chance(0.6)
        ? damageJson(random, random.pick(TMJ_MAPS))
        : damageText(random, random.pick([...TMX_MAPS, TMJ_MAPS[0]])),
    use: useFile,
  },
  Fonts: {
    damaged: (random) => damageBytes(random, random.pick(FONTS)),
    async use(font) {
      toPng(flat[0], { title: 'Åfter 1', font, scale: 8 });
      await toPdf(flat[0], { title: 'Åfter 1', font });
    },
  },
  PNG: { damaged: (random) => random.pick([damagePng, damageBytes])(random, random.pick(PICTURES)), use: useFile },
  'Contest files': {
    damaged: (random) => damageBytes(random, Buffer.from(random.pick([toNum, toMaz])(CONTEST))),
    use: useFile,
  },
  Pixels: { damaged: scribbled, use: useFile },
  'JPEG, WebP, GIF and SVG': {
    damaged: (random) => damageBytes(random, Buffer.from(random.pick(ENCODED))),
    use: async (bytes) => ok(solve((await readFile(bytes, {}, () => decodePicture(bytes))).maze) !== undefined),
  },
  'Game links': {
    damaged: (random) => damageText(random, random.pick(LINKS)),
    use(query) {
      const play = destinationOfLink(query).outing?.play;
      const isSmall =
        play && [play.width, play.height, play.rings, play.storeys, ...(play.slots ?? [])].every((n) => !(n > 30));
      if (isSmall) tick(startGame(buildLevel(play)), IDLE);
    },
  },
  'Workshop links': {
    damaged: (random) => damageText(random, random.pick(WORKSHOP_LINKS)),
    async use(link) {
      const { searchParams, hash } = new URL(`http://localhost/?${link}`);
      recipeOf(await designOfLink(searchParams, hash));
    },
  },
  Ghosts: {
    damaged(random) {
      const body = damageText(random, GHOST_BODY);
      return `${body}.${checksumOf(body)}`;
    },
    use(text) {
      const ghost = readGhost(text);
      for (const seconds of [0, 7, 1e6]) ok(Object.values(ghostPose(ghost, seconds)).every(Number.isFinite));
    },
  },
  "Ghosts' floors": {
    damaged(random) {
      const race = damageJson(random, String(Buffer.from(GHOST_RACE, 'base64url')));
      const body = `${GHOST_RUN}.${Buffer.from(race).toString('base64url')}`;
      return `${body}.${checksumOf(body)}`;
    },
    use(text) {
      const game = startGame(buildLevel(daily.level.play, undefined, readGhost(text).course));
      for (let i = 0; i < 60; i++) tick(game, { ...IDLE, walk: 1 });
    },
  },
  Saves: {
    damaged: (random) => (random.chance(0.8) ? damageJson : damageText)(random, random.pick(SAVES)),
    use(text) {
      const game = readSave(text);
      for (let i = 0; i < 200; i++) tick(game, { ...IDLE, walk: 1, turn: i % 80 < 20 ? 1 : 0, use: i % 50 === 0 });
      ok(Object.values(game.state.player.pose).every(Number.isFinite));
    },
  },
};
