import { elapsed, type Game } from '../../game/game.ts';
import { ITEM_KINDS, ITEMS } from '../../game/items.ts';
import { bearingTo } from '../../game/pose.ts';
import { MAX_HEARTS, MAX_PINS } from '../../game/tuning.ts';
import { clockText } from '../../game/words/clock.ts';
import { currentHint } from '../../game/words/hints.ts';
import { promptsOf } from '../../game/words/prompt.ts';
import type { App } from '../app.ts';
import { isAiming } from '../input/controls.ts';
import type { Session } from '../session/session.ts';
import { ControlName } from './control-name.tsx';
import { HudButton } from './hud-button.tsx';
import { Icon } from './icon.tsx';
import { OverheadMap } from './overhead-map.tsx';
import { Steering } from './steering.tsx';

interface Props {
  readonly app: App;
  readonly session: Session;
}

/** A sound from closer than this has no direction. */
const BESIDE = 0.8;

function Tally({ game }: { game: Game }) {
  const { level, state } = game;
  const { hearts } = state.progress;
  const gems = state.gems.filter(({ status }) => status === 'taken').length;
  return (
    <div class="tally">
      <span class="clock" role="timer">
        {clockText(elapsed(game))}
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
      {level.key && (
        <span>
          <Icon name="key" /> {state.hasKey ? 'Key found' : 'Find the key'}
        </span>
      )}
      {isAiming(game) && (
        <span role="img" aria-label={`${state.pins.length} of ${MAX_PINS} pins set`}>
          <Icon name="pin" /> {state.pins.length}/{MAX_PINS}
        </span>
      )}
      {level.maze.storeys > 1 && (
        <span>
          Storey {state.player.storey + 1}/{level.maze.storeys}
        </span>
      )}
    </div>
  );
}

function Advice({ app, session }: Props) {
  const { game, commentary } = session;
  const { pose, stamina, winded } = game.state.player;
  const hint = currentHint(game);
  const dropping = game.state.phase === 'drop';
  return (
    <div class="advice">
      {app.settings.captions &&
        commentary.captions.map(({ text, event }) => (
          <p key={text} class="caption" aria-hidden="true">
            {Math.hypot(event.x - pose.x, event.y - pose.y) > BESIDE && (
              <span style={{ rotate: `${bearingTo(pose, event).toFixed(2)}rad` }}>
                <Icon name="arrow" />
              </span>
            )}
            {text}
          </p>
        ))}
      <div aria-live="polite">
        {hint && (
          <p key={hint.id} class="hint">
            {hint.action && <ControlName app={app} asked={hint.action} />} {hint.text}
          </p>
        )}
        {[
          ...promptsOf(game),
          ...(dropping && hint?.action !== 'jump' ? [{ action: 'jump', text: 'Dive' } as const] : []),
        ].map(({ action, text }) => (
          <p key={text} class="prompt">
            <ControlName app={app} asked={action} /> {text}
          </p>
        ))}
      </div>
      {stamina < 1 && (
        <div class={winded ? 'stamina winded' : 'stamina'}>
          <div style={{ scale: `${stamina.toFixed(2)} 1` }} />
        </div>
      )}
    </div>
  );
}

/** What lies over the picture during play. It is drawn every frame. */
export function Hud({ app, session }: Props) {
  const { game, commentary } = session;
  const { director } = app;
  const { controls } = director;
  const { state } = game;
  if (!session.underway) return null;
  return (
    <>
      <div class="veil" style={{ opacity: state.player.caught ?? 0 }} />
      {controls.showsMap && state.phase === 'run' && <OverheadMap game={game} />}
      <Steering controls={controls} game={game} />
      <Tally game={game} />
      {state.phase === 'drop' && <p class="banner">{game.level.title}</p>}
      <div class="tools">
        {director.offersHeadset && (
          <HudButton app={app} label="Enter the headset" onPress={() => director.enterHeadset()}>
            <Icon name="headset" />
          </HudButton>
        )}
        <HudButton app={app} label="Map" onPress={() => controls.toggleMap()}>
          <Icon name="map" />
        </HudButton>
        <HudButton app={app} label="Pause" onPress={() => director.pause()}>
          <Icon name="pause" />
        </HudButton>
      </div>
      <Advice app={app} session={session} />
      <div class="belt">
        {ITEM_KINDS.filter((item) => state.progress.items[item] > 0).map((item) => (
          <HudButton
            key={item}
            app={app}
            label={`${ITEMS[item].name}, ${state.progress.items[item]} left`}
            onPress={() => controls.press(item)}
            atOnce
          >
            <ControlName app={app} asked={item} />
            <Icon name={item} /> {state.progress.items[item]}
          </HudButton>
        ))}
        {controls.device === 'touch' &&
          (['use', 'jump'] as const).map((action) => (
            <HudButton
              key={action}
              app={app}
              label={action === 'use' ? 'Use' : 'Jump'}
              onPress={() => controls.press(action)}
              atOnce
            >
              <b>{action === 'use' ? 'Use' : 'Jump'}</b>
            </HudButton>
          ))}
      </div>
      <div class="spoken" role="status">
        <p key={commentary.spoken.count}>{commentary.spoken.text}</p>
      </div>
    </>
  );
}
