/** A source of new releases of the page. A game that is embedded in another site has none. */
export interface Updates {
  /** Calls back when a new release has been downloaded. */
  onReady(listener: () => void): void;
  /** Reloads the page into the newest release that can be had. */
  install(): void;
}
