import type { WorkshopState } from '../model/state.ts';
import { IconButton } from './icon-button.tsx';

export function UndoButtons({ state }: { state: WorkshopState }) {
  return (
    <>
      <IconButton icon="undo" label="Undo" disabled={!state.history.can('undo')} onClick={() => state.step('undo')} />
      <IconButton icon="redo" label="Redo" disabled={!state.history.can('redo')} onClick={() => state.step('redo')} />
    </>
  );
}
