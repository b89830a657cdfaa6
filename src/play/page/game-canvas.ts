import type { Level } from '../../game/level/level.ts';
import type { ThemeName } from '../../game/modes/play.ts';
import { isSideBySide, type WorldView } from '../../render/view-types.ts';
import { NoWebGl } from '../no-webgl.ts';
import { type Settings, viewSettingsOf } from '../settings.ts';

type ViewKind = Settings['view'];

/** The 3D view or the retro view. Only the first supports a headset. */
export type View = Omit<WorldView, 'enterHeadset' | 'headset'> & Partial<WorldView>;

/** The retro view draws square cells on one storey. */
function suitsRetroView({ maze }: Level): boolean {
  return maze.shape === 'square' && maze.storeys === 1;
}

/** Loads the code of a view, and gives the function that makes it. */
async function loadView(kind: ViewKind): Promise<(canvas: HTMLCanvasElement, settings: Settings) => View> {
  if (kind === 'retro') {
    const { RetroView } = await import('../../render/retro/retro-view.ts');
    return (canvas) => new RetroView(canvas);
  }
  const { createWorldView } = await import('../../render/world-view.ts');
  return (canvas, settings) => createWorldView(canvas, { quality: viewSettingsOf(settings).quality });
}

/** The canvas, and the view that draws on it. A canvas keeps its first context for good, so each view gets its own. */
export class GameCanvas {
  view: View | undefined;
  kind: ViewKind | undefined;
  readonly element: HTMLElement;
  private readonly settings: () => Settings;
  private earlierFrames = 0;

  constructor(element: HTMLElement, settings: () => Settings) {
    this.element = element;
    this.settings = settings;
  }

  /** The view of a kind, with its loop stopped. */
  private async prepare(kind: ViewKind, building: Level | Promise<Level>, signal: AbortSignal): Promise<View> {
    const create = await loadView(kind);
    signal.throwIfAborted();
    if (!this.view || this.kind !== kind) {
      const canvas = document.createElement('canvas');
      let view: View;
      try {
        view = create(canvas, this.settings());
      } catch (cause) {
        throw new NoWebGl(suitsRetroView(await building), { cause });
      }
      this.clear();
      this.element.prepend(canvas);
      this.view = view;
      this.kind = kind;
    }
    this.view.setAnimationLoop(null);
    this.applySettings();
    return this.view;
  }

  /** Makes a level ready to draw, in 3D if the retro view cannot draw it. The view starts while the level is built, on the `theme` that is expected. */
  async load(
    building: Level | Promise<Level>,
    kind: ViewKind,
    signal: AbortSignal,
    { theme, onProgress }: { theme?: ThemeName; onProgress?(level: Level, fraction: number): void },
  ): Promise<Level> {
    const starting = this.prepare(kind, building, signal).then((early) => theme && early.anticipate?.(theme));
    const [level] = await Promise.all([building, starting]);
    const view = await this.prepare(suitsRetroView(level) ? kind : '3d', level, signal);
    await view.load(level, (fraction) => onProgress?.(level, fraction));
    signal.throwIfAborted();
    return level;
  }

  applySettings(): void {
    this.view?.configure(viewSettingsOf(this.settings()));
    this.element.classList.toggle('split', isSideBySide(this.settings().stereo));
  }

  stats() {
    const stats = this.view?.stats() ?? { drawCalls: 0, triangles: 0, frames: 0 };
    return { ...stats, frames: this.earlierFrames + stats.frames };
  }

  clear(): void {
    this.earlierFrames = this.stats().frames;
    this.view?.destroy();
    // A view may have swapped its canvas for another.
    this.element.querySelector(':scope > canvas')?.remove();
    this.view = this.kind = undefined;
  }
}
