import { checkFileSize } from '../../formats/limits.ts';
import type { WorkshopState } from '../model/state.ts';
import { FaultNote } from './fault-note.tsx';
import { FileButton } from './file-button.tsx';
import { IconButton } from './icon-button.tsx';

/** A font of one's own, for letters that the built-in one lacks or for another style. */
export function FontField({ state, fault }: { state: WorkshopState; fault?: string }) {
  const pick = (file: File) =>
    state.attempt(async () => {
      checkFileSize(file.size);
      state.setFont({ name: file.name, bytes: await file.bytes() });
    });
  return (
    <div class="option wide" data-name="font">
      <span class="name">Font</span>
      <div class="control">
        <FileButton accept=".ttf,.otf,.woff,.woff2" onPick={pick}>
          Choose a font…
        </FileButton>
        {state.font && (
          <IconButton icon="close" label="Use the built-in font" onClick={() => state.setFont(undefined)} />
        )}
      </div>
      <FaultNote text={fault} />
      <p class="help reason">
        {state.font ? `${state.font.name}, which a link cannot hold` : 'The built-in one has Latin, Greek and Cyrillic'}
      </p>
    </div>
  );
}
