// What a game starts from, and how to read it from a URL or a command line.
import { PACE_NAMES, type Pace } from '../content/calendar.ts';
import { COMPANION_KINDS, type CompanionKind } from '../content/creatures.ts';
import { DIFFICULTY_NAMES, type Difficulty } from '../content/difficulty.ts';
import { TOP_RUNG } from '../content/ladder.ts';
import { MAP_NAMES } from '../content/maps.ts';
import { MODES, SCENARIO_NAMES, type ScenarioName } from '../content/modes.ts';
import { NECROMANCER_NAMES } from '../content/necromancers.ts';
import { DEFAULT_RUN, type Run } from './run.ts';

export const LIMITS = {
  enemies: 1_000_000,
  mapSize: 1024,
  week: 999,
  threads: 64,
  ticks: 100_000_000,
  seed: 0xffff_ffff,
};

/** A mode that does not vary has the default map and rung, whatever is asked for here. */
export interface Setup extends Run {
  scenario: ScenarioName;
  seed: number;
  week: number;
  pace: Pace;
  difficulty: Difficulty;
  companion: CompanionKind;
  /** The size of the `horde`. */
  enemies: number;
  /** It earns nothing for the player's profile. */
  practice?: true;
  /** The week whose night it is, such as "2027-W01". */
  weekly?: string;
  /** Threads in all. Left out, it is sized from the machine. */
  workers?: number;
}

/** Throws, naming the value and what it should be, unless `text` is a whole number in range. */
export function readWholeNumber(name: string, text: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most.toLocaleString('en')}, not "${text}".`);
}

/** Throws, naming the value and the choices, unless `text` is one of them. */
export function readChoice<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === text);
  if (choice === undefined) throw new RangeError(`${name} must be one of ${choices.join(', ')}, not "${text}".`);
  return choice;
}

/** Reads the options of a run in a mode, with the default for each that is missing. Throws on a bad one. */
export function readRun(scenario: ScenarioName, texts: Partial<Record<keyof Run, string>>): Run {
  const run = {
    necromancer: readChoice('necromancer', texts.necromancer ?? DEFAULT_RUN.necromancer, NECROMANCER_NAMES),
    map: readChoice('map', texts.map ?? DEFAULT_RUN.map, MAP_NAMES),
    rung: readWholeNumber('rung', texts.rung ?? String(DEFAULT_RUN.rung), 1, TOP_RUNG),
  };
  const misfit = (['map', 'rung'] as const).find((name) => !MODES[scenario].varies && run[name] !== DEFAULT_RUN[name]);
  if (!misfit) return run;
  const fitting = SCENARIO_NAMES.filter((name) => MODES[name].varies);
  throw new RangeError(`${misfit} can be chosen only in ${fitting.join(' and ')}, not in ${scenario}.`);
}

/** Reads a setup from named texts, with the default for each that is missing. Throws on a bad one. */
export function readSetup(texts: Partial<Record<keyof Setup, string>>): Setup {
  const scenario = readChoice('scenario', texts.scenario ?? 'blood-moon', SCENARIO_NAMES);
  return {
    scenario,
    ...readRun(scenario, texts),
    practice: (texts.necromancer ?? texts.map ?? texts.rung) === undefined ? undefined : true,
    seed: readWholeNumber('seed', texts.seed ?? '1', 0, LIMITS.seed),
    week: readWholeNumber('week', texts.week ?? '1', 1, LIMITS.week),
    pace: readChoice('pace', texts.pace ?? 'brisk', PACE_NAMES),
    difficulty: readChoice('difficulty', texts.difficulty ?? 'normal', DIFFICULTY_NAMES),
    companion: readChoice('companion', texts.companion ?? 'human', COMPANION_KINDS),
    enemies: readWholeNumber('enemies', texts.enemies ?? '10000', 1, LIMITS.enemies),
    workers: texts.workers === undefined ? undefined : readWholeNumber('workers', texts.workers, 1, LIMITS.threads),
  };
}
