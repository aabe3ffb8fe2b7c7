// What sets one run apart from another.
import * as v from 'valibot';
import { DEFAULT_RUNG, TOP_RUNG } from '../content/ladder.ts';
import { DEFAULT_MAP, MAP_NAMES } from '../content/maps.ts';
import { DEFAULT_NECROMANCER, NECROMANCER_NAMES } from '../content/necromancers.ts';
import { namesOf } from '../core/table.ts';
import { wholeNumber } from './validation.ts';

export const RunSchema = v.object({
  necromancer: v.picklist(NECROMANCER_NAMES),
  map: v.picklist(MAP_NAMES),
  rung: wholeNumber(1, TOP_RUNG),
});
export type Run = v.InferOutput<typeof RunSchema>;

export const DEFAULT_RUN: Run = { necromancer: DEFAULT_NECROMANCER, map: DEFAULT_MAP, rung: DEFAULT_RUNG };

/** The options in which a run is not the default one. */
export function optionsOf(run: Run): (keyof Run)[] {
  return namesOf(DEFAULT_RUN).filter((option) => run[option] !== DEFAULT_RUN[option]);
}
