import type { Floor } from '../floors/floor.ts';
import type { Rules } from '../level/level.ts';
import type { Feature } from '../rules/feature.ts';

/** What makes one floor unlike another of the same look. */
export interface TwistDefinition extends Feature {
  readonly rules?: Partial<Rules>;
  /** How it changes the floor before that is laid out. */
  floor?(floor: Floor): Partial<Floor>;
  /** Whether it can be put on a floor. By default it can. */
  suits?(floor: Floor): boolean;
  /** From 1 to 3. Of two cards, the harsher has the better reward. */
  readonly harshness: number;
}
