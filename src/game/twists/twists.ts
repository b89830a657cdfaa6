import * as v from 'valibot';
import { whole } from '../../formats/whole-numbers.ts';
import type { Floor } from '../floors/floor.ts';
import type { TwistKind } from '../rules/kinds.ts';
import { swapPortcullises } from '../rules/portcullises.ts';
import { TICK } from '../rules/tuning.ts';
import type { TwistDefinition } from './definition.ts';
import { FINALE } from './finale.ts';

const hasThinWalls = ({ source }: Floor) => 'maze' in source && source.maze.walls !== 'block';
const isFlat = ({ source }: Floor) => !('maze' in source && source.maze.storeys);

declare module '../state.ts' {
  interface AddedState {
    /** The tick at which the bell last tolled. */
    tolledAt: number;
  }
}

const TOLL_SECONDS = 9;

export const TWISTS: Record<TwistKind, TwistDefinition> = {
  fog: { name: 'Fog', help: 'A third of every look is hidden.', harshness: 2, rules: { fog: true }, suits: isFlat },
  glance: { name: 'A glance', help: 'A look lasts ten seconds.', harshness: 2, rules: { lookSeconds: 10 } },
  'lights-out': {
    name: 'Lights out',
    help: 'The lights go out behind you. Neither you nor the Hunter sees far there.',
    harshness: 1,
    rules: { lightsOut: true },
  },
  gates: {
    name: 'Bell gates',
    help: 'The square gates and the round gates swap at each toll of a bell.',
    harshness: 1,
    floor: ({ loops = 0 }) => ({ portcullises: 4, loops: loops - 2 }),
    suits: hasThinWalls,
    fields: () => ({ tolledAt: v.optional(whole, 0) }),
    tick(game) {
      const { state } = game;
      if ((state.ticks - state.tolledAt) * TICK >= TOLL_SECONDS && swapPortcullises(game)) state.tolledAt = state.ticks;
    },
    captions: { toll: 'A bell tolls, and the gates swap' },
  },
  'two-keys': {
    name: 'Two keys',
    help: 'The exit is sealed until you hold both keys, and no light leads to any of them.',
    harshness: 2,
    // Its legs are so short that a beam would be as good as a look.
    rules: { beams: false },
    // Each key lies in a dead end, where a Hunter at the heels is hard to get past.
    floor: ({ pressure = 0 }) => ({ keys: 2, pressure: pressure * 0.5 }),
    suits: hasThinWalls,
  },
  'two-hunters': {
    name: 'Two Hunters',
    help: 'A second Hunter roams this floor.',
    harshness: 3,
    floor: ({ creatures = [] }) => ({ creatures: [...creatures, 'hunter'] }),
  },
  'no-beam': {
    name: 'No beam',
    help: 'No light marks the exit from the ground.',
    harshness: 1,
    rules: { beams: false },
  },
  'false-exit': {
    name: 'A restless exit',
    help: 'When you reach the exit, it moves once, to the hollow star.',
    harshness: 2,
    floor: () => ({ keys: 1, decoy: true }),
    suits: hasThinWalls,
    captions: { 'exit-moves': 'The exit has moved' },
  },
  finale: FINALE,
};
