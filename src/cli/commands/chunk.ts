import { CHUNK_OPTIONS, chunk } from '../../generate/chunk.ts';
import { type Flags, optionsIn } from '../flags.ts';
import { outputTargetOf, writeMaze } from '../output.ts';

export async function makeChunk(flags: Flags): Promise<void> {
  const target = outputTargetOf(flags);
  await writeMaze(chunk(optionsIn(CHUNK_OPTIONS, flags)), target);
}
