import { CHUNK_OPTIONS, chunk } from '../../generate/chunk.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { destinationOf, writeMaze } from '../output.ts';

export async function makeChunk(flags: Flags): Promise<void> {
  const destination = destinationOf(flags);
  await writeMaze(chunk(optionsIn(CHUNK_OPTIONS, flags)), destination);
}
