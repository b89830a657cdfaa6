import { type GameHandle, mount } from '../play.ts';

declare global {
  interface Window {
    mazewright: GameHandle;
  }
}

window.mazewright = mount(document.querySelector('main') ?? document.body, { address: true });
