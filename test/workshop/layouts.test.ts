import { expect, test } from 'vitest';
import { commandOf } from '../../src/workshop/model/commands.ts';
import { reasonAgainst, recipeOf } from '../../src/workshop/model/design.ts';

const fields = { seed: '1', slots: '2x2', exact: 'true', width: '40', minRoom: '4', loops: '0.5' };

test("another layout's fields lie idle, and stand in no layout's way", () => {
  const design = { kind: 'dungeon', fields: { ...fields, slots: '3x3' } };
  expect(recipeOf(design).options).toEqual({ seed: '1', slots: [3, 3], exact: true });
  expect(reasonAgainst(design, { fields: { layout: 'caves' } })).toBeUndefined();
  const caves = recipeOf({ kind: 'dungeon', fields: { ...fields, layout: 'caves' } });
  expect(commandOf(caves, { name: 'a.json', options: {} })).toBe(
    'npx mazewright dungeon --seed 1 --width 40 --min-room 4 --loops 0.5 --layout caves -o a.json',
  );
});
