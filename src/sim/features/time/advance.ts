import { BUILDINGS } from '../../../content/structures.ts';
import { respawnNodes } from '../../mechanics/map/nodes.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { announce } from '../../mechanics/news.ts';
import { beatsPerTickAt } from '../../state/beats.ts';
import type { World } from '../../state/world.ts';
import { advancePlot } from '../farming/growth.ts';
import { advanceProduction } from '../farming/production.ts';
import { advanceResearch } from '../upgrades/research.ts';

/** Those that grow or make something, or are being built. Most of a farm is finished wall. */
const busyBuildings = buildingsWhere(
  ({ type, soil, builtAt }, { calendar }) =>
    soil || BUILDINGS[type].spring || BUILDINGS[type].works || builtAt > calendar.farmClock,
);

/** Runs the farm's own clock: construction, growth, production, respawns and research. One stride gives the same as many. */
export function advanceFarm(world: World, ticks: number): void {
  const from = world.calendar.farmClock;
  const to = from + ticks * beatsPerTickAt(world.game.pace);
  if (to === from) return;
  const busy = busyBuildings(world);
  world.calendar.farmClock = to;
  for (const building of busy) {
    // All work on a ruin waits, its own construction too.
    if (building.hp === 0 && building.builtAt > from) building.builtAt += to - from;
    if (building.hp === 0 || building.builtAt > to) continue;
    if (building.builtAt > from) announce(world, `built:${building.type}`);
    if (building.soil) advancePlot(world, building, building.soil, from, to);
    else advanceProduction(world, building, to - Math.max(from, building.builtAt));
  }
  respawnNodes(world);
  advanceResearch(world, from);
}
