import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../grid/lattice.ts';
import type { Maze } from '../../maze/maze.ts';
import { Icon } from '../../ui/icon.tsx';
import { recordCarves } from '../jobs/maze-jobs.ts';
import { recipeOf } from '../model/design.ts';
import { fieldsFor, lookFor } from '../model/output.ts';
import type { WorkshopState } from '../model/state.ts';
import { applyTool, type Cursor, cursorAt, describeCursor, type Tool } from '../preview/cursor.ts';
import { listenForGestures } from '../preview/gestures.ts';
import { KEY_HELP, pressKey, ZOOM_STEP } from '../preview/keys.ts';
import { PreviewCanvas } from '../preview/preview-canvas.ts';
import { CarvingBar } from './carving-bar.tsx';
import { IconButton } from './icon-button.tsx';
import { PictureQuestion, PictureView } from './picture-view.tsx';
import { Segments } from './segments.tsx';
import { Status } from './status.tsx';
import { UndoButtons } from './undo-buttons.tsx';
import { capitalised } from './words.ts';

const TOOLS = (['pan', 'wall', 'bridge', 'start', 'goal'] as const).map((value) => ({
  value,
  label: capitalised(value),
}));
const OVERLAYS = { solution: 'Solution', heat: 'Heat map', passages: 'Passages' };

function Overlays({ state }: { state: WorkshopState }) {
  const offered = Object.entries(OVERLAYS).filter(([name]) => name !== 'passages' || state.maze?.passageNumbers);
  return offered.map(([name, label]) => (
    <label key={name} class="toggle">
      <input
        type="checkbox"
        checked={state.output[name] === 'true'}
        disabled={name === 'heat' && state.output.blackAndWhite === 'true'}
        onChange={(event) => state.setOutput(name, event.currentTarget.checked ? 'true' : undefined)}
      />
      {label}
    </label>
  ));
}

/** The maze on its page, with the tools for looking at it and changing it. */
export function Preview({ state }: { state: WorkshopState }) {
  const { maze, design, source, offered } = state;
  const [hiddenPicture, setHiddenPicture] = useState<File>();
  const pictured = source?.picture !== undefined && source.file !== hiddenPicture;
  const fields = fieldsFor(maze, state.output);
  const [solution, heat, passages] = Object.keys(OVERLAYS).map((name) => fields[name] === 'true');
  const look = maze && lookFor(maze, fields);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [preview, setPreview] = useState<PreviewCanvas>();
  const [tool, setTool] = useState<Tool>('pan');
  const [cursor, setCursor] = useState<Cursor>();
  const [watched, setWatched] = useState<{ maze: Maze; carves: Int32Array }>();
  const carves = watched?.maze === maze ? watched?.carves : undefined;
  const editable = useRef(tool);
  editable.current = carves ? 'pan' : tool;

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = new PreviewCanvas(canvas.current);
    const life = new AbortController();
    const under = (point?: Point) =>
      point && made.maze && editable.current !== 'pan'
        ? cursorAt(made.maze, made.layout, point, editable.current)
        : undefined;
    const click = (point: Point) => {
      const [at, using] = [under(point), editable.current];
      if (at && using !== 'pan') state.edit((edited) => applyTool(edited, using, at));
    };
    listenForGestures(canvas.current, made, { hover: (point) => made.showCursor(under(point)), click }, life.signal);
    setPreview(made);
    return () => {
      life.abort();
      made.destroy();
    };
  }, [state]);

  useLayoutEffect(() => {
    if (maze && look)
      preview?.show(maze, {
        solution,
        heat,
        passages,
        carves,
        look,
      });
  }, [preview, maze, solution, heat, passages, carves, JSON.stringify(look)]);

  const keyDown = (event: KeyboardEvent) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const pressed = plain && preview && state.maze && pressKey(event.key, preview, state.maze, cursor);
    if (!pressed) return;
    event.preventDefault();
    const { tool: using, cursor: at } = pressed;
    setCursor(at);
    preview.showCursor(at);
    if (using && !carves) state.edit((edited) => applyTool(edited, using, at));
  };
  const watch = () =>
    state.attempt(async (watching) => {
      const recipe = recipeOf(design);
      if (maze && recipe.kind === 'maze') setWatched({ maze, carves: await recordCarves(recipe.options, watching) });
    });
  const showSteps = useCallback((steps: number) => preview?.showSteps(steps), [preview]);
  const described =
    maze && cursor && cursor.cell < maze.cellCount && (cursor.side ?? 0) < maze.grid.sideCount(cursor.cell);

  return (
    <section class="preview" aria-label="Preview">
      <div class="bar">
        <Segments label="Tool" choices={TOOLS} value={tool} onChoose={(chosen) => setTool(chosen)} />
        <UndoButtons state={state} />
        <span class="zoom">
          <IconButton icon="minus" label="Zoom out" onClick={() => preview?.zoom(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => preview?.zoom(ZOOM_STEP)} />
          <IconButton icon="whole" label="Show it all" onClick={() => preview?.showWhole()} />
        </span>
      </div>
      <div class="viewport">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a screen reader must pass the editing keys on */}
        <canvas
          ref={canvas}
          role="application"
          aria-label="Maze editor"
          aria-describedby="key-help"
          tabIndex={0}
          inert={pictured}
          data-tool={editable.current}
          data-stale={!state.current}
          onKeyDown={keyDown}
          onBlur={() => preview?.showCursor(undefined)}
        />
        <p id="key-help" class="key-help">
          {KEY_HELP}
        </p>
        <p class="unseen" aria-live="polite">
          {described && describeCursor(maze, cursor)}
        </p>
        {pictured && <PictureView state={state} source={source} tool={tool} />}
        {offered && <PictureQuestion state={state} file={offered} />}
        <Status state={state} />
      </div>
      {carves ? (
        <CarvingBar total={carves.length / 2} onStep={showSteps} onClose={() => setWatched(undefined)} />
      ) : (
        <div class="bar">
          {source?.picture && (
            <label class="toggle">
              <input
                type="checkbox"
                checked={pictured}
                onChange={() => setHiddenPicture(pictured ? source.file : undefined)}
              />
              Picture
            </label>
          )}
          <Overlays state={state} />
          {design.kind === 'maze' && !design.own && (
            <button type="button" class="last" disabled={!state.current} onClick={watch}>
              <Icon name="play" /> Watch it grow
            </button>
          )}
        </div>
      )}
    </section>
  );
}
