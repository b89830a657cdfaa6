import type { Level } from '../../game/level.ts';
import type { WorldView } from '../../render/view-types.ts';
import { type Settings, viewSettingsOf } from '../settings.ts';

type ViewKind = Settings['view'];

/** What the 3D view and the retro view have in common. */
export type View = Omit<WorldView, 'enterHeadset' | 'headset'> & Partial<WorldView>;

/** Thrown where the browser cannot draw in 3D. */
export class NoWebGl extends Error {
  override readonly message = 'This browser cannot draw in 3D, because WebGL2 is missing or turned off.';
}

/** The retro view draws square cells on one storey. */
export function suitsRetroView({ maze }: Level): boolean {
  return maze.shape === 'square' && maze.storeys === 1;
}

/** Loads the code of a view, and gives the function that makes it. */
async function loadView(kind: ViewKind): Promise<(canvas: HTMLCanvasElement, settings: Settings) => View> {
  if (kind === 'retro') {
    const { RetroView } = await import('../../render/retro/retro-view.ts');
    return (canvas) => new RetroView(canvas);
  }
  const { createWorldView } = await import('../../render/world-view.ts');
  return (canvas, settings) => {
    try {
      return createWorldView(canvas, { quality: viewSettingsOf(settings).quality });
    } catch (cause) {
      throw new NoWebGl(undefined, { cause });
    }
  };
}

/** The canvas, and the view that draws on it. A canvas keeps its first context for good, so each view gets its own. */
export class Stage {
  view: View | undefined;
  kind: ViewKind | undefined;
  readonly element: HTMLElement;
  private canvas: HTMLCanvasElement | undefined;
  private earlierFrames = 0;

  constructor(element: HTMLElement) {
    this.element = element;
  }

  /** The view of a kind, with its loop stopped. */
  async prepare(kind: ViewKind, settings: Settings, signal: AbortSignal): Promise<View> {
    const create = await loadView(kind);
    signal.throwIfAborted();
    if (!this.view || this.kind !== kind) {
      const canvas = document.createElement('canvas');
      const view = create(canvas, settings);
      this.clear();
      this.element.prepend(canvas);
      this.canvas = canvas;
      this.view = view;
      this.kind = kind;
    }
    this.view.setAnimationLoop(null);
    this.view.configure(viewSettingsOf(settings));
    return this.view;
  }

  stats() {
    const stats = this.view?.stats() ?? { drawCalls: 0, triangles: 0, frames: 0 };
    return { ...stats, frames: this.earlierFrames + stats.frames };
  }

  clear(): void {
    this.earlierFrames = this.stats().frames;
    this.view?.destroy();
    this.canvas?.remove();
    this.view = this.canvas = this.kind = undefined;
  }
}
