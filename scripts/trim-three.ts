import type { Plugin } from 'vite';

/** The only shaders of three.js's own that are drawn with: `MeshBasicMaterial`'s, for the headset's panel. */
const USED = ['meshbasic_vert', 'meshbasic_frag'];

const SHADER = /^(?:var|const) ([\w$]+) = (".*");$/gm;
const INCLUDE = /(?:#include <|ShaderChunk\[ ')(\w+)/g;

/**
 * Empties the built-in shaders that the game does not use. three.js keeps them all in one table, which no bundler can
 * prune, and they would be a tenth of the first frame's download. Add to `USED` before using another built-in material.
 */
export function trimThree(): Plugin {
  return {
    name: 'trim-three',
    apply: 'build',
    transform: {
      filter: { id: /three\.module\.js$/ },
      handler(code) {
        const table = /^const ShaderChunk = \{$(.*?)^\};$/ms.exec(code)?.[1];
        if (!table) this.error('three.js no longer has a table named ShaderChunk');
        const variables = new Map(
          [...table.matchAll(/(\w+): ([\w$]+)/g)].map(([, name, variable]) => [name, variable]),
        );
        const sources = new Map([...code.matchAll(SHADER)].map(([, variable, source]) => [variable, source]));
        const includesOf = (source = '') => [...source.matchAll(INCLUDE)].map(([, name]) => name);

        // Iterating a set also visits the names that are added meanwhile.
        const kept = new Set([...USED, ...includesOf(code.replace(SHADER, ''))]);
        for (const name of kept) {
          for (const included of includesOf(sources.get(variables.get(name) ?? ''))) kept.add(included);
        }
        const unused = new Set([...variables].filter(([name]) => !kept.has(name)).map(([, variable]) => variable));
        return code.replace(SHADER, (line, variable) => (unused.has(variable) ? `const ${variable} = "";` : line));
      },
    },
  };
}
