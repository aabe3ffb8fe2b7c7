#!/usr/bin/env node
// The installed package's command. Each program reads its flags and runs as it is imported.
export {};

if (process.argv[2] === 'sim') {
  process.argv.splice(2, 1);
  await import('./sim.ts');
} else {
  await import('./serve.ts');
}
