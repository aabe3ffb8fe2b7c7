// The orders, the research, the raids and the compendium, for their panels.
import { ENEMY_KINDS } from '../content/creatures.ts';
import { RAID_SITE_NAMES } from '../content/raids.ts';
import { RESEARCH } from '../content/research.ts';
import { MUTATION_NAMES } from '../content/traits.ts';
import { PREDATOR_KINDS } from '../content/wildlife.ts';
import { clamp } from '../core/maths.ts';
import { tableOf } from '../core/table.ts';
import type { EventKind } from '../protocol/events.ts';
import type { Ledger } from '../protocol/ledger.ts';
import { candidatesFor } from '../sim/features/commissions/commissions.ts';
import { squadSize } from '../sim/features/raids/raids.ts';
import { garrisonMight } from '../sim/features/raids/skirmish.ts';
import { mutationSlots } from '../sim/features/zombies/mutating.ts';
import { nameOf } from '../sim/features/zombies/zombie.ts';
import { dateOf, weekOf } from '../sim/mechanics/calendar.ts';
import { classicMinutes, DAY, secondsOf } from '../sim/state/beats.ts';
import type { World } from '../sim/state/world.ts';
import { enemiesBefore, secondsUntil } from './moon-ahead.ts';

export function ledgerOf(world: World): Ledger {
  const { research } = world.upgrades;
  const { raids } = world;
  const { events } = world.news;
  const { current } = research;
  const countdown = (left: number, whole: number): { progress: number; secondsLeft: number } => ({
    progress: clamp(1 - left / whole, 0, 1),
    secondsLeft: secondsOf(left, world.game.pace),
  });
  const counted = <Name extends string>(
    names: Name[],
    eventOf: (name: Name) => EventKind,
  ): Partial<Record<Name, number>> =>
    tableOf(
      names.filter((name) => events[eventOf(name)]),
      (name) => events[eventOf(name)]!,
    );
  return {
    orders: world.commissions.list.map((commission) => ({
      ...commission,
      candidates: (commission.filled ? [] : candidatesFor(world, commission)).map((zombie) => ({
        id: zombie.id,
        name: nameOf(zombie),
      })),
    })),
    research: {
      done: [...research.done],
      current: current && {
        research: current.research,
        ...countdown(current.doneAt - world.calendar.farmClock, classicMinutes(RESEARCH[current.research].minutes)),
      },
    },
    raids: {
      squad: squadSize(world),
      places: tableOf(RAID_SITE_NAMES, (raid) => ({
        might: garrisonMight(world, raid),
        raidedThisWeek: raids.weeks[raid] === weekOf(world.calendar.clock),
      })),
      ifSent: {
        back: dateOf(world.calendar.clock + DAY),
        missesMoon: enemiesBefore(world, world.calendar.clock + DAY) > 0,
      },
      away: raids.away && {
        raid: raids.away.raid,
        zombies: raids.away.squad.length,
        progress: clamp(1 - (raids.away.backAt - world.calendar.clock) / DAY, 0, 1),
        secondsLeft: secondsUntil(world, raids.away.backAt),
      },
      latest: raids.latest,
    },
    mutationSlots: mutationSlots(world),
    met: {
      zombies: { ...world.army.grownByKind },
      // A profile outlasts the last of its units.
      enemies: ENEMY_KINDS.filter((kind) => world.battle.profiles.some((profile) => profile.kind === kind)),
      predators: counted(PREDATOR_KINDS, (kind) => `came:${kind}`),
      mutations: counted(MUTATION_NAMES, (mutation) => `mutated:${mutation}`),
    },
  };
}
