// Which card the expert takes.
import type { Boon } from '../../content/boons.ts';
import { EVOLVES_AT, isEvolution, pairingsOf } from '../../content/evolutions.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { PlayerApi } from '../bot.ts';

/** What the first rank of each is worth to a fortress of towers, and what each later rank is. The rest are worth 1. */
const WORTH: Partial<Record<Boon, [first: number, later: number]>> = {
  bone_mortars: [20, 9],
  fire_bolts: [12, 8],
  soul_nova: [11, 8],
  falling_stars: [10, 7],
  barrage: [10, 9],
  dark_pact: [8, 8],
  black_powder: [8, 8],
  hourglass: [7, 7],
  heavy_bolts: [6, 6],
  volatile_dead: [6, 5],
  tribute: [6, 3],
  chain_lightning: [5, 3],
  mines: [4, 4],
  far_sight: [4, 3],
  grave_call: [4, 3],
  living_walls: [4, 2],
  masonry: [3, 3],
  wide_bursts: [3, 3],
  miasma: [2, 2],
};

/** It banishes these, which do least for a fortress, and rerolls a hand with nothing worth this much. */
const BANISHED: Boon[] = ['vigour', 'quick_tongue', 'frenzy', 'reinforcements', 'whetstone'];
const LEAST_KEPT = 4;
const EVOLUTION_WORTH = 15;

function worthOf(boon: Boon, held: WorldHud['boons']['held']): number {
  if (isEvolution(boon)) return EVOLUTION_WORTH;
  const rank = held[boon] ?? 0;
  const leadsOn = rank < EVOLVES_AT && pairingsOf(boon).some(({ partner }) => (held[partner] ?? 0) >= EVOLVES_AT);
  return (WORTH[boon]?.[rank > 0 ? 1 : 0] ?? 1) + Number(leadsOn);
}

export function bestUpgrade({ offered, held }: WorldHud['boons']): Boon {
  return offered.reduce((best, boon) => (worthOf(boon, held) > worthOf(best, held) ? boon : best));
}

/** Takes the best card, unless the hand is poor and can be changed. */
export function playHand(api: PlayerApi, { boons }: WorldHud): void {
  const best = bestUpgrade(boons);
  const useless = boons.offered.find((boon) => BANISHED.includes(boon));
  if (worthOf(best, boons.held) < LEAST_KEPT) {
    if (api.send({ type: 'REROLL_UPGRADES' }).ok) return;
    if (useless && api.send({ type: 'BANISH_UPGRADE', boon: useless }).ok) return;
  }
  api.send({ type: 'CHOOSE_BOON', boon: best });
}
