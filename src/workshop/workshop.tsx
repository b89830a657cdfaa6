import { render } from 'preact';
import type { Maze } from '../maze/maze.ts';
import { listenForIntake } from './intake.ts';
import { Address } from './model/address.ts';
import { Workbench } from './model/workbench.ts';
import { DesignPanel } from './panels/design-panel.tsx';
import { DownloadPanel } from './panels/download-panel.tsx';
import { Figures } from './panels/figures.tsx';
import { Header } from './panels/header.tsx';
import { Preview } from './panels/preview.tsx';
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
    bench.bookmark();
    if (bench.maze) context.walk(bench.maze);
  };
  const draw = () => {
    if (life.signal.aborted) return;
    render(
      <div class="workshop">
        <style>{layout + controls}</style>
        <div class="frame">
          <Header bench={bench} linked={context.ownsAddress} onWalk={walk} onHome={context.home} />
          <Preview bench={bench} />
          <DesignPanel bench={bench} />
          <div class="panel results">
            <Figures analysis={bench.analysis} />
            <DownloadPanel bench={bench} />
          </div>
        </div>
      </div>,
      host,
    );
  };
  const bench = new Workbench(address, draw);
  listenForIntake(bench, host, address ? document : host, life.signal);
  const followBack = () => address?.moved && bench.follow(new URLSearchParams(location.search), location.hash);
  if (address) addEventListener('popstate', followBack, { signal: life.signal });
  bench.follow(context.params, address ? location.hash : '');
  return {
    destroy() {
      life.abort();
      bench.stop();
      render(null, host);
    },
  };
}
