// Builds `gravemoon/engine`: one module that imports nothing, with the kernels, shaders and helper in it, and its types.
import { execFileSync } from 'node:child_process';
import { defineConfig, type Plugin } from 'vite';
import { helper } from '../helper-plugin.ts';
import { kernels } from '../kernels-plugin.ts';
import { shaders } from '../shaders-plugin.ts';

const types: Plugin = {
  name: 'types',
  writeBundle({ dir }) {
    const flags = ['-p', 'src/tools/library/tsconfig.types.json', '--outDir', `${dir}/types`];
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: ['ignore', 2, 2] });
  },
};

export default defineConfig({
  logLevel: 'warn',
  plugins: [shaders(), kernels(), helper(), types],
  build: {
    target: 'es2023',
    outDir: 'build/engine',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
