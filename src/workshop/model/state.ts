import type { BookOptions } from '../../formats/book/options.ts';
import { checkFileSize } from '../../formats/limits.ts';
import { PARSE_OPTIONS } from '../../formats/options.ts';
import type { Maze } from '../../maze/maze.ts';
import { fromPlain } from '../../maze/plain.ts';
import { optionsFromText } from '../../options/as-text.ts';
import { messageOf } from '../../options/maze-error.ts';
import type { Analysis } from '../../solve/analyze.ts';
import type { Progress, Watch } from '../../ui/job.ts';
import { readMazeFile } from '../jobs/file-jobs.ts';
import { analyzeMaze, makeMaze } from '../jobs/maze-jobs.ts';
import type { Address } from './address.ts';
import { type Design, type Fields, firstDesign, freshSeed, recipeOf, withField } from './design.ts';
import { designOfLink } from './link.ts';
import { designOfMaze } from './opened-design.ts';
import { pictureIn } from './pictures.ts';
import { UndoHistory, type UndoWay } from './undo-history.ts';

/** A slider makes a maze at most this often, in milliseconds. Browsers also limit how often the address may change. */
const SLIDING_DELAY = 150;

/** The file last opened, with the options for reading it, so that it can be read again with others. */
export interface OpenedFile {
  readonly file: File;
  readonly fields: Fields;
  readonly picture?: ImageBitmap;
  /** What was read from the picture, if anything was. */
  readonly overlay?: ImageBitmap;
}

/** The parts of the form that show their own failures, beside the field at fault. */
type FormPart = 'design' | 'mask' | 'file' | 'download';

/** The workshop's state: the design, the maze that it gives, and the work in progress. */
export class WorkshopState {
  design = firstDesign();
  /** The last maze that was made. It is not the design's until `current` is true. */
  maze: Maze | undefined;
  current = false;
  /** The last book that was designed. */
  book: BookOptions | undefined;
  font: { readonly name: string; readonly bytes: Uint8Array } | undefined;
  analysis: Analysis | undefined;
  progress: Progress | undefined;
  /** What went wrong last, outside the form. */
  problem: string | undefined;
  faults: Partial<Record<FormPart, string>> = {};
  changedField: string | undefined;
  /** Whether the page is asking before a walk through a maze with no route. */
  warning = false;
  /** A brief message, such as "Link copied". */
  notice: string | undefined;
  source: OpenedFile | undefined;
  /** A dropped or pasted picture, until the user says whether it is a maze or a mask. */
  offered: File | undefined;
  /** The download's settings and the preview's overlays. */
  output: Fields = {};
  readonly history = new UndoHistory();
  private readonly address: Address | undefined;
  private readonly redraw: () => void;
  /** Making the maze is cancelled apart from other work, so that a download does not stop it. */
  private readonly tasks = { design: new AbortController(), other: new AbortController() };
  private delayed: ReturnType<typeof setTimeout> | undefined;
  private outputDelay: ReturnType<typeof setTimeout> | undefined;
  /** The last design of each kind, for switching back to it. */
  private readonly designs: Partial<Record<Design['kind'], Design>> = {};
  private measured: Maze | undefined;

  constructor(address: Address | undefined, output: Fields, redraw: () => void) {
    this.output = output;
    this.address = address;
    this.redraw = redraw;
  }

  set(changes: Partial<Pick<WorkshopState, 'problem' | 'notice' | 'offered' | 'progress' | 'warning'>>): void {
    Object.assign(this, changes);
    this.redraw();
  }

  /** Runs work, cancelling the earlier task of its kind and showing its progress and its failure. */
  async attempt(work: (watch: Watch) => Promise<void>, part?: FormPart): Promise<void> {
    const task = part === 'design' ? part : 'other';
    if (part) this.faults[part] = undefined;
    this.tasks[task].abort();
    this.tasks[task] = new AbortController();
    const { signal } = this.tasks[task];
    this.set({ problem: undefined, notice: undefined });
    try {
      await work({ signal, onProgress: (progress) => this.set({ progress }) });
    } catch (error) {
      if (signal.aborted) return;
      if (part) this.faults[part] = messageOf(error);
      else this.problem = messageOf(error);
    }
    if (!signal.aborted) this.set({ progress: undefined });
  }

  cancel(): void {
    this.stop();
    if (this.measured !== this.maze) this.analysis = undefined;
    this.set({
      progress: undefined,
      notice: this.current ? 'Cancelled.' : 'Cancelled. The preview shows the maze before.',
    });
  }

  /** Opens the design in a link. A bad link gives the first design, and says what was wrong. */
  async follow(query: URLSearchParams, fragment: string): Promise<void> {
    this.address?.settle();
    try {
      this.show(await designOfLink(query, fragment));
      if (!query.has('seed') && !fragment) this.record('replaceState');
      else this.address?.writeOutput(this.output);
    } catch (error) {
      await this.show(this.design);
      this.set({ problem: messageOf(error) });
    }
  }

