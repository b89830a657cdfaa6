import type { WorkshopState } from './model/state.ts';
import { maskFromPicture } from './model/take-mask.ts';

function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLInputElement && (target.type === 'text' || target.type === 'number');
}

function isWithin(event: Event, dataName: string): boolean {
  return event.composedPath().some((node) => node instanceof HTMLElement && dataName in node.dataset);
}

/** A picture that lands on the mask's field is a mask. Elsewhere it could be either, so the user is asked. */
function take(state: WorkshopState, data: DataTransfer | null, event: Event): void {
  const text = isTyping(event) ? '' : data?.getData('text/plain');
  const file = data?.files[0] ?? (text ? new File([text], 'the pasted text') : undefined);
  if (!file) return;
  event.preventDefault();
  if (!file.type.startsWith('image/')) state.open(file);
  else if (isWithin(event, 'takesMask')) maskFromPicture(state, file);
  else state.set({ offered: file });
}

/** Takes dropped and pasted files, and the keys for Undo. `scope` is the host, or the document where the page is ours. */
export function listenForFiles(
  state: WorkshopState,
  host: HTMLElement,
  scope: GlobalEventHandlers,
  signal: AbortSignal,
): void {
  const on = <Type extends keyof GlobalEventHandlersEventMap>(
    type: Type,
    listener: (event: GlobalEventHandlersEventMap[Type]) => void,
  ) => scope.addEventListener(type, (event) => host.hidden || listener(event), { signal });
  on('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    host.dataset.dropping = '';
  });
  on('dragleave', () => delete host.dataset.dropping);
  on('drop', (event) => {
    delete host.dataset.dropping;
    take(state, event.dataTransfer, event);
  });
  on('paste', (event) => take(state, event.clipboardData, event));
  on('keydown', (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    // In the design's fields, the browser's own undo would restore the text and not the edited maze.
    if (isTyping(event) && !isWithin(event, 'undoable')) return;
    event.preventDefault();
    state.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
}
