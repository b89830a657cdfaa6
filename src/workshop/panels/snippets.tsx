import { maskToPng } from '../../formats/masks/picture-mask.ts';
import { Icon } from '../../ui/icon.tsx';
import { download } from '../jobs/file-jobs.ts';
import { codeOf, commandOf, MASK_NAME } from '../model/commands.ts';
import { recipeOf } from '../model/design.ts';
import type { Output } from '../model/output.ts';
import type { WorkshopState } from '../model/state.ts';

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

function Texts({ state, output }: { state: WorkshopState; output: () => Output }) {
  const { design, font } = state;
  const { mask } = design;
  if (design.own) {
    return (
      <p class="help reason">
        No options make an edited or opened maze. To keep it, download it as JSON, which opens here again.
      </p>
    );
  }
  try {
    const [recipe, sources] = [recipeOf(design), { ...design, fontName: font?.name }];
    const command = commandOf(recipe, output(), sources);
    return (
      <>
        <Snippet state={state} label="Command line" text={command} />
        {command.includes('--font') && <p class="help reason">Run it in the folder that holds {font?.name}.</p>}
        <Snippet state={state} label="Code" text={codeOf(recipe, sources)} />
        {mask && !design.builtIn && (
          <button type="button" onClick={() => download({ name: MASK_NAME, data: maskToPng(mask) })}>
            <Icon name="download" /> {MASK_NAME}, which {command.includes(MASK_NAME) ? 'both need' : 'the code needs'}
          </button>
        )}
      </>
    );
  } catch {
    return <p class="help reason">These appear once the options are right.</p>;
  }
}

/** The command and the code that make the same thing. */
export function Snippets(props: { state: WorkshopState; output: () => Output }) {
  return (
    <section aria-labelledby="again-heading">
      <h2 id="again-heading">Make it again</h2>
      <Texts {...props} />
    </section>
  );
}
