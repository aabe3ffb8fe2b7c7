// node src/tools/run.js PROGRAM [flags]: bundles one of the project's Node programs if it is stale, then runs it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { changedAt } from './install.js';
import { ruleFiles } from './release.js';

/** @type {Record<string, Record<string, string>>} Each program's entries; `main` is the one that runs. */
const PROGRAMS = {
  sim: { main: 'src/cli/sim.ts', helper: 'workers/helper.node.ts' },
  serve: { main: 'src/cli/serve.ts' },
  bench: { main: 'bench/runner/main.ts' },
  'bench-saves': { main: 'bench/saves.ts' },
  sheet: { main: 'src/tools/contact-sheet.ts' },
  tables: { main: 'src/tools/tables.ts' },
  'find-browser': { main: 'src/tools/find-browser.ts' },
};

const [name] = process.argv.splice(2, 1);
const outDir = `build/${name}`;
const manifest = `${outDir}/sources.json`;

/** @returns {boolean} Whether anything that went into the bundle has changed since. */
function isStale() {
  if (!existsSync(manifest)) return true;
  /** @type {string[]} */
  const sources = JSON.parse(readFileSync(manifest, 'utf8'));
  const builtAt = changedAt(manifest);
  return sources.some((file) => !existsSync(file) || changedAt(file) > builtAt);
}

if (isStale()) {
  const { build } = await import('vite');
  const result = await build({
    logLevel: 'warn',
    build: { ssr: true, outDir, rolldownOptions: { input: PROGRAMS[name], output: { chunkFileNames: '[name].js' } } },
  });
  const modules = [result]
    .flat()
    .flatMap((bundle) => ('output' in bundle ? bundle.output : []))
    .flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
  const sources = [
    ...modules.filter((id) => !id.startsWith('\0')),
    ...ruleFiles(),
    'package-lock.json',
    'vite.config.ts',
  ];
  writeFileSync(manifest, JSON.stringify(sources));
}
await import(pathToFileURL(`${outDir}/main.js`).href);
