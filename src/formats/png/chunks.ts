import { type DecodedPng, decode } from 'fast-png';
import { Unzlib, zlibSync } from 'fflate';
import { checkCellCount } from '../../options/limits.ts';
import { MazeError } from '../../options/maze-error.ts';

// The decoder trusts a file: it inflates whatever it is given, and misreads interlaced rows of under 8 bits a pixel.
// So a file is measured here first, and the decoder sees only the chunks that matter, one plain picture at a time.

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
  /** With its length, type and checksum. */
  readonly whole: Uint8Array;
}

/** The pixels of one interlacing pass: every `stepX`th from `x`, in every `stepY`th row from `y`. */
interface Pass {
  readonly x: number;
  readonly y: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly width: number;
  readonly height: number;
  readonly rowBytes: number;
}

export interface PngFile {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly channels: number;
  readonly palette: Uint8Array | undefined;
  readonly transparency: Uint8Array | undefined;
  readonly texts: readonly Uint8Array[];
  readonly passes: readonly (Pass & Pick<DecodedPng, 'data'>)[];
}

const SIGNATURE_BYTES = 8;
const CHUNK_LIMIT = 1_000_000;
const INDEXED = 3;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** Deflate grows data at most a thousandfold, so a slice of this size cannot take much memory. */
const SLICE = 16_384;

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => {
    all.set(part, at);
    return at + part.length;
  }, 0);
  return all;
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = at + 12 + (at + 12 <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw new Error('it is cut short');
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (chunks.push({ type, data: bytes.subarray(at + 8, end - 4), whole: bytes.subarray(at, end) }) > CHUNK_LIMIT) {
      throw new Error('it has too many chunks');
    }
    at = end;
  }
  return chunks;
}

/** Inflates the pixel data, and stops as soon as there is more of it than the header allows. */
function inflate(data: Uint8Array, expected: number, keep: boolean): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((part) => {
    size += part.length;
    if (keep) parts.push(part);
  });
  for (let at = 0; at < data.length && size <= expected; at += SLICE) {
    stream.push(data.subarray(at, at + SLICE), at + SLICE >= data.length);
  }
  if (size !== expected) throw new Error(`it has ${size > expected ? 'more' : 'fewer'} pixels than its header says`);
  return joined(parts);
}

/** One pass as a picture of its own. */
function passFile(signature: Uint8Array, header: Chunk, end: Chunk, pass: Pass, rows: Uint8Array): Uint8Array {
  const plain = Uint8Array.from(header.whole);
  viewOf(plain).setUint32(8, pass.width);
  viewOf(plain).setUint32(12, pass.height);
  plain[20] = 0;
  const data = zlibSync(rows, { level: 0 });
  const opening = new TextEncoder().encode('    IDAT');
  viewOf(opening).setUint32(0, data.length);
  return joined([signature, plain, opening, data, new Uint8Array(4), end.whole]);
}

function unpack(bytes: Uint8Array): PngFile {
  const size = bytes.length >= 24 ? [16, 20].map((at) => viewOf(bytes).getUint32(at)) : [0, 0];
  const [width, height] = size;
  checkCellCount(width * height, `a picture of ${width} by ${height}`);
  const chunks = chunksOf(bytes);
  const [header, end] = [chunks[0], chunks[chunks.length - 1]];
  const [depth, colourType, , , interlaced] = header.data.subarray(8);
  const channels = CHANNELS[colourType];
  const depths = channels > 1 ? [8, 16] : [1, 2, 4, 8, ...(colourType === INDEXED ? [] : [16])];
  if (header.type !== 'IHDR' || !width || !height || !channels || !depths.includes(depth)) {
    throw new Error('its header makes no sense');
  }
  const ofType = (wanted: string) => chunks.filter(({ type }) => type === wanted);
  const palette = colourType === INDEXED ? ofType('PLTE')[0] : undefined;
  if (colourType === INDEXED && !palette) throw new Error('it has no palette');

  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .map(([x, y, stepX, stepY]) => ({
      x,
      y,
      stepX,
      stepY,
      width: Math.ceil((width - x) / stepX),
      height: Math.ceil((height - y) / stepY),
    }))
    .filter((pass) => pass.width > 0 && pass.height > 0)
    .map((pass) => ({ ...pass, rowBytes: Math.ceil((pass.width * channels * depth) / 8) }));
  const bytesOf = (pass: Pass) => (pass.rowBytes + 1) * pass.height;
  const expected = passes.reduce((sum, pass) => sum + bytesOf(pass), 0);
  let rows = inflate(joined(ofType('IDAT').map(({ data }) => data)), expected, Boolean(interlaced));
  const signature = bytes.subarray(0, SIGNATURE_BYTES);
  const decodePass = (pass: Pass) => {
    if (!interlaced) {
      const kept = [header, ...(palette ? [palette] : []), ...ofType('IDAT'), end];
      return decode(joined([signature, ...kept.map(({ whole }) => whole)]), { checkCrc: true });
    }
    const file = passFile(signature, header, end, pass, rows.subarray(0, bytesOf(pass)));
    rows = rows.subarray(bytesOf(pass));
    return decode(file);
  };
  return {
    width,
    height,
    depth,
    channels,
    palette: palette?.data,
    transparency: ofType('tRNS')[0]?.data,
    texts: ofType('tEXt').map(({ data }) => data),
    passes: passes.map((pass) => ({ ...pass, data: decodePass(pass).data })),
  };
}

/** Decodes any PNG, in no more memory than its header calls for. A header over the cell limit is refused at once. */
export function decodePng(bytes: Uint8Array): PngFile {
  try {
    return unpack(bytes);
  } catch (cause) {
    if (cause instanceof MazeError || !(cause instanceof Error)) throw cause;
    throw new MazeError('bad-file', `the PNG is damaged: ${cause.message}`, { cause });
  }
}
