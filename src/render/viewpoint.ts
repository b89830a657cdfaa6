import { MathUtils } from 'three';
import type { Level, Pose, Spot } from '../game/level/level.ts';
import { blendPoses, wrapAngle } from '../game/level/pose.ts';
import { lookHeading, lookWaits } from '../game/look/look.ts';
import { midpoint } from '../grid/geometry.ts';
import type { Point } from '../grid/lattice.ts';
import { EYE_HEIGHT } from '../space/dimensions.ts';
import type { StoreyLayout } from './storey-layout.ts';
import type { WorldFrame } from './view-types.ts';

const { lerp, smoothstep, smootherstep } = MathUtils;

/** The picture's aspect and field of view, and the viewer's motion setting. */
export interface Lens {
  readonly aspect: number;
  /** The tangent of half the upright field of view, at eye level. */
  readonly slope: number;
  /** Whether to cut between the ground and the air, as opposed to flying. */
  readonly still: boolean;
}

/** The camera's pose and field of view. */
export interface Viewpoint extends Pose {
  /** The tangent of half the upright field of view. */
  readonly slope: number;
  /** From 0, in the player's eyes, to 1, with the whole view from above. */
  readonly lift: number;
  /** The middle of what is looked at, on the ground. */
  readonly focus: Point;
}

/** A longer lens in the air lets the eye see down into far corridors. */
const AERIAL_SLOPE = 0.32;
const AERIAL_PITCH = -1.2;
/** A look that waits is nearly straight down, so that no wall hides a corridor from the trace. */
const LOOK_PITCH = -1.46;
const NORTH = -Math.PI / 2;

const REVIEW_RISE_SECONDS = 2.4;
/** The share of the picture that the maze fills, which leaves its edges to the HUD. */
const FILL = 0.94;
/** On a tall screen the HUD of a look lies above and below the maze, and needs more. */
const TALL_FILL = 0.74;

/** The nearest view, at a heading and pitch, that holds a box of ground. `room` is the picture's half size as slopes. */
function framing([low, high]: Point[], heading: number, pitch: number, room: Point): Pose & { focus: Point } {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const focus = midpoint(low, high);
  const [east, south] = [(high.x - low.x) / 2, (high.y - low.y) / 2];
  const ahead = Math.abs(east * cos) + Math.abs(south * sin);
  const aside = Math.abs(east * sin) + Math.abs(south * cos);
  const [rise, depth] = [-Math.sin(pitch), Math.cos(pitch)];
  // The near edge looms larger than the far one, so the view aims short of the middle by `short`.
  const short = Math.min(ahead * 0.4, (ahead * depth * room.y) / rise);
  const near = ahead - short;
  const distance = Math.max((near * rise) / room.y, aside / room.x) + near * depth + 1;
  const back = distance * depth + short;
  return { x: focus.x - cos * back, y: focus.y - sin * back, z: distance * rise, heading, pitch, focus };
}

/** The compass heading nearest the player's, so that left stays left on landing, unless another fits far better. */
function overviewHeading(box: Point[], facing: number, room: Point): number {
  const nearest = Math.round(facing / (Math.PI / 2)) * (Math.PI / 2);
  const across = Math.abs(Math.cos(nearest)) > 0.5 ? NORTH : 0;
  const [height, other] = [nearest, across].map((heading) => framing(box, heading, AERIAL_PITCH, room).z);
  return height > other * 1.22 ? across : nearest;
}

/** How far from the player's eyes toward the overview the camera is. */
function liftOf({ state, showcase }: WorldFrame, level: Level, layout: StoreyLayout, still: boolean): number {
  if (showcase) return 1;
  if (state.phase === 'drop') {
    const { rise, fall } = state.look;
    if (lookWaits({ level, state })) return still ? 1 : smoothstep(rise, 0, 1) * (1 - smoothstep(fall, 0, 1));
    // Over a huge maze, the camera descends for most of the drop.
    return still ? 1 : 1 - smoothstep(fall, layout.small ? 0.64 : 0.2, 1);
  }
  if (state.review)
    return still ? 1 : smoothstep(state.phase === 'review' ? state.phaseSeconds : Infinity, 0, REVIEW_RISE_SECONDS);
  return 0;
}

