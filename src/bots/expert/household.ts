// The small decisions of every day: relics, repairs, food and what to sell.
import { HUNGER } from '../../content/care.ts';
import { entriesOf, type Goods } from '../../content/items.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { PlayerApi } from '../bot.ts';
import { owesChoice } from '../party.ts';
import { bestRelic } from '../relics.ts';

/** It sells what it has beyond these. */
const ENOUGH: Goods = {
  rottenWood: 400,
  bones: 400,
  stone: 400,
  artifact: 2,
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
  if (owesChoice(hud)) api.send({ type: 'CHOOSE_BOON', boon: bestRelic(hud, api.style) });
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
