import { clamp } from '../../options/clamp.ts';
import { rgbOf } from '../drawing/colours.ts';

/** Each material's colour in deep shade and in full light. */
const RAMPS = {
  paving: ['#241f1e', '#e4d6b9'],
  earth: ['#1f1a17', '#c9b08a'],
  stone: ['#0d0e13', '#a3a8b3'],
  rock: ['#0b0a0c', '#8a7f77'],
  wood: ['#1c0f06', '#c58a48'],
  flame: ['#c2410c', '#fff3b0'],
};
const SHADES = 40;

export type Material = keyof typeof RAMPS;

const FIRST_SHADES = Object.fromEntries(Object.keys(RAMPS).map((name, i) => [name, i * SHADES]));

/** The palette's index of a material in a light from 0 to 1. */
export function shade(material: Material, light: number): number {
  return FIRST_SHADES[material] + Math.round(clamp(light, 0, 1) * (SHADES - 1));
}

export function palette(): number[][] {
  return Object.values(RAMPS).flatMap((ramp) => {
    const [dark, light] = ramp.map(rgbOf);
    return Array.from({ length: SHADES }, (_, i) =>
      dark.map((from, channel) => Math.round(from + ((light[channel] - from) * i) / (SHADES - 1))),
    );
  });
}
