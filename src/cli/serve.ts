import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { readWholeNumber } from '../protocol/setup.ts';
import { readFlags, refuse } from './flags.ts';
import { SITE_HEADERS } from './policy.ts';
import { serveSite } from './site.ts';

/** A bundle lies two folders down, in the checkout and in the package alike. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../../dist', import.meta.url));
const DEFAULT_PORT = 4666;
const USAGE = `gravemoon [--port N]    serves the game and the bench page on the loopback address
gravemoon sim [flags]   runs the simulation with no picture; "gravemoon sim --help" lists its flags

  --port N    the port to listen on (default ${DEFAULT_PORT}, or any free one if that is taken)
  --version   print the version
  --help      print this`;

const flags = readFlags(USAGE, { port: { type: 'string' }, version: { type: 'boolean' } });

async function listen(port: number): Promise<string> {
  return (await serveSite(SITE, port, SITE_HEADERS)).url;
}

async function listenAnywhere(): Promise<string> {
  return listen(DEFAULT_PORT).catch(() => {
    // A browser keeps saves by origin, and the port is a part of that.
    console.error(`Port ${DEFAULT_PORT} is taken, so this is another. Farms saved on one port do not show on another.`);
    return listen(0);
  });
}

if (flags.version) {
  console.log(version);
  process.exit(0);
}
try {
  const url = await (flags.port === undefined
    ? listenAnywhere()
    : listen(readWholeNumber('--port', flags.port, 0, 65_535)));
  console.log(`Gravemoon is at ${url}`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  refuse(code === 'EADDRINUSE' ? `Port ${flags.port} is taken. Choose another with --port.` : message);
}
