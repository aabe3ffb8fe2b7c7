import { FINAL_WEEK } from '../content/calendar.ts';
import { RENDERER_NAMES, type RendererName } from '../engine/formats.ts';
import { readChoice, readSetup, type Setup } from '../protocol/setup.ts';
import type { Offer } from '../ui/screens/title/offer.ts';

/** What the URL asks for. */
export interface UrlOptions {
  setup: Setup;
  skipsTitle: boolean;
  /** A room's code, as it was given, and what to be called there. */
  join?: string;
  name?: string;
  offer: Offer;
  renderer?: RendererName;
  /** Whether each world waits at tick 0. */
  paused: boolean;
}

/** Reads a query string. Throws, naming the parameter and what it should be, on a bad value. */
export function readUrlOptions(query: string): UrlOptions {
  const texts: Partial<Record<string, string>> = Object.fromEntries(new URLSearchParams(query));
  const skipsTitle = texts.scenario !== undefined;
  try {
    const setup = readSetup(texts);
    // The title screen offers the weeks up to the largest wave, and that one first.
    if (!skipsTitle) setup.week = texts.week === undefined ? FINAL_WEEK : Math.min(setup.week, FINAL_WEEK);
    return {
      setup,
      skipsTitle,
      join: texts.join,
      name: texts.name,
      offer: {
        week: Math.min(setup.week, FINAL_WEEK),
        pace: setup.pace,
        difficulty: setup.difficulty,
        companion: setup.companion,
        necromancer: setup.necromancer,
        map: setup.map,
        rung: setup.rung,
        practice: setup.practice,
        seed: texts.seed === undefined ? undefined : setup.seed,
      },
      renderer: texts.renderer === undefined ? undefined : readChoice('renderer', texts.renderer, RENDERER_NAMES),
      paused: readChoice('paused', texts.paused ?? '0', ['0', '1']) === '1',
    };
  } catch (cause) {
    throw new RangeError(`The URL has a bad value: ${(cause as Error).message}`, { cause });
  }
}
