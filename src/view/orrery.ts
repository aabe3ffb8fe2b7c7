import { FIRST_FRAME } from '../content/sprites.ts';
import { orreryStars } from '../sim/features/endless/evolutions.ts';
import { isUp } from '../sim/state/players.ts';
import type { World } from '../sim/state/world.ts';
import type { DrawList } from './draw-list.ts';

const STARLIGHT = 0x806020;

export function drawOrrery(world: World, draw: DrawList): void {
  if (!world.upgrades.boons.held.orrery) return;
  for (const player of world.players.filter(isUp)) {
    const before = orreryStars(player, Math.max(0, world.tick - 1));
    orreryStars(player, world.tick).forEach(({ x, y }, star) => {
      draw.moving(FIRST_FRAME.star + ((world.tick >> 1) & 3), x, y, before[star].x, before[star].y);
      draw.light(x, y, 2.5, STARLIGHT, 1);
    });
  }
}
