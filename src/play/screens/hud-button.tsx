import type { ComponentChildren } from 'preact';
import type { App } from '../app.ts';

interface Props {
  readonly app: App;
  readonly label: string;
  readonly onPress: () => void;
  /** Acts as the pointer goes down. A second finger, beside one on the stick, never gives a click. */
  readonly atOnce?: boolean;
  readonly children: ComponentChildren;
}

/** A button over the picture. It hands the focus back, so that the keys go on working. */
export function HudButton({ app, label, onPress, atOnce = false, children }: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      onPointerDown={() => atOnce && onPress()}
      onClick={({ detail }) => {
        app.page.stage.focus({ preventScroll: true });
        // A click with no count came from the keyboard or a screen reader.
        if (!atOnce || detail === 0) onPress();
      }}
    >
      {children}
    </button>
  );
}
