import { UP } from '../../grid/directions.ts';
import type { Maze } from '../../maze/maze.ts';
import { checkWriting, TITLE_OPTION, type WithRoute } from '../options.ts';
import { placeOf } from '../place.ts';
import { TextBuilder } from '../text-builder.ts';
import { layerFields } from './layers.ts';
import {
  BLOCK_SYMBOLS,
  DUNGEON_SYMBOLS,
  JSON_FORMAT,
  JSON_VERSION,
  LADDER_UP,
  rowSpan,
  SOLID_PAIRS,
} from './layout.ts';

const HEX_PAIRS = Array.from({ length: 256 }, (_, bits) => bits.toString(16).padStart(2, '0'));

function symbolOf(maze: Maze, cell: number): string {
  if (maze.tileCodes) return DUNGEON_SYMBOLS[maze.tileCodes[cell]];
  if (maze.walls === 'thin') return SOLID_PAIRS[maze.fill[cell]] || HEX_PAIRS[maze.linkBits[cell]];
  return BLOCK_SYMBOLS[maze.linkBits[cell] & (1 << UP) ? LADDER_UP : maze.fill[cell]];
}

/** Any maze or dungeon as versioned JSON, from which `parse` gives it back whole. */
export function toJson(maze: Maze, options: WithRoute<typeof TITLE_OPTION> = {}): string {
  checkWriting(maze, TITLE_OPTION, options);
  const { shape, width, height, storeys, walls, seed, grid } = maze;
  const dungeon = layerFields(maze);
  const bridges = maze.bridges.length > 0 ? maze.bridges.map(({ cell }) => placeOf(maze, cell)) : undefined;
  const fields = {
    format: JSON_FORMAT,
    version: dungeon?.layout || dungeon?.locks || bridges ? JSON_VERSION : 1,
    title: options.title,
    seed,
    shape,
    width,
    height,
    storeys,
    walls,
    start: placeOf(maze, maze.start),
    goals: maze.goals.map((cell) => placeOf(maze, cell)),
    openings: maze.openings.map(({ cell, side }) => ({ at: placeOf(maze, cell), side })),
    bridges,
    dungeon,
  };
  const text = new TextBuilder('this JSON');
  text.add('{\n');
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) text.add(`  "${name}": ${JSON.stringify(value)},\n`);
  }
  text.add('  "cells": [');
  for (let row = 0; row < height * storeys; row++) {
    const [first, end] = rowSpan(grid, row);
    text.add(row === 0 ? '\n    "' : '",\n    "');
    for (let cell = first; cell < end; cell++) text.add(symbolOf(maze, cell));
  }
  text.add('"\n  ]\n}\n');
  return text.toString();
}
