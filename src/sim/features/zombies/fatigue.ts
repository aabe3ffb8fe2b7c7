// When workers work, and how it tires them.
import { FATIGUE, isWorkDuty, LABOUR } from '../../../content/labour.ts';
import { seconds } from '../../../core/time.ts';
import { beatsPerTick, DUSK, isBloodMoon, moonriseAfter } from '../../mechanics/calendar.ts';
import type { ActiveZombie } from '../../state/army.ts';
import { DAY, HOUR } from '../../state/beats.ts';
import { isTimeless, type World } from '../../state/world.ts';
import { modifierOf } from './zombie.ts';

/** Whether the workers have stopped for the blood moon. */
export function isRestTime(world: World): boolean {
  const { clock } = world.calendar;
  const { restDays } = world.labour.orders;
  const rest = restDays > 0 ? (restDays - 1) * DAY + DUSK : LABOUR.homeHours * HOUR;
  return isBloodMoon(clock) || (!isTimeless(world) && moonriseAfter(clock) - clock <= rest);
}

/** One that is carrying something when the rest begins takes it home first. */
export function isAtWork(world: World, { id, activity }: ActiveZombie): boolean {
  if (!isWorkDuty(activity.duty)) return false;
  return !isRestTime(world) || world.labour.piles.some(({ carrier }) => carrier === id);
}

/** Tires a zombie, or rests it, for a second. */
export function passSecond(world: World, zombie: ActiveZombie): void {
  const hours = (seconds(1) * beatsPerTick(world)) / HOUR;
  const isHardy = modifierOf(zombie, 'worker') + world.upgrades.perks.apprentices > 0;
  const limit = !isAtWork(world, zombie) ? 0 : isHardy ? FATIGUE.hardy : 100;
  zombie.fatigue =
    zombie.fatigue < limit
      ? Math.min(limit, zombie.fatigue + FATIGUE.tires * hours)
      : Math.max(limit, zombie.fatigue - FATIGUE.rests * hours);
}
