import type { ThemeName } from '../../game/modes/play.ts';
import type { CardWords } from '../../game/text/card-words.ts';
import { Icon } from '../../ui/icon.tsx';
import { Button } from './menu.tsx';

interface Props {
  readonly cards: readonly CardWords[];
  onChoose(index: number): void;
}

/** A piece of maze in the manner of each look, as an SVG path in a box of 72 by 30. */
const SKETCHES: Partial<Record<ThemeName, string>> = {
  keep: 'M3 4h18v8h9v4h-9v10H3ZM30 12V5h14v17H30v-6M44 11h9V3h16v14H57v10H44v-5',
  hive: 'm4 9 7-5 7 5v9l-7 5-7-5m14-9 7-5 7 5m0 9-7 5-7-5m14 0 7 5 7-5V9l-7-5m7 5 7-5 7 5v9l-7 5m7-5 7 5M32 9v9',
  bridges: 'M2 27h10a20 14 0 0 1 40 0h10M2 16Q32 0 62 16M12 12v7m13-10v5m14-5v5m13-2v7',
  ramparts: 'M2 27V9h6v5h6V9h6v5h6V9h6v18m0-7h12m0 7V3h6v5h7V3h6v5h7v19',
  tower: 'M18 3a12 12 0 1 1-8 3M18 9a6 6 0 1 0 6 6M54 3a12 12 0 1 0 8 3M54 21a6 6 0 1 1 6-6M32 12h8m-8 6h8',
  caves: 'M3 17 8 6l12-2 6 8 9 1 5-9 14 1 4 7 11 2-3 11-15 2-8-8-14 0-7 8-13-2Z',
  night: 'M30 27H8V3h56v24H42M16 27V10h16m8 0h16v11H24m12-7 3 3-3 3-3-3Z',
};
const CORRIDORS = 'M14 3h55v24H58M3 3v24h44V11H25v8h11M14 3v16m44-8v8';

/** The two cards of a review. Where both lead to the same floor, that is said once, above them. */
export function Cards({ cards, onChoose }: Props) {
  const [first, second] = cards;
  const alike = first.theme === second.theme;
  return (
    <>
      <h3>{alike ? `Next: ${first.floor.name}. Take one` : 'Choose your next floor'}</h3>
      {alike && <p class="aside">{(first.twist ?? first.floor).help}</p>}
      <div class="row offer">
        {cards.map(({ theme, floor, twist, reward }, i) => (
          <Button key={reward.name} first={i === 0} onClick={() => onChoose(i)}>
            {!alike && (
              <span class="floor" data-theme={theme}>
                <svg viewBox="0 0 72 30" aria-hidden="true">
                  <path d={SKETCHES[theme] ?? CORRIDORS} />
                </svg>
                <b>{floor.name}</b>
              </span>
            )}
            {!alike && twist && (
              <small>
                <em>{twist.name}.</em> {twist.help}
              </small>
            )}
            <span class="reward">
              <b>
                <Icon name={reward.icon ? undefined : 'heart'} path={reward.icon} /> {reward.name}
              </b>
              <small>
                {reward.kind === 'Charm' && <em>Charm.</em>} {reward.help}
              </small>
            </span>
          </Button>
        ))}
      </div>
    </>
  );
}
