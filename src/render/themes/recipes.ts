import type { WallProfile } from '../../space/mesh/wall-profile.ts';
import type { Sprigs, Strewn } from '../textures/greenery.ts';
import type { Cobbles, Courses } from '../textures/stonework.ts';
import type { Rgb } from '../textures/texture-painter.ts';

// Recipes and wall profiles that themes colour and adjust.

const STONES = { joint: 0.012, bevel: 0.022, wear: 0.8 };

export function masonry(colours: Rgb[], mortar: Rgb, changes?: Partial<Courses>): Courses {
  return { pattern: 'courses', rows: 16, columns: 8, uneven: 0.8, colours, mortar, ...STONES, ...changes };
}

export function slabs(colours: Rgb[], mortar: Rgb, changes?: Partial<Courses>): Courses {
  return masonry(colours, mortar, {
    rows: 8,
    columns: 4,
    uneven: 0.3,
    joint: 0.007,
    bevel: 0.012,
    wear: 0.45,
    ...changes,
  });
}

export function cobbles(colours: Rgb[], mortar: Rgb, changes?: Partial<Cobbles>): Cobbles {
  return {
    pattern: 'cobbles',
    count: 16,
    colours,
    mortar,
    ...STONES,
    joint: 0.006,
    bevel: 0.03,
    gloss: 0.4,
    ...changes,
  };
}

export function turf(ground: Rgb, colours: Rgb[]): Strewn {
  return { pattern: 'strewn', ground, colours, count: 22_000, length: 0.022, width: 0.003, depth: 0.45 };
}

export function hedge(colours: Rgb[], depth: number): Strewn {
  return {
    pattern: 'strewn',
    ground: 0x14260c,
    colours,
    count: 19_000,
    length: 0.023,
    width: 0.012,
    depth,
    gloss: 0.25,
  };
}

export function drift(ground: Rgb, colours: Rgb[], count: number, depth: number): Strewn {
  return { pattern: 'strewn', ground, colours, count, length: 0.008, width: 0.006, depth, gloss: 0.1 };
}

export function sprigs(colours: Rgb[], petals: Rgb[] = [0xffffff]): Sprigs {
  return { pattern: 'sprigs', colours, petals };
}

export const PLANKS = masonry([0x8a6238, 0x7a5430, 0x966e42], 0x24180e, {
  columns: 2,
  joint: 0.006,
  bevel: 0.008,
  wear: 0.25,
  grained: true,
});

/** A plinth at the foot and an overhanging coping at the top. */
export const COPED: WallProfile = {
  steps: [
    [0.022, 0, 'trim'],
    [0.022, 0.105, 'trim'],
    [0, 0.125, 'trim'],
    [0, 0.915, 'wall'],
    [0.028, 0.94, 'trim'],
    [0.028, 1, 'top'],
  ],
};

/** A sloping foot, as on a fortress. */
export const BATTERED: WallProfile = {
  steps: [
    [0.04, 0, 'wall'],
    [0, 0.25, 'wall'],
    [0, 0.86, 'wall'],
    [0.03, 0.89, 'trim'],
    [0.03, 1, 'trim'],
  ],
};

export const BUSHY: WallProfile = {
  rounded: true,
  steps: [
    [0, 0, 'wall'],
    [0.03, 0.14, 'wall'],
    [0.032, 0.9, 'wall'],
    [0.022, 0.975, 'wall'],
    [0, 1, 'wall'],
  ],
};

/** Flared at the foot and the lip, like something moulded. */
export const WAISTED: WallProfile = {
  rounded: true,
  steps: [
    [0.055, 0, 'wall'],
    [0.015, 0.1, 'wall'],
    [0, 0.3, 'wall'],
    [0, 0.78, 'wall'],
    [0.04, 0.94, 'wall'],
    [0.03, 1, 'wall'],
  ],
};
