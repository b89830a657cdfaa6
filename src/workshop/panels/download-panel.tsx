import { LOOK_OPTIONS } from '../../formats/drawing/look.ts';
import { COUNT_OPTION, canWrite } from '../../formats/files.ts';
import { descriptorOf, FORMATS, type Format } from '../../formats/list.ts';
import { toPlain } from '../../maze/plain.ts';
import type { Option } from '../../options/declare.ts';
import { Icon } from '../../ui/icon.tsx';
import { download, writeMazeFile } from '../jobs/file-jobs.ts';
import { recipeOf, withField } from '../model/design.ts';
import { faultOf, refusalOf } from '../model/faults.ts';
import { fieldsFor, outputOf } from '../model/output.ts';
import type { WorkshopState } from '../model/state.ts';
import { FaultNote } from './fault-note.tsx';
import { FontField } from './font-field.tsx';
import { OptionField } from './option-field.tsx';
import { Snippets } from './snippets.tsx';
import { labelOf, listed } from './words.ts';

/** These are set on the preview or under Look. */
const SET_ELSEWHERE = ['solution', 'heat', ...Object.keys(LOOK_OPTIONS)];

/** Every format that we write, and the command and code that make the same maze. */
export function DownloadPanel({ state }: { state: WorkshopState }) {
  const { design, maze } = state;
  const single = design.own !== undefined || design.kind === 'chunk';
  const fields = fieldsFor(maze, single ? withField(state.output, 'count', undefined) : state.output);
  const refused = (each: Format) => maze !== undefined && !canWrite(each, maze);
  const chosen = FORMATS.find((each) => each === fields.format);
  const format = chosen && !refused(chosen) ? chosen : 'pdf';
  const { name: formatName, write } = descriptorOf(format);
  const options: [string, Option][] = Object.entries({ ...write.options, ...COUNT_OPTION }).filter(
    ([name]) => !SET_ELSEWHERE.includes(name),
  );
  const output = () => outputOf(design.own ? 'maze' : design.kind, format, fields, state.font?.bytes);
  const mistyped = refusalOf(output);
  const names = options.map(([name]) => name);
  const fault = faultOf(mistyped ?? state.faults.download, names);

  const save = () =>
    state.attempt(async (watch) => {
      const [wanted, recipe] = [output(), single ? undefined : recipeOf(design)];
      if (!maze) return;
      const series = wanted.count && recipe?.kind !== 'book' ? recipe : undefined;
      download(await writeMazeFile(series ? { write: wanted, series } : { write: wanted, maze: toPlain(maze) }, watch));
    }, 'download');

  const follows = [write.options.solution && 'solution', write.options.heat && 'heat map'].filter(Boolean);
  const unused = Object.keys(fields).filter(
    (name) => !(name in write.options) && !/^(format|count|passages|solution|heat)$/.test(name),
  );
  const notes = [
    chosen &&
      chosen !== format &&
      `${descriptorOf(chosen).name} takes ${descriptorOf(chosen).write.takes} only, so this maze is a PDF.`,
    follows.length > 0 && `Has the ${follows.join(' and ')} when the preview does.`,
    unused.length > 0 && `${formatName} has no use for ${listed(unused.map(labelOf))}.`,
  ];
  const onlyOne = design.own
    ? 'an edited or opened maze has no others like it'
    : 'pieces differ by their place, not their seed';
  return (
    <>
      <section aria-labelledby="download-heading">
        <h2 id="download-heading">Download</h2>
        <div class="options">
          <div class="option wide">
            <label class="name" for="format">
              Format
            </label>
            <select
              id="format"
              value={format}
              onChange={(event) => state.setOutput('format', event.currentTarget.value)}
            >
              {FORMATS.map((each) => (
                <option key={each} value={each} disabled={refused(each)}>
                  {descriptorOf(each).name}
                  {refused(each) && ` (${descriptorOf(each).write.takes} only)`}
                </option>
              ))}
            </select>
            <p class="help reason">{notes.filter(Boolean).join(' ')}</p>
          </div>
          {options.map(([name, option]) => {
            const text = fault?.field === name ? fault.text : undefined;
            if (option.kind === 'file') return <FontField key={name} state={state} fault={text} />;
            return (
              <OptionField
                key={name}
                name={name}
                option={option}
                text={fields[name]}
                fault={text}
                reasonAgainst={() => (name === 'count' && single ? onlyOne : undefined)}
                onInput={(typed) => state.setOutput(name, typed)}
              />
            );
          })}
        </div>
        <button type="button" class="strong" disabled={!state.current || mistyped !== undefined} onClick={save}>
          <Icon name="download" /> Download
        </button>
        <FaultNote text={fault?.field ? undefined : fault?.text} />
      </section>
      <Snippets state={state} output={output} />
    </>
  );
}
