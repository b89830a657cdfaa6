export type Colour = readonly [red: number, green: number, blue: number];

/** The flat colours of the step view. */
export const INKS = {
  sky: [16, 20, 52],
  ground: [44, 36, 58],
  /** Where sky and ground meet, and what everything fades into. */
  haze: [8, 9, 22],
  /** Walls that face north or south, and those that face east or west. */
  wall: [126, 176, 232],
  sideWall: [66, 108, 178],
  lowWall: [176, 206, 240],
  wood: [176, 108, 48],
  dark: [26, 18, 26],
  white: [245, 245, 240],
  green: [70, 240, 130],
  cyan: [90, 235, 255],
  gold: [255, 204, 51],
  red: [226, 54, 60],
  pink: [255, 120, 185],
  violet: [160, 120, 250],
  grey: [168, 158, 150],
} as const satisfies Record<string, Colour>;

export type Ink = keyof typeof INKS;

/** An ink under some light, from 0, which is lost in the haze, to 1. */
export function colourOf(ink: Ink, light: number): Colour {
  const mix = (channel: number) => Math.round(INKS.haze[channel] + (INKS[ink][channel] - INKS.haze[channel]) * light);
  return [mix(0), mix(1), mix(2)];
}
