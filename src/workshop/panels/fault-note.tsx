import { inFormWords } from './words.ts';

/** What is wrong with a field, or with part of the form. */
export function FaultNote({ text, id }: { text: string | undefined; id?: string }) {
  return text ? (
    <p id={id} class="fault" role="alert">
      {inFormWords(text)}
    </p>
  ) : null;
}
