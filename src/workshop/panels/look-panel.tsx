import { LOOK_OPTIONS } from '../../formats/drawing/look.ts';
import { withField } from '../model/design.ts';
import { fieldsFor, reasonAgainstLook } from '../model/output.ts';
import type { WorkshopState } from '../model/state.ts';
import { OptionField } from './option-field.tsx';

/** How the maze is drawn, in the preview and in every picture or PDF. */
export function LookPanel({ state }: { state: WorkshopState }) {
  const { maze, output } = state;
  const used = fieldsFor(maze, output);
  return (
    <section aria-labelledby="look-heading">
      <h2 id="look-heading">Look</h2>
      <div class="options">
        {Object.entries(LOOK_OPTIONS).map(([name, option]) => {
          // Black and white sets the colours aside, and so is never ruled out by them.
          const against = (text: string) =>
            maze && name !== 'blackAndWhite' ? reasonAgainstLook(maze, withField(used, name, text)) : undefined;
          return (
            <OptionField
              key={name}
              name={name}
              option={option}
              text={option.kind === 'choice' ? used[name] : output[name]}
              fault={
                option.kind !== 'choice' && output[name] && !used.blackAndWhite && maze?.walls === 'thin'
                  ? against(output[name])
                  : undefined
              }
              reasonAgainst={against}
              onInput={(text) => state.setOutput(name, text)}
            />
          );
        })}
      </div>
    </section>
  );
}
