import { gunzipSync, unzlibSync } from 'fflate';
import { decompress } from 'fzstd';
import { quote } from '../../options/maze-error.ts';
import { type Chunk, damaged, type Layer } from './schema.ts';

/** Each fills a buffer of the size that the layer claims, so a small file cannot take a great deal of memory. */
const UNPACKERS: Record<Layer['compression'], (packed: Uint8Array, out: Uint8Array<ArrayBuffer>) => Uint8Array> = {
  '': (packed) => packed,
  zlib: (packed, out) => unzlibSync(packed, { out }),
  gzip: (packed, out) => gunzipSync(packed, { out }),
  zstd: decompress,
};

function unpack({ name, compression }: Layer, text: string, count: number): Uint8Array {
  try {
    return UNPACKERS[compression](Uint8Array.fromBase64(text), new Uint8Array(compression ? 4 * count : 0));
  } catch (cause) {
    return damaged(`layer ${quote(name)} is not valid ${compression || 'base64'} data`, cause);
  }
}

/** The tile numbers of a layer's chunk, with their flip bits, from any of Tiled's encodings. */
export function decodeTiles(layer: Layer, { data, width, height }: Chunk): Uint32Array {
  const count = width * height;
  const checkCount = (found: number) => {
    if (found !== count) damaged(`layer ${quote(layer.name)} has ${Math.floor(found)} tiles, not ${width}x${height}`);
  };
  if (typeof data === 'string' && layer.encoding === 'base64') {
    const bytes = unpack(layer, data, count);
    checkCount(bytes.length / 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(count).map((_, i) => view.getUint32(4 * i, true));
  }
  const items = typeof data === 'string' ? data.split(',') : data;
  checkCount(items.length);
  const gids = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const item = items[i];
    const gid = typeof item === 'object' ? Number.NaN : Number(item);
    if (gid !== gid >>> 0) damaged(`layer ${quote(layer.name)} has the tile ${quote(item)}`);
    gids[i] = gid;
  }
  return gids;
}
