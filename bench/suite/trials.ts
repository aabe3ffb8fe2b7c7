// What can be run: a trial is one world, timed over a window of ticks and then drawn live.
import type { RendererName } from '../../src/engine/formats.ts';
import { readSetup, type Setup } from '../../src/protocol/setup.ts';
import { count } from './format.ts';

export interface Preset {
  name: string;
  setup: Setup;
  /** A save to open in place of the setup's world. */
  file?: Uint8Array;
  /** What is done to the world while it is timed. It sets how long the window is. */
  workload?: WorkloadName;
}

export type WorkloadName = 'battle' | 'farmDay';

/** The ticks that are timed: those after `from`, up to `to`, counted from where the world starts. */
export interface TickWindow {
  from: number;
  to: number;
  /** Ticks to run first on a throwaway world, so that an early window does not time code that is still compiling. */
  rehearsal?: number;
}

export interface Trial extends Preset {
  window: TickWindow;
  /** How long frames are timed for. With 0 nothing is drawn. */
  frameSeconds: number;
  renderer?: RendererName;
}

export interface TrialChoices extends Partial<Pick<Trial, 'window' | 'frameSeconds' | 'renderer'>> {
  /** Threads in all. Left out, it is sized from the machine. */
  workers?: number;
}

/** By tick 300 the horde has reached the walls, and the JIT compiler has settled. */
export const SIEGE: TickWindow = { from: 300, to: 600 };
export const HORDE_SIZES = [100, 1_000, 10_000, 100_000, 1_000_000];
const FRAME_SECONDS = 3;

export const WAVE: Preset = { name: 'blood moon, week 10', setup: readSetup({ scenario: 'blood-moon', week: '10' }) };

export const ESTATE: Preset = {
  name: '50×50 farm, 100 zombies, week 10',
  setup: readSetup({ scenario: 'estate', week: '10' }),
};

/** Throws, naming the limit, on a count that the game would refuse. */
export function horde(enemies: number | string): Preset {
  const setup = readSetup({ scenario: 'horde', enemies: String(enemies) });
  return { name: `horde ${count(setup.enemies)}`, setup };
}

/** The same siege, with every behaviour in it. */
export function mixedHorde(enemies: number): Preset {
  const setup = readSetup({ scenario: 'mixed-horde', enemies: String(enemies) });
  return { name: `mixed horde ${count(enemies)}`, setup };
}

export const SUITE: Preset[] = [WAVE, ESTATE, ...HORDE_SIZES.map(horde)];

export function inBattle(preset: Preset): Preset {
  return { ...preset, name: `${preset.name}, with spells, walls and saves`, workload: 'battle' };
}

export const FARM_DAY: Preset = {
  name: '50×50 farm, through a dawn and a raid',
  setup: { ...ESTATE.setup, pace: 'brisk' },
  workload: 'farmDay',
};

/** The presets that look for stalls. They take longer, and the suite leaves them out. */
export const STALLS: Preset[] = [FARM_DAY, ...[100_000, 1_000_000].map((enemies) => inBattle(horde(enemies)))];

export function trialOf(preset: Preset, choices: TrialChoices): Trial {
  const { workers, renderer, window = SIEGE, frameSeconds = FRAME_SECONDS } = choices;
  return { ...preset, setup: { ...preset.setup, workers }, window, frameSeconds, renderer };
}
