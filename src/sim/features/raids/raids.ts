// A raid takes a squad away for a day.
import { FALLEN_ZOMBIE } from '../../../content/loot.ts';
import { RAID_SITES, RAIDING } from '../../../content/raids.ts';
import { centreOf } from '../../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { weekOf } from '../../mechanics/calendar.ts';
import { whyNoHall } from '../../mechanics/map/structures.ts';
import { announce } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { addGoods, gain, rollYield } from '../../mechanics/stock.ts';
import { enemiesAlive } from '../../mechanics/units.ts';
import { DAY } from '../../state/beats.ts';
import { isTimeless, type World } from '../../state/world.ts';
import { experienceOf } from '../zombies/learning.ts';
import { cryptOf, deployZombie, healthOf, storeZombie } from '../zombies/roster.ts';
import { nameOf, whyNotAvailable, zombiesOf } from '../zombies/zombie.ts';
import type { Skirmish } from './skirmish.ts';

export function squadSize(world: World): number {
  return RAIDING.squad + world.upgrades.perks.squad;
}

export const SEND_RAID: Rule<'SEND_RAID'> = {
  check(world, _, { raid, zombieIds }) {
    const closed = whyNoHall(world, 'command_center');
    if (closed) return closed;
    if (isTimeless(world)) return 'A raid takes a day, and this night has no end.';
    if (world.raids.away) return 'A squad is away already. Wait for its return.';
    if (world.raids.weeks[raid] === weekOf(world.calendar.clock))
      return `${RAID_SITES[raid].name} has been raided this week.`;
    return zombieIds.length > squadSize(world)
      ? `A squad has at most ${squadSize(world)} zombies.`
      : whyNotAvailable(world, zombieIds);
  },
  apply(world, _, { raid, zombieIds }) {
    const week = weekOf(world.calendar.clock);
    for (const zombie of zombiesOf(world, zombieIds)) {
      storeZombie(world, zombie);
      zombie.state = 'raiding';
    }
    world.raids.weeks[raid] = week;
    const upgrades = structuredClone({ boons: world.upgrades.boons, research: world.upgrades.research });
    world.raids.away = { raid, week, squad: [...zombieIds], backAt: world.calendar.clock + DAY, upgrades };
  },
};

/** The squad comes back as the fight left it, with its spoils if it won. */
export function returnFromRaid(world: World, { field, squad: fighters, garrison }: Skirmish): void {
  const { raid, week } = world.raids.away!;
  const squad = zombiesOf(world, world.raids.away!.squad);
  const xpBefore = squad.map(experienceOf);
  for (const [place, fighter] of fighters.entries()) {
    storeZombie(field, fighter);
    // A name is all that can be changed of one who is away.
    Object.assign(squad[place], fighter, { name: squad[place].name });
  }
  const [slain, seconds] = [garrison - enemiesAlive(field), Math.round(field.tick / TICKS_PER_SECOND)];
  const won = slain === garrison;
  const goods = won ? rollYield(world, RAID_SITES[raid].spoils) : {};
  for (const { state } of squad) if (state === 'dead') addGoods(goods, FALLEN_ZOMBIE);
  const spoils = gain(world, goods, centreOf(cryptOf(world)));
  const roll = squad.map((zombie, place) => {
    const { id, kind, quality } = zombie;
    const xp = Math.round(experienceOf(zombie) - xpBefore[place]);
    return { id, name: nameOf(zombie), kind, quality, health: healthOf(world, zombie), xp };
  });
  world.raids.away = undefined;
  world.raids.latest = { raid, week, won, seconds, garrison, slain, squad: roll, spoils };
  for (const zombie of squad) if (zombie.state === 'stored') deployZombie(world, zombie);
  if (won) awardXp(world, RAID_SITES[raid].xp);
  announce(world, won ? 'raid_won' : 'raid_lost');
}
