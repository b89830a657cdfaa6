import type { Assists } from '../game/rules/assists.ts';
import type { OptionsOf } from '../options/declare.ts';
import { DEFAULT_VIEW_SETTINGS, QUALITIES, STEREO_MODES, type ViewSettings } from '../render/view-types.ts';
import { type Bindings, DEFAULT_BINDINGS } from './input/bindings.ts';

/** Past one and a half, a walk would be a run. */
const walking = (help: string) => ({ kind: 'number', min: 0.25, max: 1.5, help }) as const;
const turning = (help: string) => ({ kind: 'number', min: 0.25, max: 3, help }) as const;
const volume = (help: string) => ({ kind: 'number', min: 0, max: 1, help }) as const;

/** Every setting but the keys. `help` is its label. */
export const SETTINGS = {
  view: { kind: 'choice', choices: ['3d', 'retro'], help: 'View' },
  quality: { kind: 'choice', choices: ['automatic', ...QUALITIES], help: 'Quality' },
  fieldOfView: { kind: 'integer', min: 60, max: 120, help: 'Field of view' },
  brightness: { kind: 'number', min: 0.5, max: 2, help: 'Brightness' },
  motion: { kind: 'choice', choices: ['automatic', 'reduced', 'full'], help: 'Motion' },
  stereo: { kind: 'choice', choices: STEREO_MODES, help: 'Stereo' },
  eyeDistance: { kind: 'number', min: 0.02, max: 0.12, help: 'Eye distance in metres' },
  keyWalk: walking('Keys: walk'),
  keyReverse: walking('Keys: reverse'),
  keyTurn: turning('Keys: turn'),
  mouseWalk: walking('Mouse: walk'),
  mouseReverse: walking('Mouse: reverse'),
  mouseTurn: turning('Mouse: turn'),
  invert: { kind: 'flag', help: 'Invert up and down' },
  runKey: { kind: 'choice', choices: ['hold', 'toggle'], help: 'Run key' },
  mapKey: { kind: 'choice', choices: ['hold', 'toggle'], help: 'Map key' },
  volume: volume('Volume'),
  effectsVolume: volume('Effects'),
  musicVolume: volume('Music'),
  ambienceVolume: volume('Ambience'),
  captions: { kind: 'flag', help: 'Captions' },
  movement: { kind: 'choice', choices: ['free', 'step'], help: 'Movement' },
  worldWaits: { kind: 'flag', help: 'The world moves only when I do' },
  speed: { kind: 'number', min: 0.5, max: 1.5, help: 'Game speed' },
  creaturesOff: { kind: 'flag', help: 'Creatures off' },
  fullMap: { kind: 'flag', help: 'Keep the full map' },
} as const;

export type Settings = Required<OptionsOf<typeof SETTINGS>> & { keys: Bindings };

export const DEFAULT_SETTINGS: Settings = {
  view: '3d',
  quality: 'automatic',
  fieldOfView: DEFAULT_VIEW_SETTINGS.fieldOfView,
  brightness: 1,
  motion: 'automatic',
  stereo: 'off',
  eyeDistance: DEFAULT_VIEW_SETTINGS.eyeDistance,
  keyWalk: 1,
  keyReverse: 1,
  keyTurn: 1,
  mouseWalk: 1,
  mouseReverse: 1,
  mouseTurn: 1,
  invert: false,
  runKey: 'hold',
  mapKey: 'toggle',
  volume: 0.8,
  effectsVolume: 1,
  musicVolume: 0.7,
  ambienceVolume: 0.7,
  captions: true,
  movement: 'free',
  worldWaits: false,
  speed: 1,
  creaturesOff: false,
  fullMap: false,
  keys: DEFAULT_BINDINGS,
};

function reducesMotion({ motion }: Settings): boolean {
  return motion === 'automatic' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}

/** The settings that change the rules. */
export function assistsOf(settings: Settings): Assists {
  const { creaturesOff, fullMap, speed, worldWaits, movement } = settings;
  return { creaturesOff, fullMap, speed, worldWaits, steps: movement === 'step', noBounce: reducesMotion(settings) };
}

/** The settings that change the picture. */
export function viewSettingsOf(settings: Settings): ViewSettings {
  const { fieldOfView, brightness, stereo, eyeDistance } = settings;
  const quality = settings.quality === 'automatic' ? undefined : settings.quality;
  return { fieldOfView, brightness, stereo, eyeDistance, quality, reducedMotion: reducesMotion(settings) };
}
