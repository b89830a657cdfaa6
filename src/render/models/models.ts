import { ghost } from './creatures/ghost.ts';
import { hunter } from './creatures/hunter.ts';
import { rat } from './creatures/rat.ts';
import { warden } from './creatures/warden.ts';
import { arch, arrow, bar, door, gem, key, lockedDoor, pad, pebble, pointer, sconce, well } from './props.ts';
import { banner, bush, cypress, dome, oak, pine, spire, tree } from './scenery.ts';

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

export type ModelName = keyof typeof MODELS;
