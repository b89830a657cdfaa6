import { useLayoutEffect, useRef } from 'preact/hooks';

/** Warns that a maze has no route before it is walked. */
export function WalkQuestion({ onWalk, onStay }: { onWalk(): void; onStay(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="question" aria-labelledby="walk-question" onClose={onStay}>
      <h2 id="walk-question">There is no way to the goal.</h2>
      <button type="button" class="strong" onClick={onStay}>
        Keep editing
      </button>
      <button type="button" onClick={onWalk}>
        Walk it anyway
      </button>
    </dialog>
  );
}
