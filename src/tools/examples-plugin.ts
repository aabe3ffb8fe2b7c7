import { resolve } from 'node:path';
import { build, type Plugin, type ResolvedConfig } from 'vite';
import { helper } from './helper-plugin.ts';
import { contentPolicy } from './hosting-plugin.ts';
import { kernels } from './kernels-plugin.ts';
import { shaders } from './shaders-plugin.ts';

const PAGES = ['index.html', 'chase/index.html', 'armies/index.html'];
/** The examples import the engine as any other project does. */
const alias = { 'gravemoon/engine': resolve('src/engine/index.ts') };
const checks = { pluginTimings: false };

/** Serves the examples, and builds them by themselves after the site, so that the game shares no file with them. */
export function examples(): Plugin {
  let site: ResolvedConfig;
  return {
    name: 'examples',
    config: () => ({ resolve: { alias } }),
    configResolved: (config) => void (site = config),
    async writeBundle() {
      if (site.build.ssr) return;
      await build({
        configFile: false,
        logLevel: 'warn',
        root: 'examples',
        base: './',
        resolve: { alias },
        plugins: [shaders(), kernels(), helper('file'), contentPolicy()],
        worker: { plugins: () => [kernels()], rolldownOptions: { checks } },
        build: {
          target: 'es2023',
          assetsInlineLimit: 0,
          outDir: resolve(site.root, site.build.outDir, 'examples'),
          emptyOutDir: true,
          rolldownOptions: { input: PAGES.map((page) => resolve('examples', page)), checks },
        },
      });
    },
  };
}
