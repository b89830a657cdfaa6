import { elapsed, type Game } from '../../game/game.ts';
import { ITEM_KINDS, ITEMS } from '../../game/items.ts';
import { bearingTo } from '../../game/pose.ts';
import { MAX_HEARTS, MAX_PINS } from '../../game/tuning.ts';
import { clockText } from '../../game/words/clock.ts';
import { currentHint } from '../../game/words/hints.ts';
import { promptsOf } from '../../game/words/prompt.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Bindings } from '../input/bindings.ts';
import { type Controls, isAiming } from '../input/controls.ts';
import type { Caption } from '../session/commentary.ts';
import { ControlName } from './control-name.tsx';
import { HudButton } from './hud-button.tsx';
import { OverheadMap } from './overhead-map.tsx';
import { type PointerState, Steering } from './steering.tsx';

interface Props {
  readonly game: Game;
  readonly controls: PointerState & Pick<Controls, 'showsMap' | 'toggleMap' | 'press'>;
  readonly keys: Bindings;
  readonly captions: readonly Caption[];
  /** The latest sentences for a screen reader. A new count has the same words read again. */
  readonly spoken: { readonly text: string; readonly count: number };
  onPause(): void;
  onEnterHeadset?(): void;
  /** Called when any of the HUD's buttons has been clicked. */
  onButtonClick(): void;
}

/** A sound from closer than this has no direction. */
const BESIDE = 0.8;

function Counters({ game }: { game: Game }) {
  const { level, state } = game;
  const { hearts } = state.progress;
  const gems = state.gems.filter(({ status }) => status === 'taken').length;
  return (
    <div class="counters">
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

function Advice({ game, captions, keys, controls: { device } }: Props) {
  const { pose, stamina, winded } = game.state.player;
  const hint = currentHint(game);
  const dropping = game.state.phase === 'drop';
  return (
    <div class="advice">
      {captions.map(({ text, event }) => (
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
            {hint.action && <ControlName device={device} keys={keys} action={hint.action} />} {hint.text}
          </p>
        )}
        {[
          ...promptsOf(game),
          ...(dropping && hint?.action !== 'jump' ? [{ action: 'jump', text: 'Dive' } as const] : []),
        ].map(({ action, text }) => (
          <p key={text} class="prompt">
            <ControlName device={device} keys={keys} action={action} /> {text}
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

/** The clock, hints and buttons over the picture during play. It is drawn every frame. */
export function Hud(props: Props) {
  const { game, controls, keys, spoken, onPause, onEnterHeadset, onButtonClick } = props;
  const { device } = controls;
  const { state } = game;
  return (
    <>
      <div class="veil" style={{ opacity: state.player.caught ?? 0 }} />
      {controls.showsMap && state.phase === 'run' && <OverheadMap game={game} />}
      <Steering controls={controls} game={game} />
      <Counters game={game} />
      {state.phase === 'drop' && <p class="banner">{game.level.title}</p>}
      <div class="tools">
        {onEnterHeadset && (
          <HudButton onClick={onButtonClick} label="Enter the headset" onPress={onEnterHeadset}>
            <Icon name="headset" />
          </HudButton>
        )}
        <HudButton onClick={onButtonClick} label="Map" onPress={() => controls.toggleMap()}>
          <Icon name="map" />
        </HudButton>
        <HudButton onClick={onButtonClick} label="Pause" onPress={onPause}>
          <Icon name="pause" />
        </HudButton>
      </div>
      <Advice {...props} />
      <div class="belt">
        {ITEM_KINDS.filter((item) => state.progress.items[item] > 0).map((item) => (
          <HudButton key={item} onClick={onButtonClick} onPress={() => controls.press(item)} atOnce>
            <span class="spoken">{`${ITEMS[item].name}, ${state.progress.items[item]} left`}</span>
            <ControlName device={device} keys={keys} action={item} />
            <Icon name={item} /> <span aria-hidden="true">{state.progress.items[item]}</span>
          </HudButton>
        ))}
        {device === 'touch' &&
          (['use', 'jump'] as const).map((action) => (
            <HudButton
              key={action}
              onClick={onButtonClick}
              label={action === 'use' ? 'Use' : 'Jump'}
              onPress={() => controls.press(action)}
              atOnce
            >
              <b>{action === 'use' ? 'Use' : 'Jump'}</b>
            </HudButton>
          ))}
      </div>
      <div class="spoken" role="status">
        <p key={spoken.count}>{spoken.text}</p>
      </div>
    </>
  );
}
