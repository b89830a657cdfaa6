import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/icon.tsx';
import { Button } from './menu.tsx';

export interface RunOnTitle {
  readonly id: string;
  readonly about: string;
  onContinue(): void;
  onDelete(): void;
}

/** A button that continues a saved run, and one that deletes it after asking. */
export function SavedRunRow({ run, first }: { run: RunOnTitle; first: boolean }) {
  const [asking, setAsking] = useState<boolean>();
  const row = useRef<HTMLDivElement>(null);
  // The focus goes to Keep when the question is asked, and back to the delete button afterwards.
  useLayoutEffect(() => {
    if (asking !== undefined) row.current?.querySelector<HTMLElement>('button:last-child')?.focus();
  }, [asking]);
  return (
    <div class="run" ref={row}>
      {asking ? (
        <>
          <p role="alert">Delete {run.about}?</p>
          <Button onClick={run.onDelete}>Delete</Button>
          <Button onClick={() => setAsking(false)}>Keep</Button>
        </>
      ) : (
        <>
          <Button first={first} onClick={run.onContinue}>
            <b>Continue</b>
            <small>{run.about}</small>
          </Button>
          <button type="button" aria-label={`Delete ${run.about}`} title="Delete" onClick={() => setAsking(true)}>
            <Icon name="close" />
          </button>
        </>
      )}
    </div>
  );
}
