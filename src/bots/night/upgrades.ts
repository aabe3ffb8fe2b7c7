// Which card the expert takes.
import type { Boon } from '../../content/boons.ts';
import type { WorldHud } from '../../protocol/hud.ts';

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

export function bestUpgrade({ offered, held }: WorldHud['boons']): Boon {
  const worthOf = (boon: Boon): number => WORTH[boon]?.[held[boon] ? 1 : 0] ?? 1;
  return offered.reduce((best, boon) => (worthOf(boon) > worthOf(best) ? boon : best));
}
