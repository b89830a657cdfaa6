import type { Seed } from '../options/declare.ts';
import { Random } from './random.ts';

/** A printed sheet spells a character that its font lacks as `\u{141}`. Typed back in, that is the character. */
function unescaped(text: string): string {
  return text.replace(/\\u\{([0-9a-f]{1,6})\}/gi, (spelling, digits: string) => {
    const code = Number.parseInt(digits, 16);
    return code > 0x10ffff || (code > 0x20 && code < 0x7f) ? spelling : String.fromCodePoint(code);
  });
}

/** The one spelling of a seed: `"7"` becomes `7`, and accents are composed. Without a seed, a new random one. */
export function settleSeed(seed: Seed | undefined): Seed {
  if (seed === undefined) return crypto.getRandomValues(new Uint32Array(1))[0];
  const number = Number(seed);
  if (typeof seed === 'number' || (Number.isSafeInteger(number) && String(number) === seed)) return number + 0;
  return unescaped(seed).normalize();
}

/** The stream that a seed gives for one purpose. Streams for different purposes are unrelated. */
export function randomStream(seed: Seed, purpose: string): Random {
  const text = `${purpose}:${seed}`;
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ a ^ (b >>> 15), 0x2c1b3c6d);
    c = Math.imul(c ^ b ^ (c >>> 13), 0x297a2d39);
  }
  const random = new Random([a, b, c, 1]);
  // Similar seeds give similar states, which a few rounds pull apart.
  for (let i = 0; i < 12; i++) random.bits();
  return random;
}
