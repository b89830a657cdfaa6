import { crc32, deflateSync, inflateSync } from 'node:zlib';
import type { Random } from '../../src/random/random.ts';

const LIKELY_BYTES = Buffer.from('#SEG:+-|o .,;\t01f\r\n"9%&=x\0\xff', 'latin1');
const ODD_NUMBERS = [0, 1, 2, 3, -1, 0.5, 255, 4097, 65_536, 1e9, 2 ** 31, 2 ** 53, 1e300, -1e300];
const ODD_VALUES = [...ODD_NUMBERS, null, true, '', 'x', '__proto__', [], [0], [[]], {}, undefined];

/** Changes, drops, repeats or cuts off a few stretches of some bytes. */
export function damageBytes(random: Random, original: Uint8Array): Buffer {
  let bytes = Buffer.from(original);
  for (let left = 1 + random.below(3); left > 0; left--) {
    const at = random.below(bytes.length);
    const span = 1 + random.below(random.chance(0.8) ? 2 : 60);
    const [before, stretch, after] = [bytes.subarray(0, at), bytes.subarray(at, at + span), bytes.subarray(at + span)];
    const noise = stretch.map(() => (random.chance(0.6) ? random.pick(LIKELY_BYTES) : random.below(256)));
    const number = Buffer.from(String(random.pick(ODD_NUMBERS)));
    const middles = [[noise], [noise], [noise, stretch], [number], [], Array(2 + random.below(50)).fill(stretch)];
    bytes = Buffer.concat(random.chance(0.03) ? [before] : [before, ...random.pick(middles), after]);
  }
  return bytes;
}

export const damageText = (random: Random, text: string) => String(damageBytes(random, Buffer.from(text)));

/** Swaps one value of a JSON text for another, so that the damage gets past the JSON parser. */
export function damageJson(random: Random, text: string): string {
  const root = { value: JSON.parse(text) };
  let [holder, key] = [root, 'value'];
  while (Object(holder[key]) === holder[key] && Object.keys(holder[key]).length > 0 && random.chance(0.93)) {
    holder = holder[key];
    key = random.pick(Object.keys(holder));
  }
  const old = holder[key];
  if (typeof old === 'string' && random.chance(0.7)) holder[key] = damageText(random, old);
  else if (typeof old === 'number' && random.chance(0.5)) holder[key] = old + random.below(41) - 20;
  else holder[key] = random.pick(ODD_VALUES);
  return JSON.stringify(root.value) ?? '';
}

/** Damages one chunk of a PNG, inside the compression where it has any, and mends its length and checksum. */
export function damagePng(random: Random, file: Uint8Array): Buffer {
  const bytes = Buffer.from(file);
  const chunks = [];
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    chunks.push({
      type: bytes.subarray(at + 4, at + 8),
      data: bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)),
    });
  }
  const chunk = random.pick(chunks);
  const type = String(chunk.type);
  if (type === 'IDAT') chunk.data = deflateSync(damageBytes(random, inflateSync(chunk.data)));
  else if (type === 'IHDR') chunk.data[random.below(13)] = random.below(random.chance(0.7) ? 17 : 256);
  else chunk.data = damageBytes(random, chunk.data);
  const word = (value: number) => Buffer.from([value >> 24, value >> 16, value >> 8, value]);
  const written = chunks.flatMap(({ type, data }) => [word(data.length), type, data, word(crc32(data, crc32(type)))]);
  return Buffer.concat([bytes.subarray(0, 8), ...written]);
}
