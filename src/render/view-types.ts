import type { Level, Pose } from '../game/level/level.ts';
import type { ThemeName } from '../game/modes/play.ts';
import type { Game } from '../game/rules/game.ts';
import type { GameState } from '../game/state.ts';
import type { Point } from '../grid/lattice.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

export const STEREO_MODES = ['off', 'parallel', 'crossed', 'anaglyph'] as const;
export type StereoMode = (typeof STEREO_MODES)[number];

export const isSideBySide = (mode: StereoMode): boolean => mode === 'parallel' || mode === 'crossed';

export interface ViewSettings {
  /** In degrees, across the longer side of a 16:9 picture. */
  readonly fieldOfView: number;
  /** A factor on all light. 1 is as designed. */
  readonly brightness: number;
  readonly stereo: StereoMode;
  /** Between the eyes, in metres. */
  readonly eyeDistance: number;
  /** The drop, updraft and review are still maps, and nothing bobs, drifts or flickers. */
  readonly reducedMotion: boolean;
  /** Undefined chooses from measured frame time. */
  readonly quality: Quality | undefined;
}

export const DEFAULT_VIEW_SETTINGS: ViewSettings = {
  fieldOfView: 90,
  brightness: 1,
  stereo: 'off',
  eyeDistance: 0.064,
  reducedMotion: false,
  quality: undefined,
};

/** The input for drawing one frame. */
export interface WorldFrame {
  readonly state: GameState;
  /** How far the picture is from the last tick to the next, from 0 to 1. */
  readonly blend: number;
  /** Seconds on any steady clock, for flames and clouds. */
  readonly time: number;
  /** Whether play is paused, when frames come seldom. */
  readonly paused?: boolean;

  readonly ghost?: Pose | null;
  /** Circles slowly over the maze with no marks on it, as a backdrop for a title. */
  readonly showcase?: boolean;
  /** The share of the picture's width and height, from the right and from the bottom, that a panel covers.
   * A negative `right` is a panel on the left. */
  readonly covered?: { readonly right?: number; readonly bottom?: number };
}

export interface ViewStats {
  /** Of the last frame. */
  readonly drawCalls: number;
  readonly triangles: number;
  /** Drawn so far. */
  readonly frames: number;
  readonly quality: Quality;
  /** Held on the graphics card now. */
  readonly geometries: number;
  readonly textures: number;
  /** Chunks that were in view in the last frame but not yet built. */
  readonly missingChunks: number;
}

/** A place on the floor of a storey. */
export interface GroundPoint extends Point {
  readonly storey: number;
}

/** The game in 3D, on a canvas whose CSS size it follows. */
export interface WorldView {
  /** Starts on the textures of a level that is still being built. */
  anticipate?(theme: ThemeName): void;
  /** Builds the resources for a level's first frames. A later `load` or `destroy` makes it resolve early. */
  load(level: Level, onProgress?: (fraction: number) => void): Promise<void>;
  /** Does nothing while no level is loaded. */
  draw(frame: WorldFrame): void;
  /** Calls back for each frame of the page or the headset. */
  setAnimationLoop(callback: ((milliseconds: number, frame?: XRFrame) => void) | null): void;
  configure(settings: Partial<ViewSettings>): void;
  /** The place in the maze under a pointer, in the last picture. */
  pick(clientX: number, clientY: number): GroundPoint | undefined;
  stats(): ViewStats;
  /** Draws to a headset until its session ends. */
  enterHeadset(session: XRSession): Promise<void>;
  /** How far the head is turned from the player's heading, in radians to the right and upward. */
  headset(): { readonly yaw: number; readonly pitch: number } | undefined;
  destroy(): void;
}

/** The part of a game that drawing reads. */
export type DrawnGame = Pick<Game, 'level' | 'state' | 'traits'>;
