import { defineConfig, type UserConfig } from 'vite';
import { ISOLATION_HEADERS } from './src/cli/isolation.ts';
import { NAMED_SERVER, SITE_HEADERS } from './src/cli/policy.ts';
import { atlas } from './src/tools/atlas-plugin.ts';
import { examples } from './src/tools/examples-plugin.ts';
import { helper } from './src/tools/helper-plugin.ts';
import { hosting } from './src/tools/hosting-plugin.ts';
import { kernels } from './src/tools/kernels-plugin.ts';
import { offline } from './src/tools/offline-plugin.ts';
import { releaseName } from './src/tools/release.js';
import { rooms } from './src/tools/rooms-plugin.ts';
import { shaders } from './src/tools/shaders-plugin.ts';

/** Compiling the kernels is most of a first build, and no cause for a warning. */
const checks = { pluginTimings: false };

/** The site: the game and the bench page. */
const site: UserConfig['build'] = {
  target: 'es2023',
  // The content policy admits no font or script as a data: URL.
  assetsInlineLimit: 0,
  // The page's and the simulation's scripts are needed whole before the first frame. A test holds the site's size.
  chunkSizeWarningLimit: 1000,
  license: { fileName: 'licenses.md' },
  rolldownOptions: { input: ['index.html', 'bench/index.html'], checks },
};

export default defineConfig(({ command, isSsrBuild }) => ({
  base: './',
  define: { RELEASE: JSON.stringify(releaseName()), ROOM_SERVER: JSON.stringify(NAMED_SERVER) },
  plugins: [
    shaders(),
    kernels(),
    helper(),
    examples(),
    atlas(),
    rooms(),
    command === 'build' && !isSsrBuild && [hosting(), offline()],
  ],
  worker: { format: 'es', plugins: () => [kernels()], rolldownOptions: { checks } },
  server: { headers: ISOLATION_HEADERS },
  preview: { headers: SITE_HEADERS },
  // The programs that run in Node are bundled by src/tools/run.js, which names their entries.
  build: isSsrBuild ? { target: 'node20', rolldownOptions: { checks } } : site,
}));
