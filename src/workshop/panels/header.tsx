import { toPlain } from '../../maze/plain.ts';
import { Icon } from '../../ui/icon.tsx';
import { download, writeMazeFile } from '../jobs/file-jobs.ts';
import { fragmentOf } from '../model/link.ts';
import { outputOf } from '../model/output.ts';
import type { WorkshopState } from '../model/state.ts';
import { FileButton } from './file-button.tsx';
import { IconButton } from './icon-button.tsx';

interface Props {
  readonly state: WorkshopState;
  /** Whether the page's address holds the design, so that there is a link to share. */
  readonly linked: boolean;
  onWalk(): void;
  onHome(): void;
}

export function Header({ state, linked, onWalk, onHome }: Props) {
  const isBook = state.design.kind === 'book';
  const share = () =>
    state.attempt(async (watch) => {
      if (linked && fragmentOf(state.design) !== undefined) {
        await navigator.clipboard.writeText(location.href);
        state.set({ notice: 'Link copied.' });
      } else if (isBook) {
        state.set({ notice: 'This page has no link to share. Copy the command line, which makes the same book.' });
      } else if (state.maze) {
        download(await writeMazeFile({ write: outputOf('maze', 'json', {}), maze: toPlain(state.maze) }, watch));
        state.set({
          notice: `${linked ? 'Too large for a link, so saved' : 'Saved'} as maze.json. It opens in any workshop.`,
        });
      }
    });
  return (
    <div class="masthead">
      <IconButton icon="back" label="Back to the game" onClick={onHome} />
      <h1>
        <span>Mazewright</span> Workshop
      </h1>
      <FileButton class="shrinks" onPick={(file) => state.open(file)}>
        <Icon name="open" /> <span>Open a file</span>
      </FileButton>
      <button type="button" class="shrinks" disabled={!state.current} onClick={share}>
        <Icon name="link" /> <span>Share</span>
      </button>
      <button type="button" class="primary" disabled={!state.current || isBook} onClick={onWalk}>
        Walk it <Icon name="walk" />
      </button>
    </div>
  );
}
