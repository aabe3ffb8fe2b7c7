// Tenders go round the plots: they harvest, replant, water and fertilize.
import { FERTILIZERS, type FertilizerName } from '../../../content/farming.ts';
import { SEED_OF, type Item } from '../../../content/items.ts';
import { LABOUR } from '../../../content/labour.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, distance } from '../../../core/maths.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { isWatered } from '../../mechanics/map/soil.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import { announce } from '../../mechanics/news.ts';
import { whyShort } from '../../mechanics/stock.ts';
import type { World } from '../../state/world.ts';
import { isRipe } from '../farming/growth.ts';
import { fertilize, harvest, pour, waterCost } from '../farming/plots.ts';
import { replant, seedFor, type Plot } from '../farming/sowing.ts';
import type { Trade } from './task.ts';

const plotsOf = buildingsWhere(({ type }) => BUILDINGS[type].plot);

/** Only what is in stock as it is: the bones that stand in for bone meal are the player's to spend. */
function fertilizerAtHand(world: World): FertilizerName | undefined {
  const { fertilizer } = world.labour.orders;
  return fertilizer === 'none' || whyShort(world, FERTILIZERS[fertilizer].costs[0]) ? undefined : fertilizer;
}

/** The next thing that a plot needs and the farm can give it, with what a tender brings for that. */
export function careOf(world: World, mark: number): { plot: Plot; brings?: Item; give(): void } | undefined {
  const plot = byId(plotsOf(world), mark) as Plot | undefined;
  if (!plot || !isWorking(world, plot)) return undefined;
  const { crop } = plot.soil;
  if (!crop) {
    const kind = seedFor(world, plot.soil);
    return kind && { plot, brings: SEED_OF[kind], give: () => replant(world, plot, kind) };
  }
  if (isRipe(crop)) return { plot, give: () => harvest(world, plot) };
  if (!isWatered(world, plot.soil) && world.stock.inventory.bloodWater >= waterCost(world, plot))
    return { plot, brings: 'bloodWater', give: () => pour(world, plot) };
  const fertilizer = crop.fertilizer ? undefined : fertilizerAtHand(world);
  return fertilizer && { plot, brings: fertilizer, give: () => fertilize(world, plot, fertilizer) };
}

/** How many plots go without, for want of a seed and of water. */
export function plotsWanting(world: World): { unsown: number; unwatered: number } {
  const waiting = (plotsOf(world) as Plot[]).filter((plot) => isWorking(world, plot) && !careOf(world, plot.id));
  return {
    unsown: waiting.filter(({ soil }) => !soil.crop && soil.replant !== 'fallow').length,
    unwatered: waiting.filter(({ soil }) => soil.crop && !isWatered(world, soil)).length,
  };
}

export const TENDING: Trade = {
  marks: (world, { activity }) =>
    plotsOf(world)
      .toSorted((a, b) => distance(a, activity) - distance(b, activity))
      .map(({ id }) => id),

  taskAt(world, _, mark) {
    const care = careOf(world, mark);
    if (!care) return undefined;
    const finish = (): void => {
      care.give();
      announce(world, 'work_done');
    };
    return { at: centreOf(care.plot), seconds: LABOUR.taskSeconds, finish };
  },
};
