import type { ComponentChildren } from 'preact';

interface MenuProps {
  readonly label: string;
  readonly kind: 'title' | 'small' | 'wide' | 'side';
  readonly children: ComponentChildren;
}

/** The frame of every menu. */
export function Menu({ label, kind, children }: MenuProps) {
  return (
    <div class={`scrim ${kind}`}>
      <div class="menu" role="dialog" aria-label={label} tabIndex={-1}>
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

/** A button whose label, as well as its effect, is chosen outside the screen. */
export interface Command {
  readonly label: string;
  readonly run: () => void;
}

export function CommandButton({ command, first }: { command: Command; first?: boolean }) {
  return (
    <Button first={first} onClick={command.run}>
      {command.label}
    </Button>
  );
}
