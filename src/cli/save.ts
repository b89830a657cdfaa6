import { accessSync, constants, fstatSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { MazeError } from '../options/maze-error.ts';
import { refuseFile } from './file-errors.ts';

const WRITE_BITS = 0o222;

/** The standard stream that a file is, as `/dev/stdout` is. Opening it again would erase what a `>>` has kept. */
function streamOf(file: Stats): NodeJS.WriteStream | undefined {
  return [process.stdout, process.stderr].find((_, i) => {
    const { dev, ino } = fstatSync(i + 1);
    return ino !== 0 && dev === file.dev && ino === file.ino;
  });
}

/** Writes a draft beside the file and renames it. After a failure or Ctrl-C, the old file remains and no draft does. */
async function replace(path: string, data: string | Uint8Array, old: Stats | undefined): Promise<void> {
  if (old && !(old.mode & WRITE_BITS)) {
    throw new MazeError('bad-file', `cannot write ${JSON.stringify(path)}: it is read-only`);
  }
  if (old) accessSync(path, constants.W_OK);
  const { default: writeAtomically } = await import('write-file-atomic');
  // The library's own single write can stop short on a full disk without an error. `writeFile` reports that.
  await writeAtomically(path, '', { fsync: old !== undefined, tmpfileCreated: (draft) => writeFile(draft, data) });
}

/** Saves a whole file, or leaves the old one as it was. Devices, pipes and open descriptors are written to in place. */
export async function save(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    const stream = old && streamOf(old);
    if (stream) stream.write(data);
    else if (old && (!old.isFile() || /^\/(dev|proc\/self)\/fd\//.test(path))) writeFileSync(path, data, { flag: 'a' });
    else await replace(path, data, old);
  } catch (error) {
    refuseFile('write', path, error);
  }
}
