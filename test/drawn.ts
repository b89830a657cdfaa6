import { fromTiles } from '../src/index.ts';

/** A block maze from a picture in a template: `#` is wall, `S` the start and `E` a goal. */
export function drawn([picture]) {
  const rows = picture.trim().split(/\s*\n\s*/);
  const symbols = [...rows.join('')];
  const cellsOf = (mark) => symbols.flatMap((symbol, cell) => (symbol === mark ? [cell] : []));
  return fromTiles(
    { width: rows[0].length, height: rows.length, tiles: symbols.map((symbol) => Number(symbol === '#')) },
    { start: cellsOf('S')[0], goals: cellsOf('E') },
  );
}
