import { deflateSync } from 'node:zlib';
import { toTiled } from '../../src/formats/index.ts';
import { dungeon, generate } from '../../src/index.ts';

const OURS = [
  generate({ width: 4, height: 3, seed: 1 }),
  generate({ width: 3, height: 3, storeys: 2, walls: 'block', seed: 1 }),
  generate({ shape: 'hex', width: 4, height: 3, seed: 1 }),
  dungeon({ layout: 'rooms', width: 24, height: 16, locks: 1, seed: 1 }),
].map((maze) => toTiled(maze, { solution: true, title: 'A map' }).map);

const WALLS = [1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 1];
const packed = deflateSync(new Uint8Array(Uint32Array.from(WALLS).buffer)).toString('base64');

const tmx = (data: string, infinite = 0) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" infinite="${infinite}">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="2" columns="2"/>
 <group name="Level"><layer id="1" name="Walls" width="4" height="3">${data}</layer></group>
 <objectgroup name="Things"><object id="1" name="Start" x="8" y="24"><point/></object></objectgroup>
</map>`;

/** Maps as JSON: our own, and another's with a compressed layer. */
export const TMJ_MAPS = [
  ...OURS,
  JSON.stringify({
    ...{ orientation: 'orthogonal', width: 4, height: 3, tilewidth: 16, tileheight: 16, tilesets: [] },
    layers: [
      { type: 'tilelayer', name: 'Walls', width: 4, height: 3, encoding: 'base64', compression: 'zlib', data: packed },
    ],
  }),
];

/** Maps as XML, in each way that a layer can be written. */
export const TMX_MAPS = [
  tmx(`<data encoding="csv">${WALLS}</data>`),
  tmx(`<data encoding="base64" compression="zlib">${packed}</data>`),
  tmx(`<data>${WALLS.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`),
  tmx(`<data encoding="csv"><chunk x="0" y="0" width="4" height="3">${WALLS}</chunk></data>`, 1),
];
