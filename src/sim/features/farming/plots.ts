// Planting, watering, fertilizing and harvesting.
import { ZOMBIES } from '../../../content/creatures.ts';
import { FERTILIZERS, HARVEST, WATERING, type FertilizerName } from '../../../content/farming.ts';
import { ITEMS, SEED_OF, type Goods } from '../../../content/items.ts';
import { QUALITY_NAMES } from '../../../content/qualities.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { BORN_WORKER, MUTATION_NAMES } from '../../../content/traits.ts';
import { WEATHERS } from '../../../content/weather.ts';
import { An } from '../../../core/articles.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, gapBetween } from '../../../core/maths.ts';
import { pick, pickWeighted, roll } from '../../../core/random.ts';
import { cue } from '../../mechanics/cues.ts';
import { wayOutNear } from '../../mechanics/map/exits.ts';
import { isWatered, water } from '../../mechanics/map/soil.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import type { ChoreRule } from '../../mechanics/rule.ts';
import { gain, pay, rollYield, whyShort } from '../../mechanics/stock.ts';
import type { Zombie } from '../../state/army.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building, Crop } from '../../state/map.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { addZombie, deployZombie } from '../zombies/roster.ts';
import { nameOf } from '../zombies/zombie.ts';
import { biomeOf, isRipe, mutationChance, oddsOf } from './growth.ts';
import { replant, seedFor, sow, type Plot } from './sowing.ts';

function plotOf(world: World, { plotId }: { plotId: number }): Plot {
  return byId(world.map.buildings, plotId) as Plot;
}

function whyNoPlot(world: World, { plotId }: { plotId: number }): string | undefined {
  const plot = byId(world.map.buildings, plotId);
  if (!plot?.soil) return `There is no plot ${plotId}.`;
  return plot.hp === 0 ? 'The plot is in ruins. Rebuild it first.' : undefined;
}

function whyNotGrowing(world: World, command: { plotId: number }): string | undefined {
  const missing = whyNoPlot(world, command);
  if (missing) return missing;
  const { crop } = plotOf(world, command).soil;
  return !crop ? 'Nothing is planted there.' : isRipe(crop) ? 'It is fully grown. Harvest it.' : undefined;
}

/** The blood water that watering a plot takes now. */
export function waterCost(world: World, plot: Building): number {
  const byWell = world.map.buildings.some(
    (well) => BUILDINGS[well.type].spring && isWorking(world, well) && gapBetween(well, plot) < WATERING.freeTiles,
  );
  return byWell ? 0 : (WEATHERS[world.weather.now].thirst ?? 1);
}

/** The first of a fertilizer's costs that can be paid, or else its last. */
function costOf(world: World, fertilizer: FertilizerName): Goods {
  const { costs } = FERTILIZERS[fertilizer];
  return costs.find((cost) => !whyShort(world, cost)) ?? costs[costs.length - 1];
}

export function pour(world: World, plot: Plot): void {
  pay(world, { bloodWater: waterCost(world, plot) });
  water(plot.soil, world.calendar.farmClock);
  addEffect(world, 'splash', plot.x + 0.5, plot.y + 0.5);
}

export function fertilize(world: World, plot: Plot, fertilizer: FertilizerName): void {
  pay(world, costOf(world, fertilizer));
  plot.soil.crop!.fertilizer = fertilizer;
  addEffect(world, 'sprinkle', plot.x + 0.5, plot.y + 0.5);
}

export const PLANT_SEED: ChoreRule<'PLANT_SEED'> = {
  target: plotOf,
  effort: () => ({ verb: 'Planting', tool: 'hand', seconds: 0 }),
  check(world, player, command) {
    const { name, level } = ZOMBIES[command.seedType];
    const missing = whyNoPlot(world, command);
    if (missing) return missing;
    if (plotOf(world, command).soil.crop) return 'Something is growing there already.';
    if (player.level < level) return `${An(name)} can be planted from level ${level}.`;
    return world.stock.inventory[SEED_OF[command.seedType]] > 0
      ? undefined
      : `You have no ${name} Seed. The hut sells them.`;
  },
  apply(world, player, command) {
    const plot = plotOf(world, command);
    sow(world, plot, command.seedType);
    reportIncident(world, { ...centreOf(plot), kind: 'planted', seed: command.seedType }, player);
    announce(world, 'planted', player);
  },
};

