import { COUNT_OPTION, canWrite } from '../../formats/files.ts';
import { descriptorOf, FORMATS, type Format } from '../../formats/list.ts';
import { maskToPng } from '../../formats/masks/picture-mask.ts';
import { toPlain } from '../../maze/plain.ts';
import type { Option } from '../../options/declare.ts';
import { Icon } from '../../ui/icon.tsx';
import { download, writeMazeFile } from '../jobs/file-jobs.ts';
import { recipeOf, withField } from '../model/design.ts';
import { codeOf, commandOf, MASK_NAME, type Output, outputOf } from '../model/output.ts';
import type { WorkshopState } from '../model/state.ts';
import { OptionField } from './option-field.tsx';

function Snippet({ state, label, text }: { state: WorkshopState; label: string; text: string }) {
  const copy = () =>
    state.attempt(async () => {
      await navigator.clipboard.writeText(text);
      state.set({ notice: `${label} copied.` });
    });
  return (
    <div class="snippet">
      <span class="name">{label}</span>
      <button type="button" class="copy" aria-label={`Copy ${label.toLowerCase()}`} onClick={copy}>
        Copy
      </button>
      <pre data-snippet={label}>
        {text.split(/(\s+)/).map((word) =>
          word.startsWith('-') ? (
            <span key={word} class="flag-name">
              {word}
            </span>
          ) : (
            word
          ),
        )}
      </pre>
    </div>
  );
}

function Snippets({ state, output }: { state: WorkshopState; output: () => Output }) {
  const { design } = state;
  const { mask } = design;
  if (design.own)
    return (
      <p class="help reason">
        An edited or opened maze cannot be made from options. Download it as JSON, and read that with parse.
      </p>
    );
  try {
    const recipe = recipeOf(design);
    return (
      <>
        <Snippet state={state} label="Command line" text={commandOf(recipe, output())} />
        <Snippet state={state} label="Code" text={codeOf(recipe)} />
        {mask && (
          <button type="button" onClick={() => download({ name: MASK_NAME, data: maskToPng(mask) })}>
            <Icon name="download" /> {MASK_NAME}, which both need
          </button>
        )}
      </>
    );
  } catch {
    return <p class="help reason">These appear once the options are right.</p>;
  }
}

/** Every format that we write, and the command and code that make the same maze. */
export function DownloadPanel({ state }: { state: WorkshopState }) {
  const { design, maze } = state;
  const fields = design.own ? withField(state.output, 'count', undefined) : state.output;
  const refused = (each: Format) => maze !== undefined && !canWrite(each, maze);
  const format = FORMATS.find((each) => each === fields.format && !refused(each)) ?? 'pdf';
  // The solution and the heat map are set on the preview.
  const { solution, heat, ...declared } = descriptorOf(format).write.options;
  const options: [string, Option][] = Object.entries({ ...declared, ...(design.own ? {} : COUNT_OPTION) });
  const output = () => outputOf(design.own ? 'maze' : design.kind, format, fields);
  const save = () =>
    state.attempt(async (watch) => {
      const write = output();
      if (maze)
        download(
          await writeMazeFile(
            write.count ? { write, series: recipeOf(design) } : { write, maze: toPlain(maze) },
            watch,
          ),
        );
    });
  const follows = [solution && 'solution', heat && 'heat map'].filter(Boolean).join(' and ');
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
            {follows && <p class="help reason">Has the {follows} when the preview does.</p>}
          </div>
          {options.map(([name, option]) => (
            <OptionField
              key={name}
              name={name}
              option={option}
              text={fields[name]}
              onInput={(text) => state.setOutput(name, text)}
            />
          ))}
        </div>
        <button type="button" class="strong" disabled={!state.current} onClick={save}>
          <Icon name="download" /> Download
        </button>
      </section>
      <section aria-labelledby="again-heading">
        <h2 id="again-heading">Make it again</h2>
        <Snippets state={state} output={output} />
      </section>
    </>
  );
}
