import { render } from 'preact';
import type { Maze } from '../maze/maze.ts';
import { solve } from '../solve/solve.ts';
import { listenForFiles } from './file-input.ts';
import { Address } from './model/address.ts';
import { outputOfLink } from './model/link.ts';
import { WorkshopState } from './model/state.ts';
import { BookPanel } from './panels/book-panel.tsx';
import { BookPreview } from './panels/book-preview.tsx';
import { DesignPanel } from './panels/design-panel.tsx';
import { DownloadPanel } from './panels/download-panel.tsx';
import { Figures } from './panels/figures.tsx';
import { Header } from './panels/header.tsx';
import { LookPanel } from './panels/look-panel.tsx';
import { Preview } from './panels/preview.tsx';
import { WalkQuestion } from './panels/walk-question.tsx';
import book from './styles/book.css?inline';
import controls from './styles/controls.css?inline';
import layout from './styles/layout.css?inline';

/** What the page around the workshop gives it. */
export interface WorkshopContext {
  readonly params: URLSearchParams;
  /** Whether the workshop may use the page's address and history. */
  readonly ownsAddress: boolean;
  walk(maze: Maze): void;
  home(): void;
}

/** Fills an element with the workshop. */
export function openWorkshop(host: HTMLElement, context: WorkshopContext): { destroy(): void } {
  const life = new AbortController();
  const address = context.ownsAddress ? new Address() : undefined;
  const walk = () => {
    state.set({ warning: false });
    state.bookmark();
    if (state.maze) context.walk(state.maze);
  };
  const walkOrWarn = () => (state.maze && solve(state.maze) ? walk() : state.set({ warning: true }));
  const draw = () => {
    if (life.signal.aborted) return;
    const isBook = state.design.kind === 'book';
    render(
      <div class="workshop">
        <style>{layout + controls + book}</style>
        <div class="frame">
          <Header state={state} linked={context.ownsAddress} onWalk={walkOrWarn} onHome={context.home} />
          {isBook ? <BookPreview state={state} book={state.book} /> : <Preview state={state} />}
          <DesignPanel state={state} />
          <div class="panel results">
            {isBook ? (
              <BookPanel state={state} />
            ) : (
              <>
                <LookPanel state={state} />
                <DownloadPanel state={state} />
                <Figures analysis={state.analysis} />
              </>
            )}
          </div>
        </div>
        {state.warning && <WalkQuestion onWalk={walk} onStay={() => state.set({ warning: false })} />}
      </div>,
      host,
    );
  };
  const state = new WorkshopState(address, outputOfLink(context.params), draw);
  listenForFiles(state, host, address ? document : host, life.signal);
  const followBack = () => address?.moved && state.follow(new URLSearchParams(location.search), location.hash);
  if (address) addEventListener('popstate', followBack, { signal: life.signal });
  state.follow(context.params, address ? location.hash : '');
  return {
    destroy() {
      life.abort();
      state.stop();
      render(null, host);
    },
  };
}
