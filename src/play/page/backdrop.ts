import { settlePlay } from '../../game/modes/settle.ts';
import { startGame } from '../../game/rules/start.ts';
import { NoWebGl } from '../no-webgl.ts';
import { requestLevel } from '../session/request-level.ts';
import type { GameCanvas } from './game-canvas.ts';

const BACKDROP = { mode: 'custom', shape: 'polar', rings: 9, theme: 'ruins', seed: 'mazewright' } as const;

/** The title's menu stands on the left of a wide picture, and at the foot of a tall one. */
const coverOf = ({ clientWidth, clientHeight }: HTMLElement) =>
  clientWidth >= clientHeight ? { right: -0.38 } : { bottom: 0.6 };

/** Circles over a maze behind the title. Without WebGL2 the title has a plain background. */
export async function showBackdrop(canvas: GameCanvas, signal: AbortSignal): Promise<void> {
  try {
    const level = await canvas.load(requestLevel({ play: settlePlay(BACKDROP) }, signal), '3d', signal, BACKDROP);
    const { view } = canvas;
    const { state } = startGame(level);
    view?.setAnimationLoop((milliseconds) =>
      view.draw({ state, blend: 1, time: milliseconds / 1000, showcase: true, covered: coverOf(canvas.element) }),
    );
  } catch (error) {
    if (!(error instanceof NoWebGl)) throw error;
    canvas.clear();
  }
}
