import type { ComponentChildren } from 'preact';
import { ITEMS } from '../../game/items/items.ts';
import { isDoused, lookPrice } from '../../game/look/embers.ts';
import { lookSecondsLeft } from '../../game/look/look.ts';
import type { Game } from '../../game/rules/game.ts';
import { ITEM_KINDS } from '../../game/rules/kinds.ts';
import { LOOK } from '../../game/rules/tuning.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Action, Bindings } from '../input/bindings.ts';
import type { DeviceName } from '../input/device.ts';
import { ControlName } from './control-name.tsx';
import { HudButton } from './hud-button.tsx';

interface Props {
  readonly game: Game;
  readonly device: DeviceName;
  readonly keys: Bindings;
  onPress(action: Action): void;
  onClick(): void;
}

/** The buttons at the foot of the picture: in the air Dive, and on the ground a look, the items and those for touch. */
export function ActionButtons({ game, device, keys, onPress, onClick }: Props) {
  const { state } = game;
  const button = (action: Action, words: string, content: ComponentChildren) => (
    <HudButton key={action} onClick={onClick} onPress={() => onPress(action)} atOnce>
      <span class="spoken">{words}</span>
      {device !== 'touch' && <ControlName device={device} keys={keys} action={action} />}
      <span class="face" aria-hidden="true">
        {content}
      </span>
    </HudButton>
  );
  if (state.phase === 'drop') {
    const seconds = lookSecondsLeft(game);
    const words = seconds === null ? 'Dive' : `Dive ${Math.ceil(seconds)}`;
    return (
      <div class="action-buttons diving">{!state.look.diving && button('jump', 'Dive', <strong>{words}</strong>)}</div>
    );
  }

  const price = isDoused(game.level.rules, state.keysTaken) ? 0 : lookPrice(game);
  const embers = state.looks === LOOK.mostHeld ? 1 : state.embers / price;
  const look = (
    <span class={state.looks > 0 ? 'look ready' : 'look'} style={{ '--embers': `${Math.round(100 * embers)}%` }}>
      <Icon name="eye" /> Look {state.looks > 0 && `×${state.looks}`}
    </span>
  );
  const { items } = state.progress;
  return (
    <div class="action-buttons">
      {ITEM_KINDS.filter((item) => items[item] > 0).map((item) =>
        button(item, `${ITEMS[item].name}, ${items[item]} left`, [
          <Icon key="icon" path={ITEMS[item].icon} />,
          items[item],
        ]),
      )}
      {price > 0 && button('look', `Look again: ${state.looks} held, and ${state.embers} of ${price} embers`, look)}
      {device === 'touch' && [button('use', 'Use', <b>Use</b>), button('jump', 'Jump', <b>Jump</b>)]}
    </div>
  );
}
