import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../grid/lattice.ts';
import { Dungeon } from '../../maze/dungeon.ts';
import type { Maze } from '../../maze/maze.ts';
import { recordCarves } from '../jobs/maze-jobs.ts';
import { recipeOf, withField } from '../model/design.ts';
import type { Workbench } from '../model/workbench.ts';
import { applyTool, type Cursor, cursorAt, describeCursor, type Tool } from '../preview/cursor.ts';
import { Easel } from '../preview/easel.ts';
import { listenForGestures } from '../preview/gestures.ts';
import { KEY_HELP, pressKey, ZOOM_STEP } from '../preview/keys.ts';
import { CarvingBar } from './carving-bar.tsx';
import { Icon, IconButton } from './icon.tsx';
import { Segments } from './segments.tsx';
import { Status } from './status.tsx';
import { capitalised } from './words.ts';

const TOOLS = (['pan', 'wall', 'start', 'goal'] as const).map((value) => ({ value, label: capitalised(value) }));
const OVERLAYS = { solution: 'Solution', heat: 'Heat map', passages: 'Passages' };

function Overlays({ bench }: { bench: Workbench }) {
  const offered = Object.entries(OVERLAYS).filter(([name]) => name !== 'passages' || bench.maze instanceof Dungeon);
  return offered.map(([name, label]) => (
    <label key={name} class="toggle">
      <input
        type="checkbox"
        checked={name in bench.overlays}
        onChange={(event) =>
          bench.set({ overlays: withField(bench.overlays, name, event.currentTarget.checked ? 'true' : undefined) })
        }
      />
      {label}
    </label>
  ));
}

/** The maze on its sheet, with the tools for looking at it and changing it. */
export function Preview({ bench }: { bench: Workbench }) {
  const { maze, overlays, design } = bench;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [easel, setEasel] = useState<Easel>();
  const [tool, setTool] = useState<Tool>('pan');
  const [cursor, setCursor] = useState<Cursor>();
  const [watched, setWatched] = useState<{ maze: Maze; carves: Int32Array }>();
  const carves = watched?.maze === maze ? watched?.carves : undefined;
  const editable = useRef(tool);
  editable.current = carves ? 'pan' : tool;

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = new Easel(canvas.current);
    const life = new AbortController();
    const under = (point?: Point) =>
      point && made.maze && editable.current !== 'pan'
        ? cursorAt(made.maze, made.sheet, point, editable.current)
        : undefined;
    const click = (point: Point) => {
      const [at, using] = [under(point), editable.current];
      if (at && using !== 'pan') bench.edit((edited) => applyTool(edited, using, at));
    };
    listenForGestures(canvas.current, made, { hover: (point) => made.showCursor(under(point)), click }, life.signal);
    setEasel(made);
    return () => {
      life.abort();
      made.destroy();
    };
  }, [bench]);

  useLayoutEffect(() => {
    if (maze)
      easel?.show(maze, {
        solution: 'solution' in overlays,
        heat: 'heat' in overlays,
        passages: 'passages' in overlays,
        carves,
      });
  }, [easel, maze, overlays, carves]);

  const keyDown = (event: KeyboardEvent) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const pressed = plain && easel && bench.maze && pressKey(event.key, easel, bench.maze, cursor);
    if (!pressed) return;
    event.preventDefault();
    const { tool: using, cursor: at } = pressed;
    setCursor(at);
    easel.showCursor(at);
    if (using && !carves) bench.edit((edited) => applyTool(edited, using, at));
  };
  const watch = () =>
    bench.attempt(async (watching) => {
      const recipe = recipeOf(design);
      if (maze && recipe.kind === 'maze') setWatched({ maze, carves: await recordCarves(recipe.options, watching) });
    });
  const showSteps = useCallback((steps: number) => easel?.showSteps(steps), [easel]);
  const described =
    maze && cursor && cursor.cell < maze.cellCount && (cursor.side ?? 0) < maze.grid.sideCount(cursor.cell);

  return (
    <section class="preview" aria-label="Preview">
      <div class="bar">
        <Segments label="Tool" choices={TOOLS} value={tool} onChoose={(chosen) => setTool(chosen)} />
        <IconButton icon="undo" label="Undo" disabled={bench.past.length === 0} onClick={() => bench.step('undo')} />
        <IconButton icon="redo" label="Redo" disabled={bench.future.length === 0} onClick={() => bench.step('redo')} />
        <span class="zoom">
          <IconButton icon="minus" label="Zoom out" onClick={() => easel?.zoom(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => easel?.zoom(ZOOM_STEP)} />
          <IconButton icon="whole" label="Show it all" onClick={() => easel?.showWhole()} />
        </span>
      </div>
      <div class="desk">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the editing keys on */}
        <canvas
          ref={canvas}
          role="application"
          aria-label="Maze editor"
          aria-describedby="key-help"
          tabIndex={0}
          data-tool={editable.current}
          data-stale={!bench.current}
          onKeyDown={keyDown}
          onBlur={() => easel?.showCursor(undefined)}
        />
        <p id="key-help" class="key-help">
          {KEY_HELP}
        </p>
        <p class="unseen" aria-live="polite">
          {described && describeCursor(maze, cursor)}
        </p>
        <Status bench={bench} />
      </div>
      {carves ? (
        <CarvingBar total={carves.length / 2} onStep={showSteps} onClose={() => setWatched(undefined)} />
      ) : (
        <div class="bar">
          <Overlays bench={bench} />
          {design.kind === 'maze' && !design.own && (
            <button type="button" class="last" disabled={!bench.current} onClick={watch}>
              <Icon name="play" /> Watch it grow
            </button>
          )}
        </div>
      )}
    </section>
  );
}
