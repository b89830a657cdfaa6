import type { GameHandle } from '../play/handle.ts';
import { mountWithUpdates } from './mount.ts';
import { serviceWorkerUpdates } from './updates.ts';

declare global {
  interface Window {
    mazewright: GameHandle;
  }
}

const element = document.querySelector('main') ?? document.body;
window.mazewright = mountWithUpdates(element, { address: true }, serviceWorkerUpdates());
