import { readWholeNumber } from '../protocol/setup.ts';
import { readFlags, refuse } from './flags.ts';
import { serveSite } from './site.ts';

const DEFAULT_PORT = 4666;
const USAGE = `Serves the game and the bench page.

  --port N   the port to listen on (default ${DEFAULT_PORT}, or any free one if that is taken)`;

const flags = readFlags(USAGE, { port: { type: 'string' } });
try {
  const { url } =
    flags.port === undefined
      ? await serveSite('dist', DEFAULT_PORT).catch(() => serveSite('dist', 0))
      : await serveSite('dist', readWholeNumber('port', flags.port, 0, 65_535));
  console.log(`Gravemoon is at ${url}`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  refuse(code === 'EADDRINUSE' ? `Port ${flags.port} is taken. Choose another with --port.` : message);
}
