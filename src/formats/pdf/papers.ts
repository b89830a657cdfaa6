/** Named page sizes, in points. */
export const PAPERS = { a4: [595.28, 841.89], a5: [419.53, 595.28], letter: [612, 792] } as const;
