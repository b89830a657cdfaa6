import { strToU8, zlibSync } from 'fflate';
import { deflateRuns } from './deflate-runs.ts';
import type { Raster } from './raster.ts';

const SIGNATURE = strToU8('\x89PNG\r\n\x1a\n', true);
const INDEXED = 3;

const CRC_TABLE = new Int32Array(256).map((_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** Slants and curves repeat from cell to cell, which only a general compressor finds. */
function deflateRows({ width, height, pixels }: Raster): Uint8Array {
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return zlibSync(rows, { level: 3 });
}

/** A raster as a PNG, with text in Latin-1. `straight` says that its lines all run across or down. */
export function encodePng(raster: Raster, text: Readonly<Record<string, string>>, straight: boolean): Uint8Array {
  const bytesOf = (size: number) => [24, 16, 8, 0].map((shift) => (size >> shift) & 255);
  const chunks: [string, ArrayLike<number>][] = [
    ['IHDR', [...bytesOf(raster.width), ...bytesOf(raster.height), 8, INDEXED, 0, 0, 0]],
    ['PLTE', raster.palette.flat()],
    ...Object.entries(text).map((entry): [string, Uint8Array] => ['tEXt', strToU8(entry.join('\0'), true)]),
    ['IDAT', straight ? deflateRuns(raster.pixels, raster.width) : deflateRows(raster)],
    ['IEND', []],
  ];
  const file = new Uint8Array(chunks.reduce((size, [, data]) => size + 12 + data.length, SIGNATURE.length));
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, data] of chunks) {
    file.set([...bytesOf(data.length), ...strToU8(type)], at);
    file.set(data, at + 8);
    let crc = -1;
    const end = at + 8 + data.length;
    for (at += 4; at < end; at++) crc = CRC_TABLE[(crc ^ file[at]) & 255] ^ (crc >>> 8);
    file.set(bytesOf(~crc), at);
    at += 4;
  }
  return file;
}
