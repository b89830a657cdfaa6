import type { Mask } from '../../generate/mask.ts';
import type { Design } from './design.ts';
import { pictureMask, sizedFields } from './masks.ts';
import type { WorkshopState } from './state.ts';

/** For a mask that the command line cannot make from a name or words. */
export const UNNAMED = { lettering: undefined, builtIn: undefined };

/** Makes a mask, and gives it to the design with a size that suits it. */
export function takeMask(
  state: WorkshopState,
  making: () => Promise<Mask>,
  names: Pick<Design, 'lettering' | 'builtIn'> = {},
) {
  return state.attempt(
    async ({ signal }) => {
      const mask = await making();
      signal.throwIfAborted();
      const { kind, fields, hidden } = state.design;
      const sized = sizedFields({ mask, hidden, fields: kind === 'maze' ? fields : {} });
      state.choose({ kind: 'maze', mask, ...UNNAMED, ...names, fields: sized }, 'mask');
    },
    names.lettering ? 'mask' : undefined,
  );
}

export function maskFromPicture(state: WorkshopState, file: File): void {
  takeMask(state, () => pictureMask(file));
}
