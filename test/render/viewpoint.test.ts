import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { buildLevel } from '../../src/game/level/build-level.ts';
import { settlePlay } from '../../src/game/modes/settle.ts';
import { startGame } from '../../src/game/rules/start.ts';
import { groundUnder, placeCamera } from '../../src/render/camera.ts';
import { StoreyLayout } from '../../src/render/storey-layout.ts';
import { viewpointOf } from '../../src/render/viewpoint.ts';

describe.each([
  [{ width: 3, height: 3 }, 16 / 9],
  [{ width: 90, height: 6 }, 16 / 9],
  [{ width: 20, height: 20 }, 390 / 844],
  [{ shape: 'polar', rings: 5, storeys: 3 }, 16 / 9],
  [{ width: 900, height: 700 }, 4 / 3],
])('the drop over %j', (options, aspect) => {
  const { level, state } = startGame(buildLevel(settlePlay({ mode: 'custom', seed: 1, ...options })));
  const { maze } = level;
  const layout = new StoreyLayout(maze);
  const camera = new PerspectiveCamera(50, aspect);
  const viewAt = (drop, still = false) => {
    const frame = { state: { ...state, look: { ...state.look, fall: drop } }, blend: 1, time: 0 };
    const view = viewpointOf(frame, level, layout, { aspect, slope: 0.6, still });
    placeCamera(camera, view, layout.roof, frame);
    return view;
  };
  const inPicture = (cell, rise) => {
    const { x, y, z } = layout.place(layout.floorOf(cell));
    return new Vector3(x, z + rise, y).project(camera);
  };
  const samples = [0, maze.width - 1, maze.cellCount >> 1, maze.cellCount - maze.width, maze.cellCount - 1];

  test('shows the whole maze at first', () => {
    viewAt(0.15);
    for (const cell of samples) expect(Math.max(...inPicture(cell, 0).toArray().map(Math.abs))).toBeLessThan(1);
  });

  test("closes in with no jump, and ends in the player's eyes", () => {
    const views = Array.from({ length: 1001 }, (_, i) => viewAt(i / 1000));
    for (const [i, view] of views.slice(1).entries()) {
      const last = views[i];
      expect(Math.hypot(view.x - last.x, view.y - last.y, view.z - last.z)).toBeLessThan(0.1 * last.z);
      expect(Math.abs(Math.sin(view.heading - last.heading)) + Math.abs(view.pitch - last.pitch)).toBeLessThan(0.1);
    }
    expect(views.at(-1)).toMatchObject({ ...level.landing, z: level.landing.z + 0.5 });
  });

  test('is still under reduced motion', () => {
    expect(viewAt(0.95, true)).toEqual(viewAt(0, true));
  });

  test('puts a pin in the cell under the pointer', () => {
    viewAt(0.15);
    for (const cell of samples) {
      const { x, y } = inPicture(cell, 0.7);
      const pin = groundUnder(camera, layout, x, y);
      expect(maze.grid.locate(pin.x, pin.y, pin.storey)).toBe(cell);
    }
  });
});
