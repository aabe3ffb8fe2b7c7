import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readFlags, refuse, textFlags } from '../../src/cli/flags.ts';
import { RENDERER_NAMES } from '../../src/engine/formats.ts';
import { LIMITS, readChoice, readWholeNumber } from '../../src/protocol/setup.ts';
import { ESTATE, horde, SUITE, WAVE, type Preset, type TrialChoices } from '../suite/trials.ts';

const USUAL_PARTS = [
  'suite',
  'scale',
  'threads',
  'mixed',
  'garbage',
  'press',
  'siege',
  'night',
  'farm',
  'view',
] as const;
const PEER_PARTS = ['crowd', 'draw'] as const;
const PARTS = [...USUAL_PARTS, ...PEER_PARTS, 'ramp'] as const;
export type Part = (typeof PARTS)[number];

const DEFAULT_RUNS = 3;
/** They are slow, and either give no ratio of times or repeat themselves. */
const ONCE_BY_DEFAULT: Part[] = ['suite', 'garbage', 'siege', 'night', 'farm', 'ramp'];

/** The ratios also use a tenth of it and ten times it. */
const DEFAULT_HORDE = 100_000;

/** The hordes that the ratios are taken at. */
export interface Sizes {
  small: number;
  middle: number;
  large: number;
}

export interface Options {
  /** The parts of each run. */
  runs: Part[][];
  presets: Preset[];
  sizes: Sizes;
  /** For the suite and the ramp. The ratios set their own threads. */
  choices: TrialChoices;
  gpu: boolean;
  site: string;
  json?: string;
}

const USAGE = `Runs the bench page headless. Progress goes to stderr and tables to stdout.

  --peers           also install and run the peers: the parts ${PEER_PARTS.join(' and ')}
  --only A,B        run only these parts, of ${PARTS.join(', ')}
                    (default: ${USUAL_PARTS.join(', ')})
  --sizes A,B       the suite's presets: horde sizes, "wave" for the blood moon, or "estate" for the full farm (default: all)
  --horde N         take the ratios at N/10, N and 10N enemies (default ${DEFAULT_HORDE})
  --runs N          repeat everything N times and report medians
                    (default: ${ONCE_BY_DEFAULT.join(', ')} once, and the rest ${DEFAULT_RUNS} times)
  --renderer NAME   ${RENDERER_NAMES.join(' or ')}
  --workers N       threads for the suite and the ramp (default: sized from the machine)
  --gpu             draw on the machine's GPU, not in software
  --json FILE       also write every figure to FILE, which the bench page can compare with
  --site DIR        the built site (default dist)`;

function readParts(only: string | undefined, peers: boolean): Part[] {
  if (only === undefined) return [...USUAL_PARTS, ...(peers ? PEER_PARTS : [])];
  const parts = only.split(',').map((part) => readChoice('--only', part, PARTS));
  if (!peers && needsPeers(parts)) throw new Error(`The parts ${PEER_PARTS.join(' and ')} need --peers.`);
  return parts;
}

function readRuns(runs: string | undefined, parts: Part[]): Part[][] {
  if (runs !== undefined) return Array.from({ length: readWholeNumber('--runs', runs, 1, 99) }, () => parts);
  const repeated = parts.filter((part) => !ONCE_BY_DEFAULT.includes(part));
  return [parts, ...Array.from({ length: repeated.length > 0 ? DEFAULT_RUNS - 1 : 0 }, () => repeated)];
}

export function needsPeers(parts: Part[]): boolean {
  return PEER_PARTS.some((part) => parts.includes(part));
}

function readPreset(size: string): Preset {
  if (size === 'wave') return WAVE;
  return size === 'estate' ? ESTATE : horde(readWholeNumber('--sizes', size, 1, LIMITS.enemies));
}

/** Exits with 2, naming the flag, on a bad one. */
export function readOptions(): Options {
  const flags = readFlags(USAGE, {
    peers: { type: 'boolean', default: false },
    gpu: { type: 'boolean', default: false },
    horde: { type: 'string', default: String(DEFAULT_HORDE) },
    site: { type: 'string', default: 'dist' },
    ...textFlags('runs', 'only', 'sizes', 'renderer', 'workers', 'json'),
  });
  try {
    const { gpu, site, json, renderer, workers } = flags;
    const middle = readWholeNumber('--horde', flags.horde, 1000, LIMITS.enemies / 10);
    const options: Options = {
      runs: readRuns(flags.runs, readParts(flags.only, flags.peers)),
      presets: flags.sizes?.split(',').map(readPreset) ?? SUITE,
      sizes: { small: Math.round(middle / 10), middle, large: middle * 10 },
      choices: {
        renderer: renderer === undefined ? undefined : readChoice('--renderer', renderer, RENDERER_NAMES),
        workers: workers === undefined ? undefined : readWholeNumber('--workers', workers, 1, LIMITS.threads),
      },
      gpu,
      site,
      json,
    };
    if (json !== undefined && !existsSync(dirname(json)))
      throw new Error(`--json: there is no folder ${dirname(json)}.`);
    if (!existsSync(join(site, 'bench/index.html'))) throw new Error(`--site: ${site} holds no built bench page.`);
    return options;
  } catch (error) {
    return refuse((error as Error).message);
  }
}
