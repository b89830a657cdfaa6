import { PARSE_OPTIONS } from '../../formats/options.ts';
import type { Option } from '../../options/declare.ts';
import { belongsElsewhere, DECLARATIONS, freshSeed, reasonAgainst, withField } from '../model/design.ts';
import type { OpenedFile, WorkshopState } from '../model/state.ts';
import { IconButton } from './icon-button.tsx';
import { MaskField } from './mask-field.tsx';
import { OptionField } from './option-field.tsx';
import { Segments } from './segments.tsx';

/** These lead the form, and the rest follow as they are declared. */
const LEADING = [
  'shape',
  'layout',
  'width',
  'height',
  'rings',
  'seed',
  'algorithm',
  'bias',
  'difficulty',
  'loops',
  'weave',
  'mask',
  'walls',
];
const KINDS = [
  { value: 'maze', label: 'Maze' },
  { value: 'dungeon', label: 'Dungeon' },
] as const;

function Source({ state, source: { file, fields } }: { state: WorkshopState; source: OpenedFile }) {
  return (
    <details class="card" open={state.problem !== undefined || Object.keys(fields).length > 0}>
      <summary>How to read {file.name}</summary>
      <div class="options">
        {Object.entries(PARSE_OPTIONS).map(([name, option]) => (
          <OptionField
            key={name}
            name={name}
            option={option}
            text={fields[name]}
            onInput={(text) => state.open(file, withField(fields, name, text))}
          />
        ))}
      </div>
    </details>
  );
}

/** The form, made from the library's declarations. */
export function DesignPanel({ state }: { state: WorkshopState }) {
  const { design, source } = state;
  const rank = (name: string) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);
  const declared: [string, Option][] = Object.entries(DECLARATIONS[design.kind]);
  const field = ([name, option]: [string, Option]) => {
    if (option.kind === 'tiles') return <MaskField key={name} state={state} />;
    const against = (text: string) => reasonAgainst(design, { fields: { [name]: text } });
    if (belongsElsewhere(design, name)) return null;
    const set = (text: string | undefined, cause = name) =>
      state.choose({ fields: withField(design.fields, name, text) }, cause);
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
        reasonAgainst={against}
        onInput={(text) => set(text, typed ? name : '')}
      >
        {option.kind === 'seed' && <IconButton icon="dice" label="New seed" onClick={() => set(freshSeed(), '')} />}
      </OptionField>
    );
  };
  return (
    <section class="panel design" data-undoable aria-labelledby="design-heading">
      <h2 id="design-heading">Design</h2>
      {source && <Source state={state} source={source} />}
      {design.own && (
        <p class="card">This maze was edited or opened. Changing an option makes a new one, and Undo brings it back.</p>
      )}
      <Segments label="What to make" choices={KINDS} value={design.kind} onChoose={(kind) => state.switchTo(kind)} />
      <div class="options">{declared.toSorted(([a], [b]) => rank(a) - rank(b)).map(field)}</div>
    </section>
  );
}
