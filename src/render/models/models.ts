import type { CreatureKind } from '../../game/rules/kinds.ts';
import { ghost } from './creatures/ghost.ts';
import { HUNTER_RIG, hunter } from './creatures/hunter.ts';
import { RAT_RIG, rat } from './creatures/rat.ts';
import { WARDEN_RIG, warden } from './creatures/warden.ts';
import { arch, arrow, bar, door, gem, key, lockedDoor, pad, pebble, pointer, sconce, well } from './props.ts';
import { banner, bush, cypress, dome, oak, pine, spire, tree } from './scenery.ts';
import type { Rig } from './skeleton.ts';

/** The parts of each model, made when it is first drawn. A creature takes its detail, from 1 up. */
export const MODELS = {
  hunter,
  warden,
  rat,
  ghost,
  arch,
  arrow,
  bar,
  door,
  gem,
  key,
  lockedDoor,
  pad,
  pebble,
  pointer,
  sconce,
  well,
  spire,
  dome,
  banner,
  tree,
  oak,
  pine,
  cypress,
  bush,
};

export const RIGS: Record<CreatureKind, Rig> = { hunter: HUNTER_RIG, warden: WARDEN_RIG, rat: RAT_RIG };

export type ModelName = keyof typeof MODELS;