/** The ground that the overview must hold, as two corners. */
function boxOf({ landing }: Level, { spread }: StoreyLayout, eye: Spot): Point[] {
  return [
    { x: Math.min(0, landing.x - 0.5, eye.x), y: Math.min(0, landing.y - 0.5, eye.y) },
    { x: Math.max(spread.x, landing.x + 0.5, eye.x), y: Math.max(spread.y, landing.y + 0.5, eye.y) },
  ];
}

/** The camera for a frame: the player's eyes, or somewhere on the one path between them and the overview. */
export function viewpointOf(frame: WorldFrame, level: Level, layout: StoreyLayout, lens: Lens): Viewpoint {
  const { state, blend, covered, showcase, time } = frame;
  const lift = liftOf(frame, level, layout, lens.still);
  const waits = lookWaits({ level, state });
  // The review has the same way up as the first look.
  const up = lookHeading(state.review ? level.landing : state.player.pose);
  // Storeys come apart along the longer side of the picture.
  layout.southward = waits && Math.abs(Math.cos(up)) > 0.5 === lens.aspect >= 1;
  layout.apart = layout.separable && !showcase ? smootherstep(lift, 0.05, 0.7) : 0;
  const feet = blendPoses(state.player.previous, state.player.pose, blend);
  const stand = layout.place(feet, state.player.storey);
  const overShoulder =
    Math.PI * (lens.still ? Math.round(state.player.lookingBack) : smoothstep(state.player.lookingBack, 0, 1));
  const eye = { ...feet, heading: feet.heading + overShoulder, x: stand.x, y: stand.y, z: stand.z + EYE_HEIGHT };
  if (lift === 0) return { ...eye, slope: lens.slope, lift, focus: eye };

  const slope = AERIAL_SLOPE / Math.min(1, lens.aspect);
  const room = {
    x: slope * lens.aspect * FILL * (1 - Math.abs(covered?.right ?? 0)),
    y: slope * (waits && !covered && lens.aspect < 1 ? TALL_FILL : FILL) * (1 - (covered?.bottom ?? 0)),
  };
  if (showcase) {
    const { extent } = level.maze.grid;
    const radius = Math.min(extent.x, extent.y, 40) * 0.3;
    const [x, y] = [extent.x / 2, extent.y / 2];
    const heading = 0.9 + (lens.still ? 0 : time * 0.035);
    const view = framing(
      [
        { x: -radius, y: -radius },
        { x: radius, y: radius },
      ],
      0,
      -0.5,
      room,
    );
    const place = { x: x + Math.cos(heading) * view.x, y: y + Math.sin(heading) * view.x, z: view.z + layout.roof };
    return { ...view, ...place, heading, slope: slope * 1.7, lift, focus: { x, y } };
  }

  const box = boxOf(level, layout, feet);
  const drifting = state.phase === 'drop' && !lens.still && !waits;
  const facing = layout.separable ? NORTH : level.landing.heading;
  const over = waits
    ? framing(box, up, LOOK_PITCH, room)
    : framing(box, overviewHeading(box, facing, room), AERIAL_PITCH, room);
  // The parachute sways and sinks a little while the whole maze is in view.
  const sway = drifting ? 0.12 * (1 - smoothstep(state.look.fall, 0, 0.7)) : 0;
  const top = Math.max(4, over.z + (layout.separable ? 0 : layout.roof) - eye.z) * (1 + sway);

  // Height changes by equal ratios in equal times, so a huge maze closes in as steadily as a small one.
  const height = 1.5 * ((1 + top / 1.5) ** lift - 1);
  const aloft = smoothstep(height, 0.05, Math.min(top, 3.5));
  // The last of the way is straight down, clear of the walls.
  const share = (height / top) * smoothstep(height, 0.6, 4);
  const turn = wrapAngle(eye.heading - over.heading) * (1 - smoothstep(height, 0.5, Math.min(top, 14)));
  const [east, south] = [(over.x - eye.x) * share, (over.y - eye.y) * share];
  return {
    x: eye.x + east * Math.cos(turn) - south * Math.sin(turn),
    y: eye.y + east * Math.sin(turn) + south * Math.cos(turn),
    z: eye.z + height,
    heading: over.heading + turn + sway * 0.5,
    pitch: lerp(eye.pitch, over.pitch, aloft),
    slope: lerp(lens.slope, slope, smoothstep(height, 0, Math.min(top, 10))),
    lift,
    focus: { x: lerp(eye.x, over.focus.x, share), y: lerp(eye.y, over.focus.y, share) },
  };
}
