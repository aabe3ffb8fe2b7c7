// node src/tools/run.js PROGRAM [flags]: bundles one of the project's Node programs if it is stale, then runs it.
import { pathToFileURL } from 'node:url';
import './install.js';

/** @type {Record<string, Record<string, string>>} Each program's entries; `main` is the one that runs. */
const PROGRAMS = {
  gravemoon: { main: 'src/cli/gravemoon.ts', helper: 'workers/helper.node.ts' },
  sim: { main: 'src/cli/sim.ts', helper: 'workers/helper.node.ts' },
  balance: { main: 'src/cli/balance.ts', player: 'src/cli/balance/player.ts' },
  serve: { main: 'src/cli/serve.ts' },
  bench: { main: 'bench/runner/main.ts' },
  'bench-saves': { main: 'bench/saves.ts' },
  'bench-endless': { main: 'bench/endless.ts' },
  'bench-example': { main: 'bench/example.ts' },
  'bench-rooms': { main: 'bench/rooms/main.ts', serve: 'src/cli/serve.ts' },
  sheet: { main: 'src/tools/contact-sheet.ts' },
  'example-art': { main: 'src/tools/example-art/main.ts' },
  pictures: { main: 'src/tools/pictures/main.ts' },
  soak: { main: 'src/tools/soak/main.ts' },
  tables: { main: 'src/tools/tables.ts' },
  'find-browser': { main: 'src/tools/find-browser.ts' },
};

const [name] = process.argv.splice(2, 1);
// An old Node must be able to parse this file, to be told that it is too old. So there is no top-level await.
void import('./bundle.js')
  .then(({ bundle }) => bundle(`build/${name}`, PROGRAMS[name]))
  .then(() => import(pathToFileURL(`build/${name}/main.js`).href));
