import { bearingTo, distanceBetween } from '../../game/level/pose.ts';
import type { Game } from '../../game/rules/game.ts';
import type { Ghost } from '../../game/save/ghost.ts';
import { raceWords } from '../../game/text/daily-result.ts';
import { currentHint } from '../../game/text/hints.ts';
import { promptsOf } from '../../game/text/prompts.ts';
import { TWISTS } from '../../game/twists/twists.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Bindings } from '../input/bindings.ts';
import type { Controls } from '../input/controls.ts';
import type { Caption } from '../session/commentary.ts';
import { ActionButtons } from './action-buttons.tsx';
import { ControlName } from './control-name.tsx';
import { Counters } from './counters.tsx';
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
  /** The ghost that is being raced. */
  readonly ghost?: Ghost;
  onPause(): void;
  onEnterHeadset?(): void;
  /** Called when any of the HUD's buttons has been clicked. */
  onButtonClick(): void;
}

/** A sound from closer than this has no direction. */
const BESIDE = 0.8;

/** While the player is held, the picture stays clear for this share of the time, so that they see what has them. */
const CLEAR_WHILE_CAUGHT = 0.65;

/** What sets this floor apart, for as long as its first look lasts. */
function briefing({ game: { level, state }, ghost }: Props): string[] {
  if (state.phase !== 'drop' || state.look.number > 0) return [];
  const twist = level.twist && TWISTS[level.twist];
  return [...(ghost ? [raceWords(ghost)] : []), ...(twist ? [`${twist.name}. ${twist.help}`] : [])];
}

function Advice(props: Props) {
  const {
    game,
    captions,
    keys,
    controls: { device },
  } = props;
  const { pose, stamina, winded } = game.state.player;
  // Hints would cover the creature that holds the player.
  const held = game.state.player.caught !== null;
  const hint = !held && currentHint(game);
  const dropping = game.state.phase === 'drop';
  return (
    <div class={dropping ? 'advice aloft' : 'advice'}>
      {(dropping ? [] : captions.slice(held ? -1 : 0)).map(({ text, event }) => (
        <p key={text} class="caption" aria-hidden="true">
          {distanceBetween(event, pose) > BESIDE && (
            <span style={{ rotate: `${bearingTo(pose, event.heard?.from ?? event).toFixed(2)}rad` }}>
              <Icon name="arrow" />
            </span>
          )}
          {text}
        </p>
      ))}
      {briefing(props).map((text) => (
        <p key={text} class="briefing">
          {text}
        </p>
      ))}
      <div aria-live="polite">
        {hint && (
          <p key={hint.id} class="hint">
            {hint.action && !(dropping && hint.action === 'jump') && (
              <ControlName device={device} keys={keys} action={hint.action} />
            )}{' '}
            {hint.text}
          </p>
        )}
        {promptsOf(game).map(({ action, text }) => (
          <p key={text} class="prompt">
            <ControlName device={device} keys={keys} action={action} /> {text}
          </p>
        ))}
      </div>
      {stamina < 1 && !dropping && (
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
      <div
        class="veil"
        style={{ opacity: Math.max(0, ((state.player.caught ?? 0) - CLEAR_WHILE_CAUGHT) / (1 - CLEAR_WHILE_CAUGHT)) }}
      />
      {controls.showsMap && state.phase === 'run' && <OverheadMap game={game} />}
      <Steering controls={controls} game={game} />
      <Counters game={game} secondsToBeat={props.ghost?.seconds} />
      {state.phase === 'drop' && state.look.number === 0 && <p class="banner">{game.level.title}</p>}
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
      <ActionButtons
        game={game}
        device={device}
        keys={keys}
        onPress={(action) => controls.press(action)}
        onClick={onButtonClick}
      />
      <div class="spoken" role="status">
        <p key={spoken.count}>{spoken.text}</p>
      </div>
    </>
  );
}
