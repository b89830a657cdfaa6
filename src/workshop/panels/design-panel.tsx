import { PARSE_OPTIONS } from '../../formats/options.ts';
import type { Option } from '../../options/declare.ts';
import { belongsElsewhere, DECLARATIONS, type Design, freshSeed, reasonAgainst, withField } from '../model/design.ts';
import { faultOf } from '../model/faults.ts';
import type { OpenedFile, WorkshopState } from '../model/state.ts';
import { BookKindsField } from './book-kinds-field.tsx';
import { FaultNote } from './fault-note.tsx';
import { FontField } from './font-field.tsx';
import { IconButton } from './icon-button.tsx';
import { MaskField } from './mask-field.tsx';
import { OptionField } from './option-field.tsx';
import { Segments } from './segments.tsx';
import { labelOf, listed } from './words.ts';

/** These lead a maze's or dungeon's form, and the rest follow as they are declared. */
const LEADING = [
  'shape',
  'layout',
  'width',
  'height',
  'rings',
  'seed',
  'difficulty',
  'mask',
  'weave',
  'algorithm',
  'bias',
  'loops',
  'walls',
];
const KINDS = [
  { value: 'maze', label: 'Maze' },
  { value: 'book', label: 'Book' },
  { value: 'dungeon', label: 'Dungeon' },
  { value: 'chunk', label: 'Endless' },
] as const;
const SUGGESTIONS: Record<string, readonly string[]> = {
  trim: ['a4', 'a5', 'letter', '5x8', '5.5x8.5', '6x9', '7x10', '8x10', '8.5x8.5', '8.5x11'],
  difficulty: ['1-5', '1-2', '1-3', '2-4', '3-5', '5'],
};

function Source({ state, source: { file, fields } }: { state: WorkshopState; source: OpenedFile }) {
  const fault = faultOf(state.faults.file, Object.keys(PARSE_OPTIONS), Object.keys(fields).at(-1));
  return (
    <details class="card" open={fault !== undefined || Object.keys(fields).length > 0}>
      <summary>How to read {file.name}</summary>
      <FaultNote text={fault?.field ? undefined : fault?.text} />
      <div class="options">
        {Object.entries(PARSE_OPTIONS).map(([name, option]) => (
          <OptionField
            key={name}
            name={name}
            option={option}
            text={fields[name]}
            fault={fault?.field === name ? fault.text : undefined}
            onInput={(text) => state.open(file, withField(fields, name, text))}
          />
        ))}
      </div>
    </details>
  );
}

/** Why the form leaves some fields out. */
function absenceOf({ kind, fields }: Design, absent: string[]): string | undefined {
  if (kind === 'chunk') return 'One piece of an endless maze. Pieces with the same seed join up at their openings.';
  if (kind === 'maze')
    return fields.shape === 'polar' ? 'A round maze has rings in place of a width and height.' : undefined;
  return absent.length > 0 ? `${listed(absent.map(labelOf))} belong to other layouts.` : undefined;
}

/** The form, made from the library's declarations. */
export function DesignPanel({ state }: { state: WorkshopState }) {
  const { design, source } = state;
  const { kind } = design;
  const leading = kind === 'maze' || kind === 'dungeon' ? LEADING : [];
  const rank = (name: string) => (leading.includes(name) ? leading.indexOf(name) : leading.length);
  const declared: [string, Option][] = Object.entries(DECLARATIONS[kind]);
  const absent = declared.map(([name]) => name).filter((name) => belongsElsewhere(design, name));
  const shown = declared.filter(([name]) => !absent.includes(name)).sort(([a], [b]) => rank(a) - rank(b));
  const shownNames = shown.map(([name]) => name);
  const fault = faultOf(state.faults.design, shownNames, state.changedField);
  const faultAt = (name: string) => (fault?.field === name ? fault.text : undefined);

  const field = ([name, option]: [string, Option]) => {
    if (name === 'picture') return null;
    if (name === 'mask') return <MaskField key={name} state={state} fault={faultAt(name) ?? faultAt('picture')} />;
    if (name === 'font') return <FontField key={name} state={state} fault={faultAt(name)} />;
    const against = (text: string) => reasonAgainst(design, { fields: { [name]: text } });
    const set = (text: string | undefined, cause = name) => state.setField(name, text, cause);
    if (kind === 'book' && name === 'shape') {
      return (
        <BookKindsField key={name} text={design.fields.shape} fault={faultAt(name)} onInput={(text) => set(text, '')} />
      );
    }
    // Where the default choice is ruled out, the library takes the other.
    const forced =
      option.kind === 'choice' && against(String(option.default))
        ? option.choices.find((choice) => !against(choice))
        : undefined;
    const typed = option.kind !== 'choice' && option.kind !== 'flag';
    return (
      <OptionField
        key={name}
        name={name}
        option={option}
        text={design.fields[name] ?? forced}
        fault={faultAt(name)}
        suggestions={SUGGESTIONS[name]}
        reasonAgainst={against}
        onInput={(text) => set(text, typed ? name : '')}
      >
        {option.kind === 'seed' && <IconButton icon="dice" label="New seed" onClick={() => set(freshSeed(), '')} />}
      </OptionField>
    );
  };
  const [first, ...rest] = shown.map(field);
  const absence = absenceOf(design, absent);
  const note = absence && <p class="option help reason">{absence}</p>;
  return (
    <section class="panel design" data-undoable aria-labelledby="design-heading">
      <h2 id="design-heading">Design</h2>
      {source && <Source state={state} source={source} />}
      {design.own && (
        <p class="card">
          {source && !state.faults.file ? `This is ${source.file.name}.` : 'This maze was edited or opened.'} Changing
          an option makes a new maze, and Undo brings this one back.
        </p>
      )}
      <Segments label="What to make" choices={KINDS} value={kind} onChoose={(chosen) => state.switchTo(chosen)} />
      <FaultNote text={fault?.field ? undefined : fault?.text} />
      <div class="options">
        {first}
        {note}
        {rest}
      </div>
    </section>
  );
}
