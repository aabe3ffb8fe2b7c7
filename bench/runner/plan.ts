// The measurements of a round, in order. The two sides of a ratio run close together, so both meet the same machine.
import { seconds } from '../../src/core/time.ts';
import { RENDERER_NAMES, type RendererName } from '../../src/engine/formats.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { count } from '../suite/format.ts';
import { CROWD_NAMES, PAINTER_NAMES, type CrowdName, type PainterName } from '../suite/peer-script.ts';
import type { Result, TickResult } from '../suite/results.ts';
import {
  FARM_DAY,
  horde,
  inBattle,
  mixedHorde,
  SIEGE,
  trialOf,
  type Preset,
  type TickWindow,
  type Trial,
} from '../suite/trials.ts';
import { gameMainMs } from './game-frame.ts';
import { garbageOfFrame, garbageOfTick } from './garbage.ts';
import type { Lab } from './lab.ts';
import { nightFile } from './night-file.ts';
import type { Options, Part, Sizes } from './options.ts';
import type { PlayedName, Round } from './round.ts';

const PRESSES = {
  loose: { from: 0, to: 300, rehearsal: SIEGE.to },
  pressed: { from: seconds(5 * 60), to: seconds(5 * 60) + 300 },
};

/** A night is loaded at its size, and would be past it after a longer warm-up. */
const JUST_LOADED: TickWindow = { from: 30, to: 30 };

export interface Job {
  /** It runs once if any of these is chosen. */
  parts: Part[];
  name: string;
  /** Measures, and writes what it found into the round. */
  run(round: Round): Promise<unknown>;
}

function job(parts: Part[], name: string, run: Job['run']): Job {
  return { parts, name, run };
}

function runTrial(lab: Lab, trial: Trial): Promise<Result> {
  return lab.onBench((page) => page.evaluate((asked) => window.bench.run(asked), trial));
}

function tickJobs(lab: Lab, sizes: Sizes): Job[] {
  const ticks = async (size: keyof Sizes, workers: number, window = SIEGE): Promise<TickResult> =>
    (await runTrial(lab, trialOf(horde(sizes[size]), { workers, window, frameSeconds: 0 }))).ticks;
  const press = (name: keyof typeof PRESSES): Job =>
    job(['press'], `horde ${count(sizes.small)}, ${name}`, async (round) => {
      round[name] = await ticks('small', 1, PRESSES[name]);
    });
  const oneThread = (parts: Part[], size: keyof Sizes): Job =>
    job(parts, `horde ${count(sizes[size])}, one thread`, async (round) => {
      round.oneThread[size] = await ticks(size, 1);
    });
  const crowd = (name: CrowdName, size: keyof Sizes): Job =>
    job(['crowd'], `crowd ${count(sizes[size])}, ${CROWD_NAMES[name]}`, async (round) => {
      const asked = [name, sizes[size]] as const;
      round.crowdMs[name][size] = await lab.onPeers((page) =>
        page.evaluate((args) => window.peers.crowd(...args), asked),
      );
    });
  const mixed = mixedHorde(sizes.middle);

  return [
    crowd('yuka', 'small'),
    crowd('floor', 'small'),
    crowd('detour', 'small'),
    oneThread(['crowd'], 'small'),
    crowd('box2d', 'small'),
    crowd('floor', 'middle'),
    oneThread(['crowd', 'scale', 'mixed'], 'middle'),
    job(['mixed'], `${mixed.name}, one thread`, async (round) => {
      round.mixed = (await runTrial(lab, trialOf(mixed, { workers: 1, frameSeconds: 0 }))).ticks;
    }),
    crowd('floor', 'large'),
    oneThread(['crowd', 'scale', 'threads'], 'large'),
    job(['threads'], `horde ${count(sizes.large)}, two threads`, async (round) => {
      round.twoThreads = await ticks('large', 2);
    }),
    press('loose'),
    press('pressed'),
  ];
}

function stallJobs(lab: Lab, sizes: Sizes): Job[] {
  const played = (part: PlayedName, preset: Preset, window: TickWindow, load?: () => Promise<Uint8Array>): Job =>
    job([part], preset.name, async (round) => {
      const trial = trialOf({ ...preset, file: await load?.() }, { workers: 1, window, frameSeconds: 0 });
      round.played[part] = (await runTrial(lab, trial)).ticks;
    });
  const night = { name: `Endless Night at ${count(sizes.middle)}`, setup: readSetup({ scenario: 'endless' }) };
  return [
    played('siege', inBattle(horde(sizes.large)), SIEGE),
    played('night', inBattle(night), JUST_LOADED, () => nightFile(sizes.middle)),
    played('farm', FARM_DAY, SIEGE),
  ];
}

function garbageJobs(lab: Lab, { sizes, choices }: Options): Job[] {
  return (['small', 'middle'] as const).map((size) =>
    job(['garbage'], `horde ${count(sizes[size])}, garbage`, async (round) => {
      round.tickGarbage[size] = await garbageOfTick(lab, sizes[size]);
      round.frameGarbage[size] = await garbageOfFrame(lab, sizes[size], choices);
    }),
  );
}

function viewJobs(lab: Lab, sizes: Sizes): Job[] {
  const openGround = (renderer: RendererName, size: keyof Sizes): Job =>
    job(['view'], `horde ${count(sizes[size])}, open ground in ${renderer}`, async (round) => {
      const asked = [sizes[size], renderer] as const;
      round.openGround[renderer][size] = await lab.onBench((page) =>
        page.evaluate((args) => window.bench.timeOpenGround(...args), asked),
      );
    });
  return [
    job(['view'], `horde ${count(sizes.large)}, uploads`, async (round) => {
      round.uploadRatio = await lab.onBench((page) => page.evaluate((n) => window.bench.uploadRatio(n), sizes.large));
    }),
    ...RENDERER_NAMES.flatMap((renderer) => [openGround(renderer, 'middle'), openGround(renderer, 'large')]),
  ];
}

function drawJobs(lab: Lab, { sizes, choices }: Options): Job[] {
  const painter = (name: PainterName): Job =>
    job(['draw'], `sprites ${count(sizes.middle)}, ${PAINTER_NAMES[name]}`, async (round) => {
      const asked = [name, sizes.middle] as const;
      round.draw[name] = await lab.onPeers((page) => page.evaluate((args) => window.peers.draw(...args), asked));
    });
  return [
    job(['draw'], `horde ${count(sizes.middle)}, the game's page`, async (round) => {
      round.gameMainMs = await gameMainMs(lab, sizes.middle, choices);
    }),
    ...(Object.keys(PAINTER_NAMES) as PainterName[]).map(painter),
  ];
}

export function plan(lab: Lab, options: Options, parts: Part[]): Job[] {
  const { presets, sizes, choices } = options;
  const jobs = [
    ...presets.map((preset) =>
      job(['suite'], preset.name, async (round) => {
        round.suite[preset.name] = await runTrial(lab, trialOf(preset, choices));
      }),
    ),
    ...tickJobs(lab, sizes),
    ...stallJobs(lab, sizes),
    ...garbageJobs(lab, options),
    ...viewJobs(lab, sizes),
    ...drawJobs(lab, options),
    job(['ramp'], 'ramp', async (round) => {
      round.limits = await lab.onBench((page) => page.evaluate((asked) => window.bench.ramp(asked), choices));
    }),
  ];
  return jobs.filter((candidate) => candidate.parts.some((part) => parts.includes(part)));
}
