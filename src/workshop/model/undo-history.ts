import type { Design } from './design.ts';

export type UndoWay = 'undo' | 'redo';

/** Changes of one kind that come closer than this, in milliseconds, are one step of Back and of Undo. */
const ONE_GESTURE = 1200;
const MOST_STEPS = 500;
const MOST_CELLS = 100_000_000;

/** The designs before and after the present one. */
export class UndoHistory {
  private readonly designs: Record<UndoWay, Design[]> = { undo: [], redo: [] };
  private last = { cause: '', time: 0 };

  can(way: UndoWay): boolean {
    return this.designs[way].length > 0;
  }

  /**
   * Notes a change, and returns whether it continues the last one, as typing, sliding and a run of edits do. Each edit
   * is a step of its own, and the others make one step together.
   */
  note(from: Design, to: Design, cause: string): boolean {
    const { undo, redo } = this.designs;
    const time = performance.now();
    const editing = cause === 'edit';
    const continues = cause !== '' && cause === this.last.cause && (editing || time - this.last.time < ONE_GESTURE);
    this.last = { cause, time };
    if (editing || !continues) undo.push(from);
    const most = Math.min(MOST_STEPS, Math.ceil(MOST_CELLS / (to.own?.cellCount ?? 1)));
    undo.splice(0, undo.length - most);
    redo.length = 0;
    return continues;
  }

  /** The design one step from the present one, if there is one. */
  step(way: UndoWay, present: Design): Design | undefined {
    const design = this.designs[way].pop();
    if (!design) return undefined;
    this.designs[way === 'undo' ? 'redo' : 'undo'].push(present);
    this.last = { cause: '', time: 0 };
    return design;
  }
}
