import * as v from 'valibot';
import { randomStream } from '../../random/seed.ts';
import { CHARMS, traitsOf } from '../charms/charms.ts';
import { creatureAt } from '../creatures/creatures.ts';
import { ITEM_COUNTS, ITEMS } from '../items/items.ts';
import type { Level } from '../level/level.ts';
import { portcullisSwitch, Terrain } from '../level/terrain.ts';
import { modeOf } from '../modes/modes.ts';
import type { Play } from '../modes/play.ts';
import { LAST_FLOOR } from '../modes/play.ts';
import { playerAt } from '../player/whereabouts.ts';
import type { GameState, Progress } from '../state.ts';
import type { Assists } from './assists.ts';
import { NO_ASSISTS } from './assists.ts';
import { addedState } from './features.ts';
import type { Game } from './game.ts';
import { doorOpenness } from './game.ts';
import { newTrail } from './trail.ts';

/** A door lets bodies, sight and sound through once it is this far open. */
const AJAR = 0.6;

/** A game at any point of its play, such as a save's. */
export function resumeGame(level: Level, state: GameState, assists = NO_ASSISTS): Game {
  const terrain = new Terrain(level);
  const isDoorOpen = (id: number) =>
    id < 0 ? id !== portcullisSwitch(state.shutGroup) : doorOpenness(state, id) >= AJAR;
  const traits = traitsOf(state.progress);
  const scene = { obstacles: terrain.obstacles, isDoorOpen };
  return { level, state, assists, traits, terrain, scene, events: [], noises: [] };
}

function freshState(level: Level, progress: Progress, assists: Assists): GameState {
  const gifts = [level.gift, ...progress.charms.map((kind) => CHARMS[kind].gift)];
  for (const gift of gifts) if (gift) progress.items[gift] += ITEMS[gift].uses;
  return {
    ...addedState(level, (fields) => v.parse(fields, {})),
    phase: 'drop',
    phaseSeconds: 0,
    ticks: 0,
    look: { rise: 1, fall: 0, diving: false, limit: level.rules.lookSeconds, number: 0 },
    dive: 0,
    trace: [],
    traceSeconds: 0,
    pins: [],
    cleared: new Map(),
    embers: 0,
    looks: 0,
    player: playerAt(level, level.landing),
    progress,
    keysTaken: [],
    gems: level.gems.map((place) => ({ ...place, status: 'loose' })),
    creatures: assists.creaturesOff ? [] : level.lairs.map(creatureAt),
    director: { beat: 'calm', seconds: 0, crossing: false },
    doors: new Map(),
    swinging: [],
    shutGroup: 1,
    secrets: 0,
    timesCaught: 0,
    seen: new Set(),
    route: [],
    traced: [],
    trail: newTrail(level.landing),
    review: null,
    card: null,
    leaving: false,
    outcome: null,
    random: randomStream(level.play.seed, `play ${level.title}`).state(),
  };
}

/** A new game, at the top of the drop. */
export function startGame(level: Level, assists = NO_ASSISTS): Game {
  const hearts = modeOf(level.play).hearts ?? null;
  const progress = {
    hearts,
    items: v.parse(ITEM_COUNTS, {}),
    charms: [],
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
  return modeOf(play).next?.(play, state.card) ?? null;
}

/** Drops into the level of `nextPlay`, with the hearts, items, charms and points that the player has. */
export function continueGame({ state, assists }: Game, level: Level): Game {
  return resumeGame(level, freshState(level, structuredClone(state.progress), assists), assists);
}
