/** The query of the page's address, and the browser's history. */
export interface Address {
  query(): string;
  push(query: string): void;
  replace(query: string): void;
}

/** For a game that is the whole page. */
export const PAGE_ADDRESS: Address = {
  query: () => location.search,
  push: (query) => history.pushState(null, '', location.pathname + query),
  replace: (query) => history.replaceState(null, '', location.pathname + query),
};

/** For a game inside another page, whose address it must leave alone. */
export const NO_ADDRESS: Address = { query: () => '', push() {}, replace() {} };
