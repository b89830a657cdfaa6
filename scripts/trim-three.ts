import type { Plugin } from 'vite';

/** The only one of three.js's own shaders that a `ShaderMaterial` needs. */
const USED_SHADER = 'colorspace_pars_fragment';
const SHADER = /^(?:var|const) ([\w$]+) = ".*\\n.*";$/gm;

/** Parts of the renderer that the game never turns on, each with the least body that the renderer can work with. */
const UNUSED_PARTS = {
  WebGLEnvironments: 'return { get: (texture) => texture, dispose() {} };',
  WebGLShadowMap: 'this.enabled = false; this.type = PCFShadowMap; this.render = () => {};',
  WebGLMaterials: 'return { refreshMaterialUniforms(_, material) { material.uniformsNeedUpdate = false; } };',
  WebGLUniformsGroups: 'return { dispose() {} };',
  WebGLMorphtargets: '',
  WebGLOutput: '',
  BackgroundBlurGenerator: '',
  getDFGLUT: '',
};

/** Takes the comments and indents out of a shader that is written as a JavaScript string. */
const tightened = (module: string) => module.replace(/\/\/.*?(?=\\n)/g, '').replace(/(\\n *)+/g, '\\n');

/**
 * Empties three.js's own materials, and the parts of its renderer that the game does not use. No bundler can prune them,
 * and they would be a seventh of the first frame's download. So the site can draw only with `ShaderMaterial`.
 */
export function trimThree(): Plugin {
  return {
    name: 'trim-three',
    apply: 'build',
    transform: {
      filter: { id: /three\.module\.js$|\.glsl\?raw$/ },
      handler(whole, id) {
        if (id.endsWith('?raw')) return tightened(whole);
        let code = whole.replace(SHADER, (line, name) => (name === USED_SHADER ? line : `const ${name} = "";`));
        const replace = (part: RegExp, by: string) => {
          if (!part.test(code)) this.error(`three.js no longer has ${part}`);
          code = code.replace(part, by);
        };
        for (const [name, body] of Object.entries(UNUSED_PARTS))
          replace(new RegExp(`^(function|class) ${name}\\b.*?^\\}$`, 'ms'), `function ${name}() { ${body} }`);
        // The table that getDFGLUT read.
        replace(/^const DATA = new Uint16Array\(.*?\);$/ms, '');
        return code;
      },
    },
  };
}
