import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  /** For a button that shows no text. */
  readonly label?: string;
  readonly onPress: () => void;
  /** Gives the focus back to the play area, so that the keys go on working. */
  readonly onClick: () => void;
  /** Acts as the pointer goes down. Every button does so for a second finger, which gives no click. */
  readonly atOnce?: boolean;
  readonly children: ComponentChildren;
}

/** A button over the picture. */
export function HudButton({ label, onPress, onClick, atOnce = false, children }: Props) {
  const pressed = useRef(false);
  return (
    <button
      type="button"
      aria-label={label}
      onPointerDown={({ isPrimary }) => {
        pressed.current = atOnce || !isPrimary;
        if (pressed.current) onPress();
      }}
      onClick={({ detail }) => {
        onClick();
        // A click with no count came from the keyboard or a screen reader.
        if (!pressed.current || detail === 0) onPress();
      }}
    >
      {children}
    </button>
  );
}
