import { editDistance } from '../options/suggest.ts';

/**
 * Whether a link's parameter is one of `names`, or a likely misspelling that the page should refuse. Any other, such
 * as the `igshid` or `si` that chat programs add, is to be ignored.
 */
export function isOurParameter(given: string, names: readonly string[]): boolean {
  // A link copied from HTML has `&amp;` for `&`. To ignore `amp;seed` would open another maze without a word.
  const name = given.toLowerCase().replace(/^amp;/, '');
  // Two typing errors turn almost any short word into another.
  const errors = name.length > 5 ? 2 : 1;
  return names.some(
    (ours) => Math.abs(ours.length - name.length) <= errors && editDistance(name, ours.toLowerCase()) <= errors,
  );
}
