import { DIFFICULTIES } from '../../content/difficulty.ts';
import { endlessFury } from '../../content/endless.ts';
import { fury } from '../../content/waves.ts';
import { weekOf } from '../calendar/calendar.ts';
import type { World } from '../world.ts';

/** What multiplies the HP and attack of the enemies of a week, or in Endless Night of this wave. */
export function furyOf(world: World, week = weekOf(world.clock)): number {
  return (world.endless ? endlessFury(world.endless.wave) : fury(week)) * DIFFICULTIES[world.difficulty].fury;
}
