/** The numbers of play that charms change, as they are without any. */
export const PLAIN_TRAITS = {
  /** How long a trace glows after the landing. */
  traceSeconds: 8,
  /** What a second of looking adds to the clock. */
  lookClock: 0.5,
  /** A multiple of the embers that a floor asks for a look. */
  lookPrice: 1,
  runSeconds: 5,
  /** A multiple of the walking speed. */
  pace: 1,
  /** Multiples of how far the player's feet, and gems, can be heard. */
  footNoise: 1,
  gemNoise: 1,
  gemPoints: 1,
  /** How far creatures are heard through walls. */
  wallHearing: 2.5,
  /** A multiple of how far the Hunter sees. */
  visibility: 1,
  /** How long a gathered ember's place burns, and slows the Hunter. */
  burnSeconds: 0,
  /** How long the Hunter and its path show through walls after a look. Above 0, its path shows in the look too. */
  foresightSeconds: 0,
};

export type Traits = Readonly<typeof PLAIN_TRAITS>;
