import { parseArgs, type ParseArgsConfig } from 'node:util';

/** Says what was wrong with the command line, and exits with 2. */
export function refuse(message: string): never {
  console.error(`${message}\nRun with --help to see the flags.`);
  process.exit(2);
}

/** Reads the command line, answering `--help` with `usage`. */
export function readFlags<const Options extends ParseArgsConfig['options']>(
  usage: string,
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options }>>['values'] {
  if (process.argv.includes('--help')) {
    console.log(usage);
    process.exit(0);
  }
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse((error as Error).message);
  }
}
