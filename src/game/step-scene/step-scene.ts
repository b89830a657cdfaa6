import { midpoint } from '../../grid/geometry.ts';
import type { Point } from '../../grid/lattice.ts';
import { OPEN } from '../../maze/maze.ts';
import { LOW_WALL_HEIGHT } from '../../space/collision/barrier.ts';
import { EYE_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import type { Ink } from '../../space/step-view/inks.ts';
import type { Eye } from '../../space/step-view/projection.ts';
import type { Figure, Panel, Scenery, Sprite } from '../../space/step-view/step-view.ts';
import { traitsOf } from '../charms/charms.ts';
import type { ChalkMark } from '../items/chalk.ts';
import { ITEMS } from '../items/items.ts';
import type { Door, Edge, Level, Pose, Spot } from '../level/level.ts';
import { placeOf } from '../level/places.ts';
import { blendPoses } from '../level/pose.ts';
import { isPlayerInDark } from '../level/sight.ts';
import { hasEmber } from '../look/embers.ts';
import { traceGlow } from '../look/trace.ts';
import { beamsOf, keysLeft, shownExits } from '../player/onward.ts';
import { doorOpenness } from '../rules/game.ts';
import type { GameState } from '../state.ts';
import { FIGURES, figureOf, LANDMARK_FIGURES } from './figures.ts';

const RANGE = 22;
const RANGE_IN_THE_DARK = 4;
/** With steps the eye stands back from the centre of its cell, so that the cell's own side openings show. */
const STAND_BACK = 0.42;
/** A player further than this from the maze is shown the way home. */
const ASTRAY = 4;

export interface Framing {
  readonly blend: number;
  readonly halfWidth: number;
  /** Steps and turns are cuts, as in the early games, and nothing slides. */
  readonly still?: boolean;
}

/** The player's eye, between the last two ticks. */
export function stepEye(level: Level, { player, progress }: GameState, { blend, halfWidth, still }: Framing): Eye {
  // The eye may stand back only where the player keeps to the centres of cells.
  const centred =
    player.glide !== null ||
    (player.pose.x % 1 === 0.5 && player.pose.y % 1 === 0.5) ||
    (player.cell < 0 && level.rules.steps);
  const {
    x,
    y,
    z,
    heading: facing,
  } = (still && player.glide?.to) || blendPoses(player.previous, player.pose, still && centred ? 1 : blend);
  const heading = facing + Math.PI * (still ? Math.round(player.lookingBack) : player.lookingBack);
  const back = centred && (level.rules.steps || progress.assisted.includes('steps')) ? STAND_BACK : 0;
  const eyeLevel = Math.min(z + EYE_HEIGHT, 0.95 * WALL_HEIGHT);
  return { x: x - Math.cos(heading) * back, y: y - Math.sin(heading) * back, z: eyeLevel, heading, halfWidth };
}

/** A panel square to a heading, from `left` to `right` of a place. */
function across(
  place: Point & { heading: number },
  left: number,
  right: number,
  bottom: number,
  top: number,
  ink: Ink,
): Panel {
  const at = (along: number) => ({
    x: place.x - Math.sin(place.heading) * along,
    y: place.y + Math.cos(place.heading) * along,
  });
  return { from: at(left), to: at(right), bottom, top, ink };
}

/** A door rises as it opens. */
function doorPanels(door: Door, openness: number): Panel[] {
  const lift = 0.86 * openness;
  const lock = across(door, -0.09, 0.09, 0.38, 0.56, door.kind === 'locked' ? 'gold' : 'dark');
  return [across(door, -0.5, 0.5, lift, WALL_HEIGHT, 'wood'), ...(openness === 0 ? [lock] : [])];
}

/** The crack that gives a secret door away, on its face toward a neighbouring square. */
function crackPanels(door: Door, toward: Point, known: boolean): Panel[] {
  const face = { ...midpoint(door, toward), heading: door.heading };
  const ink = known ? 'violet' : 'dark';
  return [
    across(face, 0.1, 0.12, 0, 0.3, ink),
    across(face, 0.04, 0.12, 0.3, 0.32, ink),
    across(face, 0.04, 0.06, 0.3, 0.62, ink),
  ];
}

function chalkPanels(mark: ChalkMark): Panel[] {
  return [across(mark, -0.1, 0.1, 0.49, 0.51, 'white'), across(mark, -0.01, 0.01, 0.4, 0.6, 'white')];
}

function barPanels({ from, to }: Edge): Panel[] {
  const at = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return [0.18, 0.38, 0.58, 0.78].map((share) => ({
    from: at(share),
    to: at(share + 0.05),
    bottom: 0,
    top: WALL_HEIGHT,
    ink: 'dark',
  }));
}

function spritesOf(level: Level, state: GameState, blend: number, ghost?: Pose | null): Sprite[] {
  const game = { level, state, traits: traitsOf(state.progress) };
  const all = (spots: readonly Spot[], figure: Figure) => spots.map(({ x, y, z }) => ({ x, y, z, figure }));
  const now = (mover: { previous: Pose; pose: Pose }) => blendPoses(mover.previous, mover.pose, blend);
  return [
    ...all(shownExits(game), FIGURES.exit),
    ...all(level.pads, FIGURES.pad),
    ...all(
      keysLeft(game).filter(({ decoy }) => !decoy),
      FIGURES.key,
    ),
    ...all(
      state.gems.filter(({ status }) => status !== 'taken'),
      FIGURES.gem,
    ),
    ...all(
      (traceGlow(game) > 0 ? state.trace : []).map((cell) => placeOf(level.maze.grid, cell)),
      FIGURES.trace,
    ),
    ...Object.values(ITEMS).flatMap((item) => item.sprites?.(game, blend) ?? []),
    ...all(ghost ? [ghost] : [], FIGURES.ghost),
    ...state.creatures.flatMap((creature) => all([now(creature)], figureOf(creature))),
  ];
}

function skylineOf(level: Level, state: GameState): Sprite[] {
  const { landmarks, landing, maze } = level;
  const { pins, player } = state;
  const beams = (places: readonly Point[], figure: Figure) =>
    places.map(({ x, y }) => ({ x, y, z: WALL_HEIGHT, figure }));
  const { x, y } = player.pose;
  const astray = Math.max(-x, -y, x - maze.width, y - maze.height) > ASTRAY;
  return [
    ...landmarks.map((landmark) => ({ ...landmark, figure: LANDMARK_FIGURES[landmark.kind] })),
    ...beams(beamsOf({ level, state }), FIGURES.exitBeam),
    ...beams(pins, FIGURES.pinBeam),
    ...beams(astray ? [landing] : [], FIGURES.homeBeam),
  ];
}

/** A game as the step view draws it, for the retro view and the terminal alike. */
export function stepScene(level: Level, state: GameState, blend: number, ghost?: Pose | null): Scenery {
  const { maze, doors, lowWalls, rules } = level;
  const sprites = spritesOf(level, state, blend, ghost);
  const isWalledUp = (cell: number) => doors.get(cell)?.kind === 'secret' && doorOpenness(state, cell) < 0.5;

  const panelsIn = (cell: number): Panel[] => {
    const door = doors.get(cell);
    const cracks = maze.links(cell).flatMap((next) => {
      const secret = isWalledUp(next) && doors.get(next);
      return secret ? crackPanels(secret, maze.grid.centre(cell), rules.wizard || state.doors.has(next)) : [];
    });
    const beside = (edge: Edge) => edge.cell === cell || maze.grid.step(edge.cell, edge.side) === cell;
    const hurdles = lowWalls
      .filter(beside)
      .map(({ from, to }): Panel => ({ from, to, bottom: 0, top: LOW_WALL_HEIGHT, ink: 'lowWall' }));
    return [
      ...cracks,
      ...hurdles,
      ...level.portcullises.filter((one) => one.group === state.shutGroup && beside(one)).flatMap(barPanels),
      ...(door && door.kind !== 'secret' ? doorPanels(door, doorOpenness(state, cell)) : []),
    ];
  };

  return {
    maze,
    range: isPlayerInDark({ level, state }) ? RANGE_IN_THE_DARK : RANGE,
    isWalledUp,
    skyline: skylineOf(level, state),
    thingsAt(column, row) {
      const here = ({ x, y }: Point) => Math.floor(x) === column && Math.floor(y) === row;
      const cell = maze.grid.cellAt(column, row);
      const panels = [...state.chalk.filter(here).flatMap(chalkPanels), ...(cell < 0 ? [] : panelsIn(cell))];
      const lit = maze.fill[cell] === OPEN && hasEmber({ level, state }, cell);
      const embers = lit ? [{ ...placeOf(maze.grid, cell), figure: FIGURES.ember }] : [];
      return { panels, sprites: [...embers, ...sprites.filter(here)] };
    },
  };
}
