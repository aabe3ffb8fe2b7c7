// Bundles a program for Node, unless its bundle is newer than everything that went into it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { changedAt } from './install.js';
import { ruleFiles } from './release.js';

/** @param {string} manifest @returns {boolean} */
function isStale(manifest) {
  if (!existsSync(manifest)) return true;
  /** @type {string[]} */
  const sources = JSON.parse(readFileSync(manifest, 'utf8'));
  const builtAt = changedAt(manifest);
  return sources.some((file) => !existsSync(file) || changedAt(file) > builtAt);
}

/** @param {string} outDir @param {Record<string, string>} input The entries, by name. @returns {Promise<void>} */
export async function bundle(outDir, input) {
  const manifest = `${outDir}/sources.json`;
  if (!isStale(manifest)) return;
  const { build } = await import('vite');
  const result = await build({
    logLevel: 'warn',
    build: { ssr: true, outDir, rolldownOptions: { input, output: { chunkFileNames: '[name].js' } } },
  });
  const modules = [result]
    .flat()
    .flatMap((built) => ('output' in built ? built.output : []))
    .flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
  const sources = [
    ...modules.filter((id) => !id.startsWith('\0')),
    ...ruleFiles(),
    'package-lock.json',
    'vite.config.ts',
  ];
  writeFileSync(manifest, JSON.stringify(sources));
}
