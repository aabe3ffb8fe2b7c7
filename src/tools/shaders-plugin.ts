// The shaders are written once, in WGSL. naga, which is also Firefox's compiler, makes WebGL2's GLSL from them.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import * as naga from 'web-naga/web_naga.js';
import { tableOf } from '../core/table.ts';
import { DRAW_NAMES, DRAWS, type DrawName } from '../engine/render/draws.ts';
import { prelude } from '../engine/render/prelude.ts';

const ID = 'virtual:shaders';
const SOURCE = fileURLToPath(new URL('../engine/shaders', import.meta.url));

/** A shader's files as one text, without their comments. WGSL takes declarations in any order. */
function join(files: string[], weathered = false): string {
  const sources = ['common', ...files].map((file) => readFileSync(`${SOURCE}/${file}.wgsl`, 'utf8'));
  return prelude(weathered) + sources.join('').replaceAll(/\s*\/\/.*/g, '\n');
}

function wgslOf(name: DrawName, api: 'webgpu' | 'webgl2'): string {
  const { sprites, weathers, joins } = DRAWS[name];
  const unpacking = sprites || joins ? ['sprite', `pull-${api}`] : [];
  return join(['lighting', ...unpacking, ...(joins ?? []), weathers ?? name], weathers !== undefined);
}

function glslOf(name: DrawName, stage: 'Vertex' | 'Fragment'): string {
  const options = naga.GlslBackendOptions.new();
  options.version = naga.GlslVersion.embedded(300);
  options.stage = naga.ShaderStage[stage];
  // WebGL's rows run upward. All but the canvas is drawn upside down, which leaves every texture as it is in WebGPU.
  options.flags = naga.GlslWriterFlags[DRAWS[name].pass === 'present' ? 'None' : 'AdjustCoordinateSpace'];
  // WebGL2 has only perspective interpolation, which comes to the same where w is 1.
  const wgsl = wgslOf(name, 'webgl2').replaceAll('@interpolate(linear)', '');
  try {
    return naga.WgslFrontend.new().parse(wgsl).to_glsl(stage.toLowerCase(), options);
  } catch (error) {
    throw new Error(`The ${name} shader did not translate to GLSL: ${String(error)}`, { cause: error });
  }
}

/** A module that exports tables of texts. Most of a shader's lines are in every other too, so it holds each line once. */
function moduleOf(exports: Record<string, object>): string {
  const lines = new Map<string, number>();
  const numberOf = (line: string): number => lines.get(line) ?? lines.set(line, lines.size).size - 1;
  const codeOf = (value: string | object): string =>
    typeof value === 'string'
      ? `text([${value.split('\n').map(numberOf).join()}])`
      : `{ ${Object.entries(value)
          .map(([name, inner]) => `${name}: ${codeOf(inner)}`)
          .join()} }`;
  const tables = Object.entries(exports).map(([name, table]) => `export const ${name} = ${codeOf(table)};`);
  return `const LINES = ${JSON.stringify([...lines.keys()].join('\n'))}.split('\\n');
    const text = (numbers) => numbers.map((number) => LINES[number]).join('\\n');
    ${tables.join('\n')}`;
}

/** Offers the text of each shader, in both languages, as the module `virtual:shaders`. */
export function shaders(): Plugin {
  return {
    name: 'shaders',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      for (const file of readdirSync(SOURCE)) this.addWatchFile(`${SOURCE}/${file}`);
      naga.initSync({ module: readFileSync(createRequire(import.meta.url).resolve('web-naga/web_naga_bg.wasm')) });
      const wgsl = { cull: join(['sprite', 'cull']), ...tableOf(DRAW_NAMES, (name) => wgslOf(name, 'webgpu')) };
      const glsl = tableOf(DRAW_NAMES, (name) => ({
        VERTEX: glslOf(name, 'Vertex'),
        FRAGMENT: glslOf(name, 'Fragment'),
      }));
      return moduleOf({ WGSL: wgsl, GLSL: glsl });
    },
  };
}
