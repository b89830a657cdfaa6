import { DUNGEON_OPTIONS } from '../../dungeon/options.ts';
import { foreignOptions, planDungeon } from '../../dungeon/plan.ts';
import { modeOf } from '../../game/modes/modes.ts';
import { type Mode, PLAY_OPTIONS, type PlayOptions } from '../../game/modes/play.ts';
import { settlePlay } from '../../game/modes/settle.ts';
import { planMaze } from '../../generate/plan.ts';
import { optionsFromText } from '../../options/as-text.ts';
import { MazeError } from '../../options/maze-error.ts';

export type Texts = Record<string, string | undefined>;

const LABELS: Texts = { minRoom: 'Smallest room', maxRoom: 'Largest room' };
/** What an option that is left out means, where that is no one value. */
const UNSET: Texts = { seed: 'random', difficulty: 'any', theme: 'to suit the maze' };

export const labelOf = (name: string): string => LABELS[name] ?? name[0].toUpperCase() + name.slice(1);

/** The options of a mode that mean something beside the others, as `rings` does only in a polar maze. */
export function namesOf(mode: Mode, texts: Texts): string[] {
  const { options } = modeOf({ mode });
  const layout = DUNGEON_OPTIONS.layout.choices.find((one) => one === (texts.layout || DUNGEON_OPTIONS.layout.default));
  const foreign: readonly string[] = layout && options.includes('layout') ? foreignOptions(layout) : [];
  return options.filter((name) => {
    if (foreign.includes(name)) return false;
    if (name === 'rings') return texts.shape === 'polar';
    if (name === 'width' || name === 'height') return texts.shape !== 'polar';
    if (name === 'shafts') return Number(texts.storeys) > 1;
    if (name === 'bias') return texts.algorithm === 'growing-tree';
    return name !== 'mask' && name !== 'picture';
  });
}

/** The form's options, or a sentence that says what is wrong with them, in the form's own labels. */
export function readForm(mode: Mode, texts: Texts): PlayOptions | string {
  const names = namesOf(mode, texts);
  try {
    const given = names.flatMap((name): [string, string][] =>
      texts[name] && texts[name] !== 'false' ? [[name, texts[name]]] : [],
    );
    const options = { ...optionsFromText(PLAY_OPTIONS, given), mode };
    settlePlay(options);
    return options;
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const plain = error.message.replace(/\w+/g, (word) => LABELS[word]?.toLowerCase() ?? word).replaceAll('"', '');
    const advice = error.code === 'too-large' ? ' Choose a smaller one.' : '';
    return `${labelOf(plain)}.${advice}`;
  }
}

/** What a field would stand for if it were empty, given the mode and the other fields. */
export function fallbackOf(name: string, mode: Mode, texts: Texts): string {
  if (UNSET[name]) return UNSET[name];
  // While another field is wrong, only the kind of maze counts.
  const { layout, shape, algorithm } = texts;
  const others = [
    { ...texts, [name]: undefined },
    { layout, shape, algorithm, [name]: undefined },
  ]
    .map((each) => readForm(mode, each))
    .find((options) => typeof options !== 'string');
  const { source } = modeOf({ mode }).plan(settlePlay(others ?? { mode }));
  let values: Record<string, unknown> = {};
  if ('maze' in source) {
    const { size, ...plan } = planMaze(source.maze);
    // A path-first maze's plan counts its two side walls among its rows.
    const height = size.height - (plan.algorithm === 'path-first' ? 2 : 0);
    values = { ...plan, ...size, height, rings: size.height };
  } else if ('dungeon' in source)
    values = { slots: DUNGEON_OPTIONS.slots.default, locks: 0, ...planDungeon(source.dungeon) };
  const value = values[name];
  return Array.isArray(value) ? value.join('x') : String(value ?? 'to suit the maze');
}
