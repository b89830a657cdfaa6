import { ghost, hunter, rat, warden } from './creatures.ts';
import { arch, arrow, bar, door, gem, key, lockedDoor, pad, pebble, pointer, sconce, well } from './props.ts';
import { banner, bush, cypress, dome, oak, pine, spire, tree } from './scenery.ts';

/** The parts of each model, made when it is first drawn. */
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
