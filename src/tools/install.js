// Installs the dependencies when they are missing or older than the lock file.
// Plain JavaScript, because it runs before there is anything to compile TypeScript with.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path @returns {number} */
export const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The last two undo what it would inherit from `npm pack --dry-run` and `npm install -g`. */
const INSTALL = 'npm ci --include=dev --ignore-scripts --no-dry-run --no-global';

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // npm's output goes to stderr, which leaves stdout to the command that was asked for.
  const { status } = spawnSync(INSTALL, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
