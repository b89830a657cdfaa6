import { BOOK_SHAPES, type BookShape } from '../../formats/book/options.ts';
import { FaultNote } from './fault-note.tsx';

const LABELS: Record<BookShape, string> = {
  square: 'Squares',
  polar: 'Round',
  hex: 'Hexagons',
  mask: 'Shapes',
  weave: 'Weaves',
  triangle: 'Triangles',
  picture: 'Hidden pictures',
};

/** Which kinds of maze a book has. One always stays chosen. */
export function BookKindsField(props: { text: string | undefined; fault?: string; onInput(text?: string): void }) {
  const chosen = BOOK_SHAPES.filter((shape) => props.text?.toLowerCase().includes(shape) ?? true);
  const toggle = (toggled: BookShape) => {
    const next = BOOK_SHAPES.filter((shape) => chosen.includes(shape) !== (shape === toggled));
    props.onInput(next.length === BOOK_SHAPES.length ? undefined : next.join());
  };
  return (
    <fieldset class="option wide kinds">
      <legend class="name">Kinds of maze</legend>
      {BOOK_SHAPES.map((shape) => (
        <label key={shape} class="toggle">
          <input
            type="checkbox"
            checked={chosen.includes(shape)}
            disabled={chosen.join() === shape}
            onChange={() => toggle(shape)}
          />
          {LABELS[shape]}
        </label>
      ))}
      <FaultNote text={props.fault} />
    </fieldset>
  );
}
