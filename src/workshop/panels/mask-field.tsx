import { useState } from 'preact/hooks';
import { shapeMask } from '../../formats/masks/drawn-mask.ts';
import { MASK_SHAPES } from '../../formats/masks/shapes.ts';
import { reasonAgainst } from '../model/design.ts';
import { invertedMask, letteringMask, sizedFields } from '../model/masks.ts';
import type { WorkshopState } from '../model/state.ts';
import { maskFromPicture, takeMask, UNNAMED } from '../model/take-mask.ts';
import { FaultNote } from './fault-note.tsx';
import { FileButton } from './file-button.tsx';
import { Segments } from './segments.tsx';
import { capitalised, inFormWords } from './words.ts';

const ANY_MASK = { width: 1, height: 1, tiles: new Uint8Array(1) };

/** The shape that the maze fills or its solution draws: a built-in one, typed words, or a picture. */
export function MaskField({ state, fault }: { state: WorkshopState; fault?: string }) {
  const { design, font } = state;
  const { mask, lettering = '', builtIn, hidden = false } = design;

  // The box keeps what was typed while its mask is drawn, and after a refusal.
  const [draft, setDraft] = useState<string>();
  const against = (hide: boolean) => reasonAgainst(design, { mask: ANY_MASK, hidden: hide });
  const reason = against(hidden);
  const disabled = reason !== undefined;
  const clear = () =>
    state.attempt(async () => state.choose({ mask: undefined, hidden: undefined, ...UNNAMED }, 'mask'), 'mask');
  const type = async (text: string) => {
    setDraft(text);
    const names = { lettering: text, builtIn: font ? undefined : ('text' as const) };
    await (text.trim() ? takeMask(state, () => letteringMask(text, font?.bytes), names) : clear());
    setDraft((latest) => (latest === text && !state.faults.mask ? undefined : latest));
  };
  const chooseShape = (value: string) => {
    const name = MASK_SHAPES.find((each) => each === value);
    setDraft(undefined);
    if (name) takeMask(state, async () => shapeMask(name), { builtIn: name });
    else clear();
  };
  const pick = (file: File) => {
    setDraft(undefined);
    maskFromPicture(state, file);
  };
  const uses = [
    { value: 'fill', label: 'Fill it', reason: against(false) },
    { value: 'hide', label: 'Hide it in the route', reason: against(true) },
  ];
  const use = (value: string) => {
    const changed = { ...design, hidden: value === 'hide' };
    state.choose({ hidden: changed.hidden, fields: sizedFields(changed) });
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
      </div>
      <div class="control">
        <select
          aria-label="Ready-made shape"
          disabled={disabled}
          value={builtIn && builtIn !== 'text' ? builtIn : ''}
          onChange={(event) => chooseShape(event.currentTarget.value)}
        >
          <option value="">Ready-made…</option>
          {MASK_SHAPES.map((name) => (
            <option key={name} value={name}>
              {capitalised(name)}
            </option>
          ))}
        </select>
        <FileButton accept="image/*" disabled={disabled} onPick={pick}>
          Picture…
        </FileButton>
      </div>
      <FaultNote text={state.faults.mask ?? fault} />
      {mask && (
        <>
          <Segments label="What to do with it" choices={uses} value={hidden ? 'hide' : 'fill'} onChoose={use} />
          <div class="control">
            <button type="button" onClick={() => state.choose({ mask: invertedMask(mask), ...UNNAMED })}>
              Invert mask
            </button>
            <button type="button" onClick={() => chooseShape('')}>
              Remove mask
            </button>
          </div>
        </>
      )}
      <p id="mask-help" class="help reason">
        {inFormWords(
          reason ?? (mask && against(!hidden)) ?? 'the maze fills your words, a shape, or a picture dropped here',
        )}
      </p>
    </div>
  );
}
