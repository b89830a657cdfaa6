import { grouped } from '../../options/counts.ts';
import type { Analysis } from '../../solve/analyze.ts';
import { labelOf } from './words.ts';

const SHOWN = [
  'solutionLength',
  'decisions',
  'deadEnds',
  'junctions',
  'loops',
  'openCells',
  'reachableCells',
  'regions',
  'furthest',
  'walkerSteps',
] as const satisfies readonly (keyof Analysis)[];

/** The figures from `analyze`. */
export function Figures({ analysis }: { analysis: Analysis | undefined }) {
  return (
    <section aria-labelledby="figures-heading">
      <h2 id="figures-heading">Figures</h2>
      <dl class="figures">
        {SHOWN.map((name) => {
          const value = analysis?.[name];
          return (
            <div key={name}>
              <dt>{name === 'reachableCells' ? 'Reachable' : labelOf(name)}</dt>
              <dd data-figure={name}>{typeof value === 'number' ? grouped(value) : '–'}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
