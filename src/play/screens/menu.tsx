import type { ComponentChildren } from 'preact';
import type { App } from '../app.ts';
import { actionOf } from '../input/bindings.ts';
import { moveInMenu } from '../input/menu-moves.ts';

/** Some browsers send the Escape that freed the pointer on to the menu that it opened. */
const ECHO_MS = 150;

interface Props {
  readonly app: App;
  readonly label: string;
  readonly kind: 'title' | 'small' | 'wide' | 'side';
  readonly children: ComponentChildren;
}

/** The frame of every menu. Escape goes back, and the up and down arrows move between buttons. */
export function Menu({ app, label, kind, children }: Props) {
  const keyDown = (event: KeyboardEvent) => {
    const onButton = event.target instanceof HTMLButtonElement;
    const pauseKey = onButton && !app.panel && actionOf(app.settings.keys, event.code) === 'pause';
    if (event.code === 'Escape' || pauseKey) {
      const echo = event.timeStamp < app.director.controls.mouse.escapedAt + ECHO_MS;
      if (!event.repeat && !echo) app.back();
    } else if (onButton && (event.code === 'ArrowUp' || event.code === 'ArrowDown')) {
      // A key that was held to walk through the exit must not run down the menu.
      if (!event.repeat) moveInMenu(app.page.root, event.code === 'ArrowUp' ? 'up' : 'down');
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div class={`scrim ${kind}`}>
      <div class="menu" role="dialog" aria-label={label} tabIndex={-1} onKeyDown={keyDown}>
        {children}
      </div>
    </div>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  /** The menu's main button, which has the focus first. */
  readonly first?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onClick, first = false, children }: ButtonProps) {
  return (
    <button type="button" data-first={first || undefined} onClick={onClick}>
      {children}
    </button>
  );
}

/** Leads to the title, or to the workshop from a walk in its maze. */
export function LeaveButton({ app, first }: { app: App; first?: boolean }) {
  return (
    <Button first={first} onClick={() => app.leave()}>
      {app.workshop ? 'Back to the workshop' : 'Title screen'}
    </Button>
  );
}
