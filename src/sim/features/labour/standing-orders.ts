// What the farm goes on doing until it is told otherwise.
import { ZOMBIES } from '../../../content/creatures.ts';
import { MERGE_COUNT, QUALITY_NAMES } from '../../../content/qualities.ts';
import { An } from '../../../core/articles.ts';
import { byId } from '../../../core/ids.ts';
import { seconds } from '../../../core/time.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { announce } from '../../mechanics/news.ts';
import type { Rule } from '../../mechanics/rule.ts';
import type { Zombie } from '../../state/army.ts';
import type { World } from '../../state/world.ts';
import { candidatesFor } from '../commissions/commissions.ts';
import { merge } from '../zombies/crypt.ts';
import { weakestFirst } from '../zombies/stats.ts';

/** The crypt makes one merge in this many ticks. */
const MERGE_TICKS = seconds(2);

function ordersIn(command: CommandOf<'SET_STANDING_ORDERS'>): [string, unknown][] {
  return Object.entries(command).filter(([name, value]) => name !== 'type' && name !== 'player' && value !== undefined);
}

export const SET_STANDING_ORDERS: Rule<'SET_STANDING_ORDERS'> = {
  check: ({ labour }, _, command) =>
    ordersIn(command).length > 0 ? undefined : `Name at least one of ${Object.keys(labour.orders).join(', ')}.`,
  apply: (world, _, command) => void Object.assign(world.labour.orders, Object.fromEntries(ordersIn(command))),
};

export const SET_REPLANTING: Rule<'SET_REPLANTING'> = {
  check({ map: { buildings } }, player, { plotIds, seedType }) {
    const stray = plotIds?.find((id) => !byId(buildings, id)?.soil);
    if (stray !== undefined) return `There is no plot ${stray}.`;
    if (!buildings.some(({ soil }) => soil)) return 'The farm has no plots. Build one first.';
    if (seedType === 'any' || seedType === 'fallow') return undefined;
    const { name, level } = ZOMBIES[seedType];
    return player.level < level ? `${An(name)} can be planted from level ${level}.` : undefined;
  },
  apply(world, player, { plotIds, seedType }) {
    for (const { id, soil } of world.map.buildings) {
      if (soil && (plotIds?.includes(id) ?? true)) soil.replant = seedType === 'any' ? undefined : seedType;
    }
    announce(world, 'replanting_set', player);
  },
};

/** Those in the crypt that have no name, could be finer, and that no buyer is waiting for. */
function surplusOf(world: World): Zombie[] {
  const promised = world.commissions.list.flatMap((order) => (order.filled ? [] : candidatesFor(world, order)));
  return world.army.zombies.filter(
    (zombie) =>
      zombie.state === 'stored' &&
      !zombie.name &&
      zombie.quality !== QUALITY_NAMES.at(-1) &&
      !promised.includes(zombie),
  );
}

/** The weakest three alike become one, as they would by the player's hand. */
export function mergeSurplus(world: World): void {
  if (!world.labour.orders.mergeSurplus || world.tick % MERGE_TICKS !== 0 || world.game.outcome === 'lost') return;
  const alike = new Map<string, Zombie[]>();
  for (const zombie of surplusOf(world).sort(weakestFirst)) {
    const breed = `${zombie.kind} ${zombie.quality}`;
    const parts = [zombie, ...(alike.get(breed) ?? [])];
    if (parts.length === MERGE_COUNT) return merge(world, parts);
    alike.set(breed, parts);
  }
}
