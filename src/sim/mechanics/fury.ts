import { DIFFICULTIES } from '../../content/difficulty.ts';
import { modeOf } from '../../content/modes.ts';
import type { World } from '../state/world.ts';
import { weekOf } from './calendar.ts';

/** What multiplies the HP and attack of the enemies of a week, or in Endless Night of this wave. */
export function furyOf(world: World, week = weekOf(world.calendar.clock)): number {
  return DIFFICULTIES[world.game.difficulty].temper(modeOf(world).fury(world.endless?.wave ?? week));
}

/** The same for curses, ghosts and garrisons, which are met with no walls and no army. */
export function wildFuryOf(world: World, week?: number): number {
  return Math.sqrt(furyOf(world, week));
}

/** What multiplies the size of escorts and tides, a tide's fury, and a boss's HP. */
export function besideOf({ game }: World): number {
  return DIFFICULTIES[game.difficulty].beside;
}
