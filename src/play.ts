export type { MountOptions } from './web/destination.ts';
export type { GameEvents, GameHandle, GameStatus } from './web/handle.ts';
export { mount } from './web/mount.ts';
