/** Spells out the characters that a format cannot hold, as in `\u{141}`. A seed means the same either way. */
export function spelledOut(text: string, unwanted: RegExp): string {
  return text.replace(unwanted, (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`);
}

/** Everything but Latin-1's visible characters and the space. */
export const BEYOND_LATIN_1 = /[^ -~¡-¬®-ÿ]/gu;

/** The reverse of `spelledOut`. */
export function unspelled(text: string): string {
  return text.replace(/\\u\{(10[0-9a-f]{4}|[0-9a-f]{1,5})\}/gi, (_, digits) =>
    String.fromCodePoint(Number.parseInt(digits, 16)),
  );
}
