import type { Game } from '../../game/rules/game.ts';
import { usesSteps } from '../../game/rules/game.ts';
import type { Point } from '../../grid/lattice.ts';
import { type Controls, isAiming } from '../input/controls.ts';
import { DEAD_ZONE } from '../input/joystick-mouse.ts';
import { STICK_RADIUS } from '../input/touch.ts';

const inPixels = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });

export type PointerState = Pick<Controls, 'sight' | 'device' | 'joystick' | 'touch'>;

/** Shows what the pointer is doing: the sight for pins, the resting place of Classic's mouse, or the touch stick. */
export function Steering({ controls, game }: { controls: PointerState; game: Game }) {
  const { sight, device, joystick, touch } = controls;
  if (isAiming(game)) {
    return device === 'touch' ? null : (
      <div class="sight" style={{ left: `${100 * sight.x}%`, top: `${100 * sight.y}%` }} />
    );
  }
  if (game.state.phase !== 'run') return null;
  if (device === 'touch') {
    const ring = { width: `${2 * STICK_RADIUS}px`, ...(touch.stick && inPixels(touch.stick.from)) };
    return (
      <>
        <div class="stick" style={ring} />
        {touch.stick && <div class="thumb" style={inPixels(touch.stick.at)} />}
      </>
    );
  }
  const steering = game.level.rules.bounce && !usesSteps(game) && (joystick.offset.x !== 0 || joystick.offset.y !== 0);
  return steering ? <div class="rest" style={{ width: `${100 * DEAD_ZONE}%`, height: `${100 * DEAD_ZONE}%` }} /> : null;
}
