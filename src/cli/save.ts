import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refuseFile } from './file-errors.ts';

/** Writes a whole file beside its place and then renames it, so that a failure leaves the old one as it was. */
export function save(path: string, data: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      // A device or a pipe must be written to, not replaced.
      writeFileSync(path, data);
      return;
    }
    const target = old ? realpathSync(path) : path;
    draft = join(dirname(target), `.mazewright-${process.pid}-${Date.now()}.part`);
    writeFileSync(draft, data, { flag: 'wx', mode: old?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    refuseFile('write', path, error);
  }
}
