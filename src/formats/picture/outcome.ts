import { MazeError } from '../../options/maze-error.ts';
import type { Candidate } from './tiles-to-maze.ts';

/** A reading, or why there is none. */
export type Outcome = Candidate | MazeError;

export const isRead = (outcome: Outcome | undefined): outcome is Candidate =>
  outcome !== undefined && !(outcome instanceof MazeError);
/** Whether a maze was found, and only an option is needed to read it. */
export const needsOption = (outcome: Outcome) => outcome instanceof MazeError && outcome.code !== 'bad-file';

export function attempt(read: () => Candidate): Outcome {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

/** The better of two outcomes, or the first if neither is. */
export function better(first: Outcome | undefined, second: Outcome): Outcome {
  const rank = (outcome: Outcome) => {
    if (!isRead(outcome)) return needsOption(outcome) ? 1 : 3;
    return outcome.guessed && !outcome.joined ? 2 : outcome.doubt;
  };
  return first && rank(first) <= rank(second) ? first : second;
}

export const isSettled = (outcome: Outcome) => isRead(outcome) && outcome.doubt === 0;
