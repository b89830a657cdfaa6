// The numbers of play. Distances are in cells, times in seconds and angles in radians.

export const TICKS_PER_SECOND = 60;
export const TICK = 1 / TICKS_PER_SECOND;
export const MAX_HEARTS = 3;
export const MAX_PINS = 3;

export const PLAYER = {
  radius: 0.18,
  /** The margin of the Classic game, in which walls bounce. */
  bounceRadius: 1 / 16,
  walkSpeed: 1.8,
  runSpeed: 3.2,
  /** Backward speed as a share of forward. */
  reverse: 1 / 3,
  /** A `walk` axis past this is a run. */
  runAxis: 1.5,
  turnSpeed: 2.4,
  steepestPitch: 1.45,

  restSeconds: 7,
  /** The stamina at which a winded player can run again. */
  secondWind: 0.35,
  stride: 0.85,
  bounceSeconds: 0.2,
  climbSeconds: 1.1,
  /** A step takes this long where nothing is gained by speed, and otherwise as long as walking it. */
  stepSeconds: 0.24,
  turnSeconds: 0.16,
  caughtSeconds: 2.2,
  lookBackSeconds: 0.22,
  sight: 10,
  sightInTheDark: 1.5,
} as const;

/** A hop rises 0.42, and a pad throws the player 3.2 high with time to look around. */
export const FLIGHTS = {
  hop: { rise: 2.6, gravity: 8 },
  spring: { rise: 4.4, gravity: 3 },
} as const;

export const LOOK = {
  riseSeconds: 1.1,
  /** From a look that waits, and from a parachute that falls by itself. */
  diveSeconds: 1.7,
  shortDiveSeconds: 1.2,
  mostHeld: 2,
} as const;
export const DOOR_SECONDS = { plain: 0.35, locked: 0.5, secret: 0.8 } as const;
/** The most cells that a creature thinks about, which bounds a tick's work in a maze of any size. */
export const THOUGHT_CELLS = 1200;

/** How many cells each noise carries along corridors. */
export const NOISE = { run: 9, gem: 12, key: 16, door: 4, touchDown: 3, landing: 14, pebble: 22, bell: 60 } as const;
/** How many cells of a noise's range a shut door takes. */
export const DOOR_MUFFLES = 6;

/** `time` and `route` are what par and the shortest route earn. `dive` is for giving up the whole of a timed drop. */
export const POINTS = { exit: 1000, time: 1000, route: 1000, gem: 250, secret: 200, dive: 400 } as const;
/** Where the look waits, more of the score is for what the look is good for. */
export const FLOOR_POINTS = { ...POINTS, exit: 500, time: 1500, route: 1500 } as const;
/** The route medal allows this multiple of the shortest route. */
export const ROUTE_MEDAL = 1.25;
