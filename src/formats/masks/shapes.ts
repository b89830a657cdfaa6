/** The built-in shapes, as `tracePath` reads them, in a box of 100 by 100. Each part runs clockwise. */
export const SHAPE_PATHS = {
  circle: 'O 50 50 50',
  heart: 'M 50 22 C 60 -4 100 0 100 32 C 100 58 68 76 50 94 C 32 76 0 58 0 32 C 0 0 40 -4 50 22 Z',
  star: 'M 50 0 L 66 30 100 36 76 61 81 95 50 80 19 95 24 61 0 36 34 30 Z',
  moon: 'M 58 1 C 26 24 44 82 94 70 C 76 112 2 108 2 50 C 2 20 28 -3 58 1 Z',
  house: 'M 50 0 L 70 17 70 5 83 5 83 28 100 43 100 47 89 47 89 98 61 98 61 70 39 70 39 98 11 98 11 47 0 47 0 43 Z',
  tree: 'M 50 0 L 76 28 64 28 86 55 72 55 96 84 60 84 60 100 40 100 40 84 4 84 28 55 14 55 36 28 24 28 Z',
  fish: `M 0 50 C 10 30 26 22 40 22 L 56 12 58 27 Q 68 32 76 42 L 100 24 Q 92 50 100 76 L 76 58 Q 68 68 56 74
    L 54 86 40 78 C 26 78 10 70 0 50 Z O 21 45 -4.5`,
  cat: `M 8 2 L 35 21 Q 50 17 65 21 L 92 2 Q 97 22 93 39 C 110 70 86 96 50 96 C 14 96 -10 70 7 39 Q 3 22 8 2 Z
    O 31 51 -7 O 69 51 -7 M 42 67 L 50 77 58 67 Z`,
  butterfly: `M 50 28 Q 55 22 56 32 C 66 6 104 0 100 26 Q 98 46 80 53 C 104 72 76 108 56 76 Q 50 90 44 76
    C 24 108 -4 72 20 53 Q 2 46 0 26 C -4 0 34 6 44 32 Q 45 22 50 28 Z`,
  rocket: `M 50 0 Q 76 20 71 58 L 86 74 86 98 66 85 61 85 50 100 39 85 34 85 14 98 14 74 29 58 Q 24 20 50 0 Z
    O 50 34 -7`,
  flower: 'O 50 21 21 O 79 42 21 O 68 76 21 O 32 76 21 O 21 42 21 O 50 51 22',
  crown: 'M 0 20 L 28 46 50 8 72 46 100 20 89 86 11 86 Z',
} as const;

export type ShapeName = keyof typeof SHAPE_PATHS;

/** The names that `shapeMask` takes. */
export const MASK_SHAPES = Object.keys(SHAPE_PATHS).filter((name): name is ShapeName => name in SHAPE_PATHS);
