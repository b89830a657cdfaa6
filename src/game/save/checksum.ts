import { randomStream } from '../../random/seed.ts';

/** Six letters and digits that change when text is cut short or mistyped. They prove nothing about who wrote it. */
export function checksumOf(text: string): string {
  return (randomStream(text, 'checksum').bits() >>> 1).toString(36).padStart(6, '0');
}
