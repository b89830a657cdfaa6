import { keysLeft } from '../../game/player/onward.ts';
import type { Game } from '../../game/rules/game.ts';
import { elapsed } from '../../game/rules/game.ts';
import { MAX_HEARTS, MAX_PINS } from '../../game/rules/tuning.ts';
import { clockText } from '../../game/text/clock.ts';
import { torchesLeft } from '../../game/twists/finale.ts';
import { Icon } from '../../ui/icon.tsx';
import { isAiming } from '../input/controls.ts';
import { isTracing } from '../input/tracer.ts';

/** The torches' time is shown as a warning from this many seconds. */
const LOW_SECONDS = 10;

function Keys({ game }: { game: Game }) {
  const all = game.level.keys.filter(({ decoy }) => !decoy).length;
  const left = keysLeft(game).filter(({ decoy }) => !decoy).length;
  if (all === 0) return null;
  return (
    <span>
      <Icon name="key" /> {all > 1 ? `${all - left}/${all}` : left > 0 ? 'Find the key' : 'Key found'}
    </span>
  );
}

/** The clock, and all else that is counted, at the top of the picture. */
export function Counters({ game, secondsToBeat }: { game: Game; secondsToBeat?: number }) {
  const { level, state } = game;
  const { hearts } = state.progress;
  const gems = state.gems.filter(({ status }) => status === 'taken').length;
  const torches = torchesLeft(game);
  return (
    <div class="counters">
      <span class="clock" role="timer">
        {clockText(elapsed(game))}
        {secondsToBeat !== undefined && <small> · ghost {clockText(secondsToBeat)}</small>}
      </span>
      {hearts !== null && (
        <span role="img" aria-label={`${hearts} of ${MAX_HEARTS} hearts`}>
          {Array.from({ length: MAX_HEARTS }, (_, i) => (
            <Icon key={i} name="heart" filled={i < hearts} />
          ))}
        </span>
      )}
      {state.gems.length > 0 && (
        <span role="img" aria-label={`${gems} of ${state.gems.length} gems`}>
          <Icon name="gem" /> {gems}/{state.gems.length}
        </span>
      )}
      {torches ? (
        <span class={torches.seconds < LOW_SECONDS ? 'clock warning' : 'clock'}>
          <Icon name="torch" /> {torches.seconds > 0 ? clockText(Math.ceil(torches.seconds)) : 'Dark'}
        </span>
      ) : (
        <Keys game={game} />
      )}
      {(isAiming(game) || (isTracing(game) && state.pins.length > 0)) && (
        <span role="img" aria-label={`${state.pins.length} of ${MAX_PINS} pins set`}>
          <Icon name="pin" /> {state.pins.length}/{MAX_PINS}
        </span>
      )}
      {level.maze.storeys > 1 && state.phase === 'run' && (
        <span>
          Storey {state.player.storey + 1}/{level.maze.storeys}
        </span>
      )}
      {state.player.hidden && <span>Hidden</span>}
    </div>
  );
}
