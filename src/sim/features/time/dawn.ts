// The turning of the calendar, and all that a new day brings.
import { DAYS_PER_WEEK } from '../../../content/calendar.ts';
import { beatsPerTick, dateOf, dayOf } from '../../mechanics/calendar.ts';
import { announce } from '../../mechanics/news.ts';
import { crumble } from '../../mechanics/units.ts';
import { isTimeless, type World } from '../../state/world.ts';
import { giveUp } from '../chores/chores.ts';
import { postCommissions } from '../commissions/commissions.ts';
import { returnCompanion } from '../companion/companion.ts';
import { wakeRelics } from '../relic-effects/firing.ts';
import { serveMeal } from '../zombies/hunger.ts';

/** Or one who set off for bed before dawn would sleep a whole day, and perhaps through a blood moon. */
export function callOffBedtime(world: World, reason: string): void {
  for (const player of world.players) {
    const [chore] = player.chores;
    if (chore?.type === 'SLEEP' && chore.until === 'dawn') giveUp(world, player, reason);
  }
}

function breakDawn(world: World): void {
  crumble(world, 'raised');
  for (const zombie of world.army.zombies) if (zombie.state === 'fallen') zombie.state = 'dead';
  serveMeal(world);
  wakeRelics(world);
  returnCompanion(world);
  callOffBedtime(world, 'Dawn came before you got to bed.');
  announce(world, 'dawn');
  if (dateOf(world.calendar.clock).day === DAYS_PER_WEEK) announce(world, 'last_day');
}

export function turnCalendar(world: World): void {
  if (isTimeless(world)) return;
  const day = dayOf(world.calendar.clock);
  world.calendar.clock += beatsPerTick(world);
  if (dayOf(world.calendar.clock) > day) breakDawn(world);
  postCommissions(world);
}
