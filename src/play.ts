export type { MountOptions } from './play/destination.ts';
export type { GameEvents, GameHandle, GameStatus } from './play/handle.ts';
export { mount } from './site/mount.ts';
