// What relics add to a zombie.
import { QUALITIES } from '../../../content/qualities.ts';
import { MEASURES, type Gift, type Measure } from '../../../content/relic-rules.ts';
import { RELICS } from '../../../content/relics.ts';
import { namesOf } from '../../../core/table.ts';
import { unitsWithin } from '../../../engine/simulation.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import type { Zombie } from '../../state/army.ts';
import { FRIEND } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';

type Gains = Required<Gift['modifiers']>;

const NO_GAINS: Readonly<Gains> = { hp: 0, attack: 0, defence: 0, burst: 0, leech: 0, splash: 0 };
const STATS = namesOf(NO_GAINS);

const COUNTERS: Record<Measure, (world: World, zombie: Zombie) => number> = {
  neighbours: ({ crowd }, { id, activity }) =>
    activity
      ? unitsWithin(crowd, FRIEND, activity.x, activity.y, MEASURES.neighbourTiles).filter(
          (row) => crowd.units.id[row] !== id,
        ).length
      : 0,
  kinds: (world) => new Set(activeZombies(world).map(({ kind }) => kind)).size,
  levels: (_, { level }) => level - 1,
  coins: ({ stock }) => Math.floor(stock.inventory.darkCoins / MEASURES.coins),
  few: ({ battle }) => Number(battle.heads.farm <= MEASURES.few),
  fine: (_, { quality }) => Number(QUALITIES[quality].might >= QUALITIES.gold.might),
};

export function gainsOf(world: World, zombie: Zombie): Readonly<Gains> {
  const { withGifts } = world.upgrades.relics;
  if (withGifts.length === 0) return NO_GAINS;
  const gains = { ...NO_GAINS };
  for (const relic of withGifts) {
    const { modifiers, per, most = Infinity } = RELICS[relic].gift!;
    const times = per ? Math.min(most, COUNTERS[per](world, zombie)) : 1;
    for (const stat of STATS) gains[stat] += (modifiers[stat] ?? 0) * times;
  }
  return gains;
}
