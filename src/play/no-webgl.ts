const CAUSE = 'This browser cannot draw in 3D, because WebGL2 is missing or turned off.';

/** Thrown where a level cannot be drawn in 3D. */
export class NoWebGl extends Error {
  /** Whether the retro view could draw the level instead. */
  readonly suitsRetroView: boolean;

  constructor(suitsRetroView: boolean, options?: ErrorOptions) {
    const limit = 'The retro view draws only square mazes of one storey, so it cannot show this one.';
    super(suitsRetroView ? CAUSE : `${CAUSE} ${limit}`, options);
    this.suitsRetroView = suitsRetroView;
  }
}
