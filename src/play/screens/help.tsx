import { ACTION_LABELS, ACTION_NAMES, type Bindings, keyNames } from '../input/bindings.ts';
import { buttonName } from '../input/gamepad.ts';
import { WideMenu } from './menu.tsx';

export function Help({ keys, onDone }: { keys: Bindings; onDone(): void }) {
  return (
    <WideMenu title="How to play" onDone={onDone}>
      <div class="columns">
        <section>
          <h3>Look</h3>
          <p>
            The parachute waits, and the clock runs at half speed. Drag or use the walking keys to trace your way: it
            glows on the ground for eight seconds after you dive. Click to set up to three pins, which become beams of
            light.
          </p>
          <h3>Run</h3>
          <p>
            Reach the exit, by way of any key. Bare floor means that you have been there, and the embers that you gather
            earn another look. Gems lie in dead ends.
          </p>
          <h3>Listen</h3>
          <p>
            The Hunter hears running, gems and landings. Take a loop around it, or step into an arched alcove unseen and
            let it pass. It roars before it charges, and is faster than a walk but slower than a run.
          </p>
          <h3>Mouse and touch</h3>
          <p>
            Click to look with the mouse. In Classic it is a joystick: hold it away from the centre. By touch, drag on
            the left to move and on the right to look.
          </p>
          <h3>With a screen reader</h3>
          <p>
            Choose step movement in the settings. A look is then the route in words, each junction is read out, and the
            world can wait for you.
          </p>
        </section>
        <table>
          <thead>
            <tr>
              <th>Action</th>
              <th>Keys</th>
              <th>Gamepad</th>
            </tr>
          </thead>
          <tbody>
            {ACTION_NAMES.map((action) => (
              <tr key={action}>
                <td>{ACTION_LABELS[action]}</td>
                <td>
                  {keyNames(keys, action).map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </td>
                <td>{buttonName(action) ?? 'Sticks'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </WideMenu>
  );
}
