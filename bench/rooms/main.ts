// Measures co-op with the real server: traffic, a command's delay, one's own walk, joining, and a process full of rooms.
import { cpus } from 'node:os';
import { readFlags, readValues } from '../../src/cli/flags.ts';
import { namesOf } from '../../src/core/table.ts';
import { readChoice, readWholeNumber } from '../../src/protocol/setup.ts';
import { measureLoad } from './load.ts';
import { measureMotion } from './motion.ts';
import { startServer } from './server.ts';
import { measureDelay, measureJoining, measureTraffic } from './worlds.ts';

const MEASURES = {
  traffic: measureTraffic,
  delay: measureDelay,
  motion: measureMotion,
  joining: measureJoining,
  load: measureLoad,
};

const USAGE = `npm run bench:rooms "--" [flags]

  --only NAMES   some of ${namesOf(MEASURES).join(', ')}, with commas
  --rooms N      rooms of four in the load (default 250)
  --seconds N    how long each is measured (default 20)
  --commands N   commands a second from each player (default 5)
  --json         print only the figures`;

const flags = readFlags(USAGE, {
  only: { type: 'string', default: namesOf(MEASURES).join() },
  rooms: { type: 'string', default: '250' },
  seconds: { type: 'string', default: '20' },
  commands: { type: 'string', default: '5' },
  json: { type: 'boolean' },
});
const { names, ...workload } = readValues(() => ({
  names: flags.only.split(',').map((name) => readChoice('only', name, namesOf(MEASURES))),
  rooms: readWholeNumber('rooms', flags.rooms, 1, 2000),
  seconds: readWholeNumber('seconds', flags.seconds, 1, 600),
  commands: readWholeNumber('commands', flags.commands, 0, 15),
}));

const machine = `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`;
const results: Record<string, unknown> = { machine };
if (!flags.json) console.log(machine);
for (const name of names) {
  const server = await startServer(Math.max(2, workload.rooms));
  const figures = await MEASURES[name]({ ...workload, server });
  server.kill();
  const rounded = Object.entries(figures).map(
    ([figure, value]) => [figure, value && Math.round(value * 100) / 100] as const,
  );
  results[name] = Object.fromEntries(rounded);
  if (flags.json) continue;
  console.log(`\n${name}`);
  for (const [figure, value] of rounded) console.log(`  ${figure.padEnd(26)}`, value);
}
if (flags.json) console.log(JSON.stringify(results));
