import type { ComponentChildren } from 'preact';

interface Props {
  /** For a button that shows no text. */
  readonly label?: string;
  readonly onPress: () => void;
  /** Gives the focus back to the play area, so that the keys go on working. */
  readonly onClick: () => void;
  /** Acts as the pointer goes down, because a second finger, beside one on the stick, never gives a click. */
  readonly atOnce?: boolean;
  readonly children: ComponentChildren;
}

/** A button over the picture. */
export function HudButton({ label, onPress, onClick, atOnce = false, children }: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      onPointerDown={() => atOnce && onPress()}
      onClick={({ detail }) => {
        onClick();
        // A click with no count came from the keyboard or a screen reader.
        if (!atOnce || detail === 0) onPress();
      }}
    >
      {children}
    </button>
  );
}
