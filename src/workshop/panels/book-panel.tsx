import { pageCountOf } from '../../formats/book/margins.ts';
import { planBook } from '../../formats/book/options.ts';
import { counted } from '../../options/counts.ts';
import { Icon } from '../../ui/icon.tsx';
import { download, writeMazeFile } from '../jobs/file-jobs.ts';
import type { WorkshopState } from '../model/state.ts';
import { FaultNote } from './fault-note.tsx';
import { Snippets } from './snippets.tsx';

const NAME = 'book.pdf';

/** The book's download, and the command and code that make the same book. */
export function BookPanel({ state }: { state: WorkshopState }) {
  const { book } = state;
  const plan = book && planBook(book);
  const inches = (points: number) => Number((points / 72).toFixed(2));
  const save = () =>
    state.attempt(async (watch) => {
      if (book) download(await writeMazeFile({ book, name: NAME }, watch));
    }, 'download');
  return (
    <>
      <section aria-labelledby="download-heading">
        <h2 id="download-heading">Download</h2>
        {plan && (
          <p>
            A PDF of {counted(pageCountOf(plan), 'page')}, each {inches(plan.width)} by {inches(plan.height)} inches,
            with its fonts embedded and room for the binding. It has no cover.
          </p>
        )}
        <button type="button" class="strong" disabled={!state.current} onClick={save}>
          <Icon name="download" /> Download
        </button>
        <FaultNote text={state.faults.download} />
      </section>
      <Snippets state={state} output={() => ({ format: 'pdf', name: NAME, options: { font: state.font?.bytes } })} />
    </>
  );
}
