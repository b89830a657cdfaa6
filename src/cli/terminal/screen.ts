import { emitKeypressEvents, type Key } from 'node:readline';
import type { ReadStream, WriteStream } from 'node:tty';

/** Escape codes that select the alternate screen with no cursor or wrapping, and that restore the terminal. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A whole terminal, taken over until `close`. It is put back however the process ends. */
export class Screen {
  private readonly input: ReadStream;
  private readonly output: WriteStream;
  private readonly onKey: (text: string | undefined, key: Key) => void;
  private shown: readonly string[] = [];

  constructor(input: ReadStream, output: WriteStream, onKey: (key: Key) => void) {
    this.input = input;
    this.output = output;
    this.onKey = (_, key) => onKey(key);
    emitKeypressEvents(input);
    input.setRawMode(true).on('keypress', this.onKey).resume();
    output.on('resize', this.redrawAll).write(ENTER);
    process.on('exit', this.close).on('uncaughtExceptionMonitor', this.close);
    for (const signal of SIGNALS) process.on(signal, this.closeAndResignal);
  }

  /** A terminal that does not know its size is taken to be of the usual one. */
  get size(): { columns: number; rows: number } {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  /** Shows a line on each row, and sends only those that have changed. */
  show(lines: readonly string[]): void {
    const changes = lines.map((line, row) => (line === this.shown[row] ? '' : `\x1b[${row + 1};1H${line}`)).join('');
    this.shown = lines;
    if (changes) this.output.write(changes);
  }

  readonly close = (): void => {
    process.off('exit', this.close).off('uncaughtExceptionMonitor', this.close);
    for (const signal of SIGNALS) process.off(signal, this.closeAndResignal);
    this.output.off('resize', this.redrawAll).write(LEAVE);
    this.input.off('keypress', this.onKey).setRawMode(false).pause();
  };

  private readonly redrawAll = (): void => {
    this.shown = [];
  };

  /** Raises the signal again, so that the shell sees what ended the process. */
  private readonly closeAndResignal = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };
}
