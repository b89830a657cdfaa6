import { useRef, useState } from 'preact/hooks';
import type { Tiles } from '../../options/declare.ts';
import { reasonAgainst } from '../model/design.ts';
import { invertedMask, letteringMask, pictureMask, sizedFor } from '../model/masks.ts';
import type { WorkshopState } from '../model/state.ts';
import { capitalised } from './words.ts';

const ANY_MASK = { width: 1, height: 1, tiles: new Uint8Array(1) };

function takeMask(state: WorkshopState, making: () => Promise<Tiles>, lettering?: string): Promise<void> {
  return state.attempt(async ({ signal }) => {
    const mask = await making();
    signal.throwIfAborted();
    const fields = state.design.kind === 'maze' ? state.design.fields : { seed: state.design.fields.seed };
    state.choose({ kind: 'maze', mask, lettering, fields: sizedFor(mask, fields, Boolean(lettering)) }, 'mask');
  });
}

export function maskFromPicture(state: WorkshopState, file: File): void {
  takeMask(state, () => pictureMask(file));
}

/** The outline that the maze fills: typed words, or a picture. */
export function MaskField({ state }: { state: WorkshopState }) {
  const { mask, lettering = '' } = state.design;
  const picker = useRef<HTMLInputElement>(null);
  // Drawing a mask takes a moment, during which the box must keep what was typed.
  const [draft, setDraft] = useState<string>();
  const reason = reasonAgainst(state.design, { mask: ANY_MASK });
  const disabled = reason !== undefined;
  const clear = () => state.attempt(async () => state.choose({ mask: undefined, lettering: undefined }, 'mask'));
  const type = async (text: string) => {
    setDraft(text);
    await (text.trim() ? takeMask(state, () => letteringMask(text.trim()), text) : clear());
    setDraft((latest) => (latest === text ? undefined : latest));
  };
  const pick = (input: HTMLInputElement) => {
    if (input.files?.[0]) maskFromPicture(state, input.files[0]);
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
          <button type="button" onClick={() => state.choose({ mask: invertedMask(mask) })}>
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
