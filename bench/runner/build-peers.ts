import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const PACKAGE = 'bench/peers';
/** Where the package's Vite configuration puts its page. */
export const PEERS_SITE = 'build/peers';

function changedAt(file: string): number {
  return statSync(`${PACKAGE}/${file}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** npm's output goes to stderr, which leaves stdout to the tables. */
function npm(command: string): void {
  execSync(`npm ${command}`, { cwd: PACKAGE, stdio: ['ignore', 2, 2] });
}

export function buildPeers(): void {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json'))
    npm('ci --include=dev --ignore-scripts');
  npm('run -s build');
}
