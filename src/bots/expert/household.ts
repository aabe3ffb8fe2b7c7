// The small decisions of every day: boons, repairs, food and what to sell.
import type { Boon } from '../../content/boons.ts';
import { HUNGER } from '../../content/care.ts';
import { entriesOf, type Goods } from '../../content/items.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { PlayerApi } from '../bot.ts';
import { owesChoice } from '../party.ts';

const BOONS_BY_WORTH: Boon[] = ['quick_tongue', 'whetstone', 'masonry', 'good_stock', 'legion', 'green_thumb'];
/** It sells what it has beyond these. */
const ENOUGH: Goods = {
  artifact: 1,
  soulFragments: 3,
  rottenMeat: 60,
  shamblerSeed: 4,
  runnerSeed: 4,
  ghoulSeed: 4,
  bruteSeed: 4,
};
/** It sends the companion hunting when it has meat for fewer days than this. */
const LARDER_DAYS = 3;

export function chooseBoon(api: PlayerApi, hud: WorldHud): void {
  const { offered } = hud.boons;
  const boon = [...BOONS_BY_WORTH, ...offered].find((each) => offered.includes(each));
  if (owesChoice(hud)) api.send({ type: 'CHOOSE_BOON', boon });
}

export function keepHouse(api: PlayerApi, { inventory, zombies, companion, daylight }: WorldHud): void {
  api.send({ type: 'REPAIR' });
  for (const [item, count] of entriesOf(ENOUGH)) {
    if (inventory[item] > count) api.send({ type: 'SELL', item, count: inventory[item] - count });
  }

  const meal = Math.ceil((zombies.active + zombies.stored) / HUNGER.mouths);
  if (inventory.rottenMeat < meal) api.send({ type: 'BUY', item: 'rottenMeat', count: meal - inventory.rottenMeat });
  const shouldHunt = daylight.isDay && inventory.rottenMeat < meal * LARDER_DAYS;
  if (shouldHunt !== (companion?.state !== 'following'))
    api.send({ type: shouldHunt ? 'SEND_COMPANION' : 'RECALL_COMPANION' });
}
