import { startGame } from '../../game/game.ts';
import { settlePlay } from '../../game/options.ts';
import type { Settings } from '../settings.ts';
import { orderLevel } from './order-level.ts';
import { NoWebGl, type Stage } from './stage.ts';

const BACKDROP = { mode: 'custom', shape: 'polar', rings: 9, theme: 'ruins', seed: 'mazewright' } as const;

/** The title's menu stands on the left of a wide stage, and at the foot of a tall one. */
const coverOf = ({ clientWidth, clientHeight }: HTMLElement) =>
  clientWidth >= clientHeight ? { right: -0.38 } : { bottom: 0.6 };

/** Circles over a maze behind the title. Without WebGL2 the title does without. */
export async function showBackdrop(stage: Stage, settings: Settings, signal: AbortSignal): Promise<void> {
  try {
    const [level, view] = await Promise.all([
      orderLevel({ play: settlePlay(BACKDROP) }, signal),
      stage.prepare('3d', settings, signal),
    ]);
    await view.load(level);
    signal.throwIfAborted();
    const { state } = startGame(level);
    view.setAnimationLoop((milliseconds) =>
      view.draw({ state, blend: 1, time: milliseconds / 1000, showcase: true, covered: coverOf(stage.element) }),
    );
  } catch (error) {
    if (!(error instanceof NoWebGl)) throw error;
    stage.clear();
  }
}
