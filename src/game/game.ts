import { OPEN } from '../maze/maze.ts';
import { randomStream } from '../random/seed.ts';
import type { Scene } from '../space/collision/sweep.ts';
import { STOREY_HEIGHT } from '../space/dimensions.ts';
import { ASSIST_LABELS, type Assists, NO_ASSISTS } from './assists.ts';
import type { EventType, GameEvent } from './events.ts';
import { ITEMS } from './items.ts';
import type { Lair, Level, Spot } from './level.ts';
import { modeOf } from './modes/modes.ts';
import { LAST_FLOOR } from './modes/play.ts';
import type { Play } from './options.ts';
import { poseAt } from './pose.ts';
import type { Creature, GameState, Player, Progress } from './state.ts';
import { Terrain } from './terrain.ts';
import { newTrail } from './trail.ts';
import { TICK } from './tuning.ts';

/** A level being played. */
export interface Game {
  readonly level: Level;
  readonly state: GameState;
  /** May be replaced at any time. */
  assists: Assists;
  readonly terrain: Terrain;
  readonly scene: Scene;
  /** Those of the latest tick. */
  events: GameEvent[];
}

/** A door lets bodies, sight and sound through once it is this far open. */
const AJAR = 0.6;
const FIRST_MOODS = { hunter: 'sleeping', warden: 'patrolling', rat: 'sniffing' } as const;

/** A game at any point of its play, such as a save's. */
export function resumeGame(level: Level, state: GameState, assists = NO_ASSISTS): Game {
  const terrain = new Terrain(level);
  const scene = { obstacles: terrain.obstacles, isDoorOpen: (cell: number) => doorOpenness(state, cell) >= AJAR };
  return { level, state, assists, terrain, scene, events: [] };
}

export function playerAtLanding({ maze, landing }: Level): Player {
  const storey = Math.round(landing.z / STOREY_HEIGHT);
  const cell = maze.grid.locate(landing.x, landing.y, storey);
  return {
    pose: { ...landing },
    previous: { ...landing },
    cell: maze.fill[cell] === OPEN ? cell : -1,
    storey,
    stamina: 1,
    winded: false,
    running: false,
    rise: 0,
    flight: null,
    bounce: null,
    glide: null,
    queued: null,
    stride: 0,
    caught: null,
  };
}

export function creatureAt(lair: Lair): Creature {
  const { kind, cell } = lair;
  const pose = poseAt(lair);
  return {
    kind,
    mood: FIRST_MOODS[kind],
    seconds: 0,
    pose,
    previous: { ...pose },
    cell,
    path: [],
    travelled: 0,
    gem: null,
  };
}

function freshState(level: Level, progress: Progress, assists: Assists): GameState {
  if (level.gift) progress.items[level.gift] += ITEMS[level.gift].uses;
  return {
    phase: 'drop',
    phaseSeconds: 0,
    ticks: 0,
    drop: 0,
    dive: null,
    updraft: null,
    player: playerAtLanding(level),
    progress,
    hasKey: false,
    gems: level.gems.map((place) => ({ ...place, status: 'loose' })),
    creatures: assists.creaturesOff ? [] : level.lairs.map(creatureAt),
    doors: new Map(),
    swinging: [],
    secrets: 0,
    timesCaught: 0,
    pins: [],
    chalk: [],
    pebbles: [],
    thread: [],
    seen: new Set(),
    route: [],
    trail: newTrail(level.landing),
    review: null,
    leaving: false,
    outcome: null,
    random: randomStream(level.play.seed, `play ${level.title}`).state(),
  };
}

/** A new game, at the top of the drop. */
export function startGame(level: Level, assists = NO_ASSISTS): Game {
  const progress = {
    hearts: modeOf(level.play).hearts ?? null,
    items: { chalk: 0, pebble: 0, updraft: 0, thread: 0 },
    points: 0,
    seconds: 0,
    medals: 0,
    assisted: [],
    witnessed: [],
  };
  return resumeGame(level, freshState(level, progress, assists), assists);
}

/** The options of the level that follows this one, in the modes that have one. */
export function nextPlay({ level: { play }, state }: Game): Play | null {
  const { floor = 1, depth = 1 } = play;
  if (state.outcome === 'lost' || Math.max(floor, depth) >= LAST_FLOOR) return null;
  return modeOf(play).next?.(play) ?? null;
}

/** Drops into the level of `nextPlay`, with the hearts, items and points that the player has. */
export function continueGame({ state, assists }: Game, level: Level): Game {
  return resumeGame(level, freshState(level, structuredClone(state.progress), assists), assists);
}

/** Seconds on the clock. */
export function elapsed({ state }: Game): number {
  return state.ticks * TICK;
}

export function usesSteps({ level, assists }: Game): boolean {
  return level.rules.steps || assists.steps;
}

export function showsWholeMap({ level, assists }: Game): boolean {
  return level.rules.wizard || assists.fullMap;
}

/** The words that go with a result, such as "creatures off". */
export function resultLabels({ level, state }: Game): string[] {
  return [...(level.rules.wizard ? ['wizard'] : []), ...state.progress.assisted.map((name) => ASSIST_LABELS[name])];
}

/** From 0, shut, to 1. */
export function doorOpenness(state: GameState, cell: number): number {
  return state.doors.get(cell)?.openness ?? 0;
}

/** Whether a cell holds a secret door that the player does not know of, which a map shows as wall. */
export function isHiddenDoor({ level, state }: Game, cell: number): boolean {
  return level.doors.get(cell)?.kind === 'secret' && !state.doors.has(cell) && !level.rules.wizard;
}

/** Records an event of this tick, by default where the player is. */
export function emit(game: Game, type: EventType, { x, y, z }: Spot = game.state.player.pose): void {
  game.events.push({ type, x, y, z });
}
