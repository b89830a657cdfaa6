import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Command } from '../command.ts';

interface MenuProps {
  readonly label: string;
  readonly kind: 'title' | 'small' | 'wide' | 'side';
  /** For a menu that opens by itself during play, where a late jump or tap must not press one of its buttons. */
  readonly guarded?: boolean;
  readonly children: ComponentChildren;
}

/** A guarded menu's buttons are disabled until Space has been left alone for this long. */
const GUARD_MS = 900;

/** The frame of every menu. */
export function Menu({ label, kind, guarded = false, children }: MenuProps) {
  const dialog = useRef<HTMLDivElement>(null);
  const [disabled, setDisabled] = useState(guarded);
  const [strayPresses, setStrayPresses] = useState(0);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setDisabled(false), GUARD_MS);
    return () => clearTimeout(timer);
  }, [strayPresses]);
  useLayoutEffect(() => {
    if (disabled || !dialog.current?.matches(':focus')) return;
    dialog.current.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
  }, [disabled]);
  // The second click of a double click may land on a menu that the first has just opened.
  const clicked = useRef(false);
  const click = (event: MouseEvent) => {
    clicked.current ||= event.detail < 2;
    if (clicked.current) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const keyDown = (event: KeyboardEvent) => {
    if (!disabled || event.code !== 'Space') return;
    event.preventDefault();
    setStrayPresses(strayPresses + 1);
  };
  return (
    // A press beside the menu would take the focus out of it, and its keys with that.
    <div
      class={`scrim ${kind}`}
      role="none"
      onMouseDown={(event) => event.target === event.currentTarget && event.preventDefault()}
    >
      <div
        class="menu"
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        ref={dialog}
        onKeyDown={keyDown}
        onClickCapture={click}
      >
        <fieldset class="contents" role="none" disabled={disabled}>
          {children}
        </fieldset>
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

export function CommandButton({ command, first }: { command: Command; first?: boolean }) {
  return (
    <Button first={first} onClick={command.run}>
      {command.label}
    </Button>
  );
}

/** A wide menu under a heading, which is closed by Done. */
export function WideMenu({ title, onDone, children }: { title: string; onDone(): void; children: ComponentChildren }) {
  return (
    <Menu label={title} kind="wide">
      <header>
        <h2>{title}</h2>
        <Button first onClick={onDone}>
          Done
        </Button>
      </header>
      {children}
    </Menu>
  );
}
