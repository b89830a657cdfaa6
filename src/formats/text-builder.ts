import { checkFileSize } from './limits.ts';

const BATCH = 4096;

/** Builds a long text from small pieces, and refuses to pass the file limit. */
export class TextBuilder {
  length = 0;
  private readonly what: string;
  private readonly batches: string[] = [];
  private pieces: string[] = [];

  constructor(what: string) {
    this.what = what;
  }

  add(piece: string): void {
    this.length += piece.length;
    checkFileSize(this.length, this.what);
    // Joining as we go frees the pieces, which take several times the room of their text.
    if (this.pieces.push(piece) < BATCH) return;
    this.batches.push(this.pieces.join(''));
    this.pieces = [];
  }

  toString(): string {
    return this.batches.concat(this.pieces).join('');
  }
}
