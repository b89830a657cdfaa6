import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageCountOf } from '../../formats/book/margins.ts';
import { type BookOptions, planBook } from '../../formats/book/options.ts';
import type { Watch } from '../../ui/job.ts';
import type { BookPages } from '../jobs/book-pages.ts';
import { paintBookPages } from '../jobs/file-jobs.ts';
import type { WorkshopState } from '../model/state.ts';
import { IconButton } from './icon-button.tsx';
import { Status } from './status.tsx';
import { UndoButtons } from './undo-buttons.tsx';

/** Pages are drawn this many at a time. The first batch starts at page 0, which is the inside of the cover. */
const PAGES_A_BATCH = 12;
const MOST_PIXELS = 900;

function Page({ number, words, picture }: BookPages['pages'][number]) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext('2d')?.drawImage(picture, 0, 0);
    return () => picture.close();
  }, [picture]);
  const { width, height } = picture;
  return (
    <div class={number % 2 ? 'right' : 'left'} role="img" aria-label={`Page ${number}: ${words || 'blank'}`}>
      <canvas ref={canvas} width={width} height={height} />
    </div>
  );
}

/** Every page of the book, in spreads. `book` is the last design that was found to make one. */
export function BookPreview({ state, book }: { state: WorkshopState; book: BookOptions | undefined }) {
  const list = useRef<HTMLElement>(null);
  const [wanted, setBatch] = useState(0);
  const [shown, setShown] = useState<{ pages: BookPages['pages']; book: BookOptions; batch: number }>();
  const pageCount = book ? pageCountOf(planBook(book)) : 0;
  const batches = Array.from({ length: 1 + Math.floor(pageCount / PAGES_A_BATCH) }, (_, i) => ({
    first: Math.max(1, i * PAGES_A_BATCH),
    last: Math.min(pageCount, (i + 1) * PAGES_A_BATCH - 1),
  }));
  const batch = Math.min(wanted, batches.length - 1);

  useEffect(() => {
    if (!book) return;
    const pixels = Math.min(
      MOST_PIXELS,
      Math.round(((list.current?.clientWidth || 600) / 2) * Math.max(1.5, devicePixelRatio)),
    );
    const paint = async (watch: Watch) => {
      watch.onProgress?.({ doing: 'Drawing', done: 0 });
      const { pages } = await paintBookPages({ preview: book, ...batches[batch], pixels }, watch);
      setShown({ pages, book, batch });
    };
    // An attempt redraws the page at once, which must not happen inside an effect.
    queueMicrotask(() => state.attempt(paint, 'design'));
  }, [book, batch]);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [shown?.batch]);

  const stale = !state.current || shown?.book !== book || shown?.batch !== batch;
  return (
    <section class="preview book" aria-label="Preview">
      <div class="bar">
        <UndoButtons state={state} />
        <span class="zoom">
          <IconButton icon="back" label="Earlier pages" disabled={batch === 0} onClick={() => setBatch(batch - 1)} />
          <select
            aria-label="Pages"
            value={batch}
            onChange={({ currentTarget }) => setBatch(Number(currentTarget.value))}
          >
            {batches.map(({ first, last }, i) => (
              <option key={first} value={i}>
                {first === last ? `Page ${first}` : `Pages ${first}–${last}`} of {pageCount}
              </option>
            ))}
          </select>
          <span class="mirrored">
            <IconButton
              icon="back"
              label="Later pages"
              disabled={batch === batches.length - 1}
              onClick={() => setBatch(batch + 1)}
            />
          </span>
        </span>
      </div>
      <div class="viewport">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the pages */}
        <section ref={list} class="spreads" aria-label="The book" tabIndex={0} aria-busy={stale}>
          {shown?.pages.map((page) => (
            <Page key={page.number} {...page} />
          ))}
        </section>
        <Status state={state} />
      </div>
    </section>
  );
}
