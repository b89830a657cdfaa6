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
  runSeconds: 5,
  restSeconds: 7,
  /** The stamina at which a winded player can run again. */
  secondWind: 0.35,
  stride: 0.85,
  bounceSeconds: 0.2,
  climbSeconds: 1.1,
  /** A step takes this long where nothing is gained by speed, and otherwise as long as walking it. */
  stepSeconds: 0.24,
  turnSeconds: 0.16,
  caughtSeconds: 1.4,
  sight: 10,
  sightInTheDark: 1.5,
} as const;

/** A hop rises 0.42, and a pad throws the player 3.2 high with time to look around. */
export const FLIGHTS = {
  hop: { rise: 2.6, gravity: 8 },
  spring: { rise: 4.4, gravity: 3 },
} as const;

export const DIVE_SECONDS = 1.2;
export const UPDRAFT_SECONDS = 6;
export const DOOR_SECONDS = { plain: 0.35, locked: 0.5, secret: 0.8 } as const;
export const THREAD_CELLS = 10;

/** How many cells each noise carries along corridors. */
export const NOISE = { run: 9, gem: 16, key: 16, door: 4, landing: 3, pebble: 22, bell: 60 } as const;
/** How many cells of a noise's range a shut door takes. */
export const DOOR_MUFFLES = 6;

export const HUNTER = {
  roamSpeed: 1.1,
  followSpeed: 1.7,
  chaseSpeed: 2.5,
  sight: 7,
  sightInTheDark: 3,
  /** To each side of straight ahead. */
  viewAngle: 1.6,
  /** It notices a player this near, even behind it or while it sleeps. */
  feels: 1.3,
  grasp: 0.4,
  sleepSeconds: 10,
  roarSeconds: 1,
  /** After so long a chase it needs `blownSeconds` in which it notices nothing. */
  chaseSeconds: 7,
  blownSeconds: 2.5,
  searchSeconds: 6,
  searchRange: 3,
  /** The fewest steps from the start to its lair. */
  lairDistance: 16,
} as const;

/** After ringing it stays calm long enough for the Hunter to come and go, so that the player can then slip by. */
export const WARDEN = { speed: 0.9, sight: 4.5, viewAngle: 0.8, ringSeconds: 2, calmSeconds: 50 } as const;

export const RAT = {
  sniffSpeed: 0.5,
  fleeSpeed: 2.4,
  /** It bolts with the gem when the player comes within this many steps. */
  wariness: 4,
  /** It cannot be caught for so long after bolting, which lets it out of a dead end. */
  slipperySeconds: 2.5,
  grasp: 0.7,
} as const;

/** `time` and `route` are what par and the shortest route earn. `dive` is for giving up the whole drop. */
export const POINTS = { exit: 1000, time: 1000, route: 1000, gem: 250, secret: 200, dive: 400 } as const;
/** The route medal allows this multiple of the shortest route. */
export const ROUTE_MEDAL = 1.25;
