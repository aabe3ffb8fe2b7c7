import { HAPPINESS, HUNGER } from '../../content/care.ts';
import { clamp } from '../../core/maths.ts';
import { announce, type World } from '../world.ts';
import { cheer, refresh } from './stats.ts';
import { knackOf } from './zombie.ts';

/**
 * The active zombies feed themselves from stock, the hungriest first. Returns how many went without.
 * Each plain meal settles a zombie's mood a little, so joy takes some care and misery passes.
 */
export function serveMeal(world: World): number {
  const eaters = world.zombies
    .filter((zombie) => zombie.life && zombie.fullUntil <= world.farmClock && knackOf(zombie, 'fasting') === 0)
    .sort((a, b) => a.fedAt - b.fedAt);
  const meat = Math.min(world.inventory.rottenMeat, Math.ceil(eaters.length / HUNGER.mouths));
  world.inventory.rottenMeat -= meat;
  eaters.forEach((zombie, place) => {
    zombie.hungry = place >= meat * HUNGER.mouths;
    if (zombie.hungry) {
      cheer(zombie, HAPPINESS.unfed);
      if (world.perks.embalming === 0) zombie.decay = Math.min(HUNGER.mostDecay, zombie.decay + HUNGER.decay);
    } else {
      cheer(zombie, clamp(HAPPINESS.start - zombie.happiness, -HAPPINESS.settles, HAPPINESS.settles));
      zombie.fedAt = world.farmClock;
    }
    refresh(world, zombie);
  });
  const unfed = Math.max(0, eaters.length - meat * HUNGER.mouths);
  if (unfed > 0) announce(world, 'went_hungry');
  return unfed;
}