export const WATER_PLOT: ChoreRule<'WATER_PLOT'> = {
  target: plotOf,
  effort: () => ({ verb: 'Watering', tool: 'bucket', seconds: 0 }),
  check(world, _, command) {
    const idle = whyNotGrowing(world, command);
    if (idle) return idle;
    const plot = plotOf(world, command);
    if (isWatered(world, plot.soil)) return 'It was watered less than a day ago.';
    return whyShort(world, { bloodWater: waterCost(world, plot) });
  },
  apply(world, player, command) {
    pour(world, plotOf(world, command));
    announce(world, 'watered', player);
  },
};

export const FERTILIZE_PLOT: ChoreRule<'FERTILIZE_PLOT'> = {
  target: plotOf,
  effort: () => ({ verb: 'Fertilizing', tool: 'fertilizer', seconds: 0 }),
  check(world, _, command) {
    const { fertilizerType } = command;
    const idle = whyNotGrowing(world, command);
    if (idle) return idle;
    if (plotOf(world, command).soil.crop?.fertilizer === fertilizerType)
      return `It has ${ITEMS[fertilizerType].name} already.`;
    return whyShort(world, costOf(world, fertilizerType));
  },
  apply: (world, _, command) => fertilize(world, plotOf(world, command), command.fertilizerType),
};

/** The zombie that a ripe crop turns out to be. */
function unearth(world: World, plot: Plot, crop: Crop, grower?: Player): Zombie {
  const { dice } = world;
  const zombie = addZombie(world, crop.kind, pickWeighted(dice, QUALITY_NAMES, oddsOf(world, crop, plot)), grower);
  const { trait } = biomeOf(world, plot);
  if (trait) zombie.traits.push(trait);
  if (roll(dice) < BORN_WORKER) zombie.traits.push('worker');
  if (roll(dice) < mutationChance(world, plot, crop, zombie.quality)) {
    zombie.mutations.push(pick(dice, MUTATION_NAMES));
    announce(world, `mutated:${zombie.mutations[0]}`);
  }
  return zombie;
}

/** With no player, it is a tender's doing. */
export function harvest(world: World, plot: Plot, player?: Player): void {
  const at = centreOf(plot);
  const crop = plot.soil.crop!;
  const { harvestCoins, growMinutes, level } = ZOMBIES[crop.kind];
  const biome = biomeOf(world, plot);
  const zombie = unearth(world, plot, crop, player);
  plot.soil.crop = undefined;

  deployZombie(world, zombie, wayOutNear(world, at));
  announce(world, 'harvested', player);
  cue(world, 'harvest', at.x, at.y, zombie.id);
  reportIncident(
    world,
    {
      ...at,
      kind: 'harvested',
      name: nameOf(zombie),
      zombie: crop.kind,
      quality: zombie.quality,
      stored: zombie.state === 'stored',
      first: zombie.number === 1,
      mutation: zombie.mutations[0],
    },
    player,
  );
  const goods = {
    darkCoins: harvestCoins,
    [SEED_OF[crop.kind]]: Number(roll(world.dice) < HARVEST.seedChance),
    artifact: Number(roll(world.dice) < (biome.artifact ?? 0)),
    ...rollYield(world, HARVEST.byproducts),
  };
  reportIncident(world, { ...at, kind: 'gained', goods: gain(world, goods, at) }, player);
  const xp = Math.round(HARVEST.xp + HARVEST.xpPerMinute * growMinutes + HARVEST.xpPerLevel * level);
  awardXp(world, biome.xp ? Math.floor(xp * (1 + biome.xp) + roll(world.dice)) : xp);
}

export const HARVEST_PLOT: ChoreRule<'HARVEST_PLOT'> = {
  target: plotOf,
  effort: () => ({ verb: 'Harvesting', tool: 'scythe', seconds: 0 }),
  check(world, _, command) {
    const missing = whyNoPlot(world, command);
    if (missing) return missing;
    const { crop } = plotOf(world, command).soil;
    return !crop ? 'Nothing is planted there.' : isRipe(crop) ? undefined : 'It is still growing.';
  },
  apply(world, player, command) {
    const plot = plotOf(world, command);
    harvest(world, plot, player);
    const kind = plot.soil.replant && seedFor(world, plot.soil);
    if (kind) replant(world, plot, kind);
  },
};
