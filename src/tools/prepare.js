// Builds what the package holds: the site, the command and the engine. npm runs this to pack it, or to install it from git.
import { realpathSync } from 'node:fs';
import '../cli/node-version.js';

const { INIT_CWD = '.', npm_command: command = '', npm_config_global: global } = process.env;
// npm runs it too after fetching a checkout's own dependencies, when no package is wanted.
const fetchedDependencies =
  ['install', 'ci'].includes(command) && global !== 'true' && realpathSync(INIT_CWD) === realpathSync('.');

async function buildPackage() {
  // This import installs Vite if it is missing, so it comes first.
  const { bundle } = await import('./bundle.js');
  const { build } = await import('vite');
  await build({ logLevel: 'warn' });
  await bundle('build/gravemoon', { main: 'src/cli/gravemoon.ts', helper: 'workers/helper.node.ts' });
  await build({ configFile: 'src/tools/library/vite.config.ts' });
}

if (!fetchedDependencies) void buildPackage();
