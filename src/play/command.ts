/** A button whose label and effect are chosen outside the screen that shows it. */
export interface Command {
  readonly label: string;
  readonly run: () => void;
}
