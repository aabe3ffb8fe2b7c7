// Makes sure that there is a browser for the tests and the benchmark, installing one if it must.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { browserPath } from './browser.ts';

function run(command: string): void {
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
}

if (!browserPath()) run('npx playwright install --no-shell chromium');
if (!browserPath() && process.getuid?.() === 0) run('apt-get update -qq && apt-get install -y -qq chromium');

const path = browserPath();
if (!path || !existsSync(path)) {
  console.error(
    path
      ? `CHROME is set to ${path}, which does not exist.`
      : 'No browser was found. Install Chrome or Chromium (on Debian: apt-get install chromium), or set CHROME to its path.',
  );
  process.exit(1);
}
