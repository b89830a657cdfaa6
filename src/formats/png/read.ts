import { withChosenEnds } from '../chosen-ends.ts';
import { unspelled } from '../escapes.ts';
import { type ParseOptions, refuseOptions } from '../options.ts';
import { readPicture } from '../picture/read.ts';
import type { Reading, Source } from '../source.ts';
import { decodePng } from './decode.ts';
import { readNoted } from './read-noted.ts';

/** Reads one of our own pictures by its note, and any other by its ink. */
export function readPng({ bytes }: Source, options: ParseOptions): Reading {
  const file = decodePng(bytes);
  const searched = options.invert || options.pixels || options.maze || options.entry || options.exit;
  const noted = searched ? undefined : readNoted(file);
  if (noted) refuseOptions(options, [], 'a picture');
  const reading = noted ? withChosenEnds(noted, options) : readPicture(file.shadesOn, options);
  return { ...reading, title: file.text.Title && unspelled(file.text.Title) };
}