  /** Takes a new design. `cause` names the control, so that typing or sliding makes one step. */
  change(design: Design, cause = ''): void {
    const continues = this.history.note(this.design, design, cause);
    if (cause !== 'file') this.source = undefined;
    if (cause === 'edit' || !continues) {
      this.show(design);
      this.record(continues ? 'replaceState' : 'pushState');
      return;
    }
    this.design = design;
    this.current = false;
    this.redraw();
    this.delayed ??= setTimeout(() => {
      this.show(this.design);
      this.record('replaceState');
    }, SLIDING_DELAY);
  }

  /** Changes the options, which sets any edits aside. Undo brings them back. */
  choose(changes: Partial<Design>, cause?: string): void {
    const design = { ...this.design, own: undefined, ...changes };
    // An opened maze may have had no seed.
    this.change({ ...design, fields: { ...design.fields, seed: design.fields.seed ?? freshSeed() } }, cause);
  }

  setField(name: string, text: string | undefined, cause: string): void {
    this.changedField = name;
    this.choose({ fields: withField(this.design.fields, name, text) }, cause);
  }

  setFont(font: WorkshopState['font']): void {
    this.font = font;
    this.faults.download = undefined;
    this.show(this.design);
  }

  /** Switches to another kind of thing to make. Each keeps its options, mask and edits. */
  switchTo(kind: Design['kind']): void {
    this.designs[this.design.kind] = this.design;
    this.change(this.designs[kind] ?? firstDesign(kind, this.design.fields.seed));
  }

  setOutput(name: string, text: string | undefined): void {
    this.output = withField(this.output, name, text);
    this.faults.download = undefined;
    this.redraw();
    this.outputDelay ??= setTimeout(() => {
      this.outputDelay = undefined;
      this.address?.writeOutput(this.output);
    }, SLIDING_DELAY);
  }

  edit(change: (maze: Maze) => Maze): void {
    if (!this.maze || !this.current) return;
    try {
      const own = change(this.maze);
      if (own !== this.maze) this.change({ ...this.design, own }, 'edit');
    } catch (error) {
      this.set({ problem: messageOf(error) });
    }
  }

  /** Undo or redo. */
  step(way: UndoWay): void {
    const design = this.history.step(way, this.design);
    if (!design) return;
    this.source = undefined;
    const withinEdits = design.own && this.design.own;

    this.show(design);
    this.record(withinEdits ? 'replaceState' : 'pushState');
  }

  open(file: File, fields: Fields = {}): void {
    const source = { file, fields, picture: this.source?.file === file ? this.source.picture : undefined };
    this.source = source;
    this.offered = undefined;
    this.attempt(async (watch) => {
      checkFileSize(file.size);
      const picture = source.picture ?? (await pictureIn(file));
      watch.signal.throwIfAborted();
      this.source = { ...source, picture };
      const options = optionsFromText(PARSE_OPTIONS, Object.entries(fields));
      const { maze, title, overlay } = await readMazeFile({ read: file, picture, options }, watch);
      this.source = { ...source, picture, overlay };
      if (title) this.setOutput('title', title);
      this.change(designOfMaze(fromPlain(maze)), 'file');
    }, 'file');
  }

  /** Adds a history entry for the same design, so that Back returns from a walk. */
  bookmark(): void {
    this.record('pushState');
  }

  /** Cancels all work. */
  stop(): void {
    clearTimeout(this.delayed);
    this.delayed = undefined;
    for (const task of Object.values(this.tasks)) task.abort();
  }

  private record(how: 'pushState' | 'replaceState'): void {
    this.address?.write(this.design, this.output, how).catch(() => {
      this.set({ problem: 'this browser would not keep the maze, so download it before you reload or leave' });
    });
  }

  private show(design: Design): Promise<void> {
    clearTimeout(this.delayed);
    this.delayed = undefined;
    this.design = design;
    this.current = design.own !== undefined;
    this.maze = design.own ?? this.maze;
    this.faults = {};
    return this.attempt(async (watch) => {
      const recipe = design.own ? undefined : recipeOf(design);
      if (recipe?.kind === 'book') {
        this.book = { ...recipe.options, font: this.font?.bytes };
        this.current = true;
        return;
      }
      const maze = recipe ? await makeMaze(recipe, watch) : design.own;
      if (!maze) return;
      this.maze = maze;
      this.current = design === this.design;
      this.set({ progress: { doing: 'Measuring', done: 0.7 } });
      this.analysis = await analyzeMaze(maze, watch);
      this.measured = maze;
    }, 'design');
  }
}
