import { CHARMS } from '../../game/charms/charms.ts';
import { CREATURES } from '../../game/creatures/creatures.ts';
import { modeOf } from '../../game/modes/modes.ts';
import { MODES } from '../../game/modes/play.ts';
import type { Feature } from '../../game/rules/feature.ts';
import { counted, grouped } from '../../options/counts.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Journal } from '../storage/journal.ts';
import { WideMenu } from './menu.tsx';

interface Props {
  readonly journal: Journal;
  readonly bests: readonly { contest: string; points: number; labels: string }[];
  readonly streak: number;
  onDone(): void;
}

const DAILIES_SHOWN = 5;

/** Such as "Daily 2027-01-31" or "Custom: shape hex, size 9x9". */
function contestWords(contest: string): string {
  const [name, ...parts] = contest.split(/\.(?=[a-z]\w*=|\d{4}-)/);
  const mode = MODES.find((one) => one === name);
  const about = parts.map((part) => (/^\d{4}-/.test(part) ? part.slice(0, 10) : part.replace('=', ' '))).join(', ');
  return [mode ? modeOf({ mode }).name : name, about].filter(Boolean).join(': ');
}

function Collection({
  title,
  known,
  entries,
}: {
  title: string;
  known: readonly string[];
  entries: Record<string, Feature & { icon?: string }>;
}) {
  const found = Object.entries(entries).filter(([kind]) => known.includes(kind));
  return (
    <section>
      <h3>
        {title}: {found.length} of {Object.keys(entries).length}
      </h3>
      {found.map(([kind, { name, help, icon }]) => (
        <p key={kind}>
          <b>
            {icon && <Icon path={icon} />} {name}.
          </b>{' '}
          {help}
        </p>
      ))}
    </section>
  );
}

/** The player's runs and bests, and the charms and creatures that they have met. */
export function JournalScreen({ journal, bests, streak, onDone }: Props) {
  const isDated = ({ contest }: Props['bests'][number]) => /\.\d{4}-/.test(contest);
  const dailies = bests.filter(isDated).toSorted((a, b) => b.contest.localeCompare(a.contest));
  return (
    <WideMenu title="Journal" onDone={onDone}>
      <div class="columns journal">
        <section>
          <h3>Descents</h3>
          {journal.runs.length === 0 && <p class="aside">Finish a floor, and your run is written here.</p>}
          {journal.runs.map(({ id, date, seed, title, points, outcome }) => (
            <p key={id}>
              <b>{grouped(points)}</b> {outcome === 'won' ? 'Won' : outcome === 'lost' ? 'Lost' : 'Unfinished'} ·{' '}
              {title}
              <small class="aside">
                {date} · seed {seed}
              </small>
            </p>
          ))}
        </section>
        <section>
          <h3>Bests</h3>
          {streak > 0 && <p>Daily streak: {counted(streak, 'day')}</p>}
          {[...bests.filter((best) => !isDated(best)), ...dailies.slice(0, DAILIES_SHOWN)].map(
            ({ contest, points, labels }) => (
              <p key={contest}>
                <b>{grouped(points)}</b> {contestWords(contest)}
                {labels && <small class="aside">With {labels}</small>}
              </p>
            ),
          )}
        </section>
        <Collection title="Charms" known={journal.charms} entries={CHARMS} />
        <Collection title="Creatures" known={journal.creatures} entries={CREATURES} />
      </div>
    </WideMenu>
  );
}
