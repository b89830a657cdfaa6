/** A digest of all that an entry of the seed catalogue makes. It also runs in the browser, so it imports nothing. */
export async function digestOf(library, { make, options }) {
  const maze = library[make](options);
  const cells = Array.from({ length: maze.cellCount }, (_, cell) => [
    maze.isOpen(cell),
    maze.links(cell),
    maze.tileAt?.(cell),
  ]);
  const text = JSON.stringify([
    maze.width,
    maze.height,
    maze.start,
    maze.goals,
    maze.openings,
    cells,
    maze.tileAt && maze.rooms,
    maze.tileAt && maze.passages,
  ]);
  const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
