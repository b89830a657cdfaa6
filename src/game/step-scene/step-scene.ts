import type { Point } from '../../grid/lattice.ts';
import { LOW_WALL_HEIGHT } from '../../space/collision/barrier.ts';
import { EYE_HEIGHT, WALL_HEIGHT } from '../../space/dimensions.ts';
import type { Ink } from '../../space/step-view/inks.ts';
import type { Eye } from '../../space/step-view/projection.ts';
import type { Figure, Panel, Scenery, Sprite } from '../../space/step-view/step-view.ts';
import { doorOpenness } from '../game.ts';
import type { Door, Level, Pose, Spot } from '../level.ts';
import { placeOf } from '../places.ts';
import { blendPoses } from '../pose.ts';
import { isDark } from '../sight.ts';
import type { ChalkMark, GameState } from '../state.ts';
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
  const { x, y, z, heading } =
    (still && player.glide?.to) || blendPoses(player.previous, player.pose, still && centred ? 1 : blend);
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
  const face = { x: (door.x + toward.x) / 2, y: (door.y + toward.y) / 2, heading: door.heading };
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

function spritesOf(level: Level, state: GameState, blend: number, ghost?: Pose | null): Sprite[] {
  const all = (spots: readonly Spot[], figure: Figure) => spots.map(({ x, y, z }) => ({ x, y, z, figure }));
  const now = (mover: { previous: Pose; pose: Pose }) => blendPoses(mover.previous, mover.pose, blend);
  return [
    ...all(level.exits, FIGURES.exit),
    ...all(level.pads, FIGURES.pad),
    ...all(level.key && !state.hasKey ? [level.key] : [], FIGURES.key),
    ...all(
      state.gems.filter(({ status }) => status !== 'taken'),
      FIGURES.gem,
    ),
    ...all(
      state.thread.map((cell) => placeOf(level.maze.grid, cell)),
      FIGURES.thread,
    ),
    ...all(state.pebbles.map(now), FIGURES.pebble),
    ...all(ghost ? [ghost] : [], FIGURES.ghost),
    ...state.creatures.flatMap((creature) => all([now(creature)], figureOf(creature))),
  ];
}

function skylineOf({ exits, landmarks, landing, maze }: Level, { pins, player }: GameState): Sprite[] {
  const beams = (places: readonly Point[], figure: Figure) =>
    places.map(({ x, y }) => ({ x, y, z: WALL_HEIGHT, figure }));
  const { x, y } = player.pose;
  const astray = Math.max(-x, -y, x - maze.width, y - maze.height) > ASTRAY;
  return [
    ...landmarks.map((landmark) => ({ ...landmark, figure: LANDMARK_FIGURES[landmark.kind] })),
    ...beams(exits, FIGURES.exitBeam),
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
    const hurdles = lowWalls
      .filter((wall) => wall.cell === cell || maze.grid.step(wall.cell, wall.side) === cell)
      .map(({ from, to }): Panel => ({ from, to, bottom: 0, top: LOW_WALL_HEIGHT, ink: 'lowWall' }));
    return [
      ...cracks,
      ...hurdles,
      ...(door && door.kind !== 'secret' ? doorPanels(door, doorOpenness(state, cell)) : []),
    ];
  };

  return {
    maze,
    range: isDark(maze, state.player.pose) ? RANGE_IN_THE_DARK : RANGE,
    isWalledUp,
    skyline: skylineOf(level, state),
    thingsAt(column, row) {
      const here = ({ x, y }: Point) => Math.floor(x) === column && Math.floor(y) === row;
      const cell = maze.grid.cellAt(column, row);
      const panels = [...state.chalk.filter(here).flatMap(chalkPanels), ...(cell < 0 ? [] : panelsIn(cell))];
      return { panels, sprites: sprites.filter(here) };
    },
  };
}
