const BAR_WIDTH = 24;
/** Work on fewer cells than this is over before a bar could be read. */
const LONG_WORK = 500_000;

let shown = false;

/** Draws the bar on a terminal, if the work covers enough `cells` to need one. */
export function showProgress(cells: number, done: number, doing: string): void {
  if (!process.stderr.isTTY || cells < LONG_WORK) return;
  const filled = Math.round(done * BAR_WIDTH);
  process.stderr.write(
    `\r${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${Math.round(done * 100)}% ${doing}\x1b[K`,
  );
  shown = true;
}

/** Erases the bar. Call it before printing anything else. */
export function endProgress(): void {
  if (shown) process.stderr.write('\r\x1b[K');
  shown = false;
}
