/** The query of the page's address, and the browser's history. */
export interface Address {
  query(): string;
  push(query: string): void;
  replace(query: string): void;
  /** Whether this entry of the history is of a run that has ended. It survives a reload, and is not in the link. */
  ended: boolean;
  /** Whether its game is paused. A game with nothing to save is made anew by a reload, and must still be paused. */
  paused: boolean;
}

/** For a game that is the whole page. */
export const pageAddress = (): Address => ({
  query: () => location.search,
  push: (query) => history.pushState(null, '', location.pathname + query),
  replace: (query) => history.replaceState(null, '', location.pathname + query),
  get ended() {
    return history.state?.ended === true;
  },
  set ended(ended) {
    history.replaceState({ ended }, '');
  },
  get paused() {
    return history.state?.paused === true;
  },
  set paused(paused) {
    history.replaceState({ paused }, '');
  },
});

/** For a game inside another page, whose address it must leave alone. */
export const noAddress = (): Address => ({ query: () => '', push() {}, replace() {}, ended: false, paused: false });
