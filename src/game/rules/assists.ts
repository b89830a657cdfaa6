/** Settings that change the rules. They may change at any tick. */
export interface Assists {
  readonly creaturesOff: boolean;
  readonly fullMap: boolean;
  /** The game's speed, where 1 is usual. */
  readonly speed: number;
  /** For reduced motion: the player slides along every wall. */
  readonly noBounce: boolean;
  readonly steps: boolean;
  /** The clock and the creatures move only while the player does. */
  readonly worldWaits: boolean;
}

export const NO_ASSISTS: Assists = {
  creaturesOff: false,
  fullMap: false,
  speed: 1,
  noBounce: false,
  steps: false,
  worldWaits: false,
};

export const ASSIST_NAMES = ['creaturesOff', 'fullMap', 'speed', 'noBounce', 'steps', 'worldWaits'] as const;
export type Assist = (typeof ASSIST_NAMES)[number];
