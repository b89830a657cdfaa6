import { useRef, useState } from 'preact/hooks';
import type { Tiles } from '../../options/declare.ts';
import { reasonAgainst } from '../model/design.ts';
import { invertedMask, letteringMask, pictureMask, sizedFor } from '../model/masks.ts';
import type { Workbench } from '../model/workbench.ts';
import { capitalised } from './words.ts';

const ANY_MASK = { width: 1, height: 1, tiles: new Uint8Array(1) };

function takeMask(bench: Workbench, making: () => Promise<Tiles>, lettering?: string): Promise<void> {
  return bench.attempt(async ({ signal }) => {
    const mask = await making();
    signal.throwIfAborted();
    const fields = bench.design.kind === 'maze' ? bench.design.fields : { seed: bench.design.fields.seed };
    bench.choose({ kind: 'maze', mask, lettering, fields: sizedFor(mask, fields, Boolean(lettering)) }, 'mask');
  });
}

export function maskFromPicture(bench: Workbench, file: File): void {
  takeMask(bench, () => pictureMask(file));
}

/** The outline that the maze fills: typed words, or a picture. */
export function MaskField({ bench }: { bench: Workbench }) {
  const { mask, lettering = '' } = bench.design;
  const picker = useRef<HTMLInputElement>(null);
  // Drawing a mask takes a moment, during which the box must keep what was typed.
  const [draft, setDraft] = useState<string>();
  const reason = reasonAgainst(bench.design, { mask: ANY_MASK });
  const disabled = reason !== undefined;
  const clear = () => bench.attempt(async () => bench.choose({ mask: undefined, lettering: undefined }, 'mask'));
  const type = async (text: string) => {
    setDraft(text);
    await (text.trim() ? takeMask(bench, () => letteringMask(text.trim()), text) : clear());
    setDraft((latest) => (latest === text ? undefined : latest));
  };
  const pick = (input: HTMLInputElement) => {
    if (input.files?.[0]) maskFromPicture(bench, input.files[0]);
    input.value = '';
  };
  return (
    <div class="option wide" data-takes-mask>
      <label class="name" for="lettering">
        Mask
      </label>
      <div class="control">
        <input
          id="lettering"
          type="text"
          maxLength={24}
          autocomplete="off"
          placeholder="Type a name"
          aria-describedby="mask-help"
          disabled={disabled}
          value={draft ?? lettering}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button type="button" disabled={disabled} onClick={() => picker.current?.click()}>
          Picture…
        </button>
        <input ref={picker} type="file" accept="image/*" hidden onChange={(event) => pick(event.currentTarget)} />
      </div>
      <p id="mask-help" class="help reason">
        {capitalised(reason ?? 'the maze fills your words, or a picture dropped here')}
      </p>
      {mask && (
        <div class="control">
          <button type="button" onClick={() => bench.choose({ mask: invertedMask(mask) })}>
            Invert mask
          </button>
          <button type="button" onClick={clear}>
            Remove mask
          </button>
        </div>
      )}
    </div>
  );
}
