import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test("no shader has a flat varying, which is slow or hangs on Apple's graphics cards", () => {
  const shaders = globSync('src/render/shaders/*.glsl');
  expect(shaders.length).toBeGreaterThan(5);
  expect(shaders.filter((path) => /^\s*flat\s/m.test(readFileSync(path, 'utf8')))).toEqual([]);
});
