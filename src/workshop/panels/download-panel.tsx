import { useState } from 'preact/hooks';
import { COUNT_OPTION } from '../../formats/files.ts';
import { FORMAT_OPTIONS, FORMATS, type Format } from '../../formats/options.ts';
import { maskToPng } from '../../formats/png/mask.ts';
import { toPlain } from '../../maze/plain.ts';
import type { Option } from '../../options/declare.ts';
import { download, writeMazeFile } from '../jobs/file-jobs.ts';
import { type Fields, recipeOf, withField } from '../model/design.ts';
import { codeOf, commandOf, MASK_NAME, type Output, outputOf } from '../model/output.ts';
import type { Workbench } from '../model/workbench.ts';
import { Icon } from './icon.tsx';
import { OptionField } from './option-field.tsx';

const FORMAT_NAMES: Record<Format, string> = {
  pdf: 'PDF, to print',
  svg: 'SVG drawing',
  png: 'PNG picture',
  txt: 'Text',
  json: 'JSON, to open again',
  tmj: 'Tiled map',
  glb: 'glTF model',
};
const SQUARES_ONLY: readonly Format[] = ['txt', 'tmj'];

function Snippet({ bench, label, text }: { bench: Workbench; label: string; text: string }) {
  const copy = () =>
    bench.attempt(async () => {
      await navigator.clipboard.writeText(text);
      bench.set({ notice: `${label} copied.` });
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

function Snippets({ bench, output }: { bench: Workbench; output: () => Output }) {
  const { design } = bench;
  const { mask } = design;
  if (design.own)
    return (
      <p class="help reason">
        No options make an edited or opened maze. Download it as JSON, and read that with parse.
      </p>
    );
  try {
    const recipe = recipeOf(design);
    return (
      <>
        <Snippet bench={bench} label="Command line" text={commandOf(recipe, output())} />
        <Snippet bench={bench} label="Code" text={codeOf(recipe)} />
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
export function DownloadPanel({ bench }: { bench: Workbench }) {
  const { design, maze, overlays } = bench;
  const [wanted, setFormat] = useState<Format>('pdf');
  const [fields, setFields] = useState<Fields>({});
  const refused = (each: Format) => maze !== undefined && maze.shape !== 'square' && SQUARES_ONLY.includes(each);
  const format = refused(wanted) ? 'pdf' : wanted;
  const { solution, heat, ...declared } = {
    solution: undefined,
    heat: undefined,
    ...FORMAT_OPTIONS[format],
    ...(design.own ? {} : COUNT_OPTION),
  };
  const options: [string, Option][] = Object.entries(declared);
  const output = () =>
    outputOf(design.own ? 'maze' : design.kind, format, {
      ...overlays,
      ...(design.own ? withField(fields, 'count', undefined) : fields),
    });
  const save = () =>
    bench.attempt(async (watch) => {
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
              onChange={(event) => setFormat(FORMATS.find((each) => each === event.currentTarget.value) ?? format)}
            >
              {FORMATS.map((each) => (
                <option key={each} value={each} disabled={refused(each)}>
                  {FORMAT_NAMES[each]}
                  {refused(each) && ' (square cells only)'}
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
              onInput={(text) => setFields(withField(fields, name, text))}
            />
          ))}
        </div>
        <button type="button" class="strong" disabled={!bench.current} onClick={save}>
          <Icon name="download" /> Download
        </button>
      </section>
      <section aria-labelledby="again-heading">
        <h2 id="again-heading">Make it again</h2>
        <Snippets bench={bench} output={output} />
      </section>
    </>
  );
}
