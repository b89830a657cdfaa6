/** `deadEnds` as "Dead ends". */
export function labelOf(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

/** The library's messages begin in lower case, to follow a program's name. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
