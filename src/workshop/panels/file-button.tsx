import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly accept?: string;
  readonly class?: string;
  readonly disabled?: boolean;
  onPick(file: File): void;
  readonly children: ComponentChildren;
}

/** A button that asks for a file. */
export function FileButton({ accept, onPick, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Emptying the input lets the same file be picked again.
    input.value = '';
    if (file) onPick(file);
  };
  return (
    <>
      <button type="button" {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}
