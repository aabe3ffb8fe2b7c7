import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { kernels } from './kernels-plugin.ts';

const ID = 'virtual:helper';
const ENTRY = 'src/engine/library/helper.ts';

async function bundleHelper(): Promise<Rolldown.OutputChunk> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [kernels()],
    build: {
      write: false,
      target: 'es2023',
      lib: { entry: ENTRY, formats: ['iife'], name: 'helper' },
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0];
}

/**
 * Offers the script of the library's helper threads as the module `virtual:helper`: as text, or as a file for a site whose
 * content policy admits no worker from a `blob:`.
 */
export function helper(form: 'text' | 'file' = 'text'): Plugin {
  return {
    name: 'helper',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      if (form === 'file') {
        const file = JSON.stringify(`${resolve(ENTRY).replaceAll('\\', '/')}?worker&url`);
        return `import address from ${file}; export default { text: '', address };`;
      }
      const { code, moduleIds } = await bundleHelper();
      for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      // In an object, because a bundler would copy a constant string to each of its uses.
      return `export default { text: ${JSON.stringify(code)} };`;
    },
  };
}
