// A picture of straight walls is nearly all zeros once each row is taken from the one above. Writing only its runs,
// in deflate's fixed codes, takes a tenth of the time of a general compressor, which searches at every byte.

const ADLER_PRIME = 65_521;
const LONGEST_MATCH = 258;
const END_OF_BLOCK = 256;
const FILTER_UP = 2;

/** A symbol's fixed code, from its last bit to its first as deflate writes it, and its length. */
function codeOf(symbol: number): [bits: number, length: number] {
  const [code, length] =
    symbol < 144
      ? [symbol + 48, 8]
      : symbol < 256
        ? [symbol + 256, 9]
        : symbol < 280
          ? [symbol - 256, 7]
          : [symbol - 88, 8];
  return [Number.parseInt([...code.toString(2).padStart(length, '0')].reverse().join(''), 2), length];
}

/** The code that repeats the last byte `count` times: a length, its extra bits, and five zeros for a distance of one. */
function repeatCode(count: number): [bits: number, length: number] {
  const beyond = Math.max(0, count - 3);
  const extra = count === LONGEST_MATCH ? 0 : Math.max(0, 29 - Math.clz32(beyond));
  const [bits, length] = codeOf(count === LONGEST_MATCH ? 285 : 257 + 4 * extra + (beyond >> extra));
  return [bits | ((beyond & ((1 << extra) - 1)) << length), length + extra + 5];
}

class RunWriter {
  private readonly literals = Array.from({ length: END_OF_BLOCK + 1 }, (_, symbol) => codeOf(symbol));
  private readonly repeats = Array.from({ length: LONGEST_MATCH + 1 }, (_, count) => repeatCode(count));
  // It starts with zlib's header, and the three bits that open the last block.
  private bytes = Uint8Array.of(0x78, 0x01);
  private size = 2;
  private bits = 0b011;
  private bitCount = 3;
  private sum = 1;
  private sumOfSums = 0;

  run(value: number, count: number): void {
    this.sumOfSums = (this.sumOfSums + count * this.sum + (value * count * (count + 1)) / 2) % ADLER_PRIME;
    this.sum = (this.sum + value * count) % ADLER_PRIME;
    this.put(this.literals[value]);
    let left = count - 1;
    for (; left >= 3; left -= LONGEST_MATCH) this.put(this.repeats[Math.min(left, LONGEST_MATCH)]);
    for (; left > 0; left--) this.put(this.literals[value]);
  }

  finish(): Uint8Array {
    this.put(this.literals[END_OF_BLOCK]);
    this.put([0, -this.bitCount & 7]);
    for (const sum of [this.sumOfSums, this.sum]) for (const byte of [sum >> 8, sum & 255]) this.put([byte, 8]);
    return this.bytes.subarray(0, this.size);
  }

  private put(code: readonly [number, number]): void {
    if (this.size + 4 > this.bytes.length) this.bytes = new Uint8Array(this.bytes.buffer.transfer(2 * this.size + 64));
    this.bits |= code[0] << this.bitCount;
    for (this.bitCount += code[1]; this.bitCount >= 8; this.bitCount -= 8) {
      this.bytes[this.size++] = this.bits;
      this.bits >>>= 8;
    }
  }
}

/** The zlib stream of a PNG's rows, of one byte a pixel, each filtered by the row above. */
export function deflateRuns(pixels: Uint8Array, width: number): Uint8Array {
  const writer = new RunWriter();
  const words = new DataView(pixels.buffer, pixels.byteOffset);
  const differenceAt = (at: number) => (pixels[at] - (at < width ? 0 : pixels[at - width])) & 255;
  for (let at = 0; at < pixels.length; ) {
    writer.run(FILTER_UP, 1);
    for (const end = at + width; at < end; ) {
      const [from, value] = [at, differenceAt(at)];
      if (value === 0 && at >= width)
        while (at + 4 <= end && words.getInt32(at) === words.getInt32(at - width)) at += 4;
      while (at < end && differenceAt(at) === value) at++;
      writer.run(value, at - from);
    }
  }
  return writer.finish();
}
