// How crops grow. Growth is a whole number, beats times percent, so it comes out the same in one stride or many.
import { BOON_NAMES, BOONS } from '../../../content/boons.ts';
import { ZOMBIES } from '../../../content/creatures.ts';
import { CARE, FERTILIZERS, IN_SEASON_GROWTH, WATERING } from '../../../content/farming.ts';
import { BLIGHT, HAPPENINGS } from '../../../content/happenings.ts';
import { ITEMS } from '../../../content/items.ts';
import { BIOMES, type BiomeRow } from '../../../content/land.ts';
import { QUALITIES, QUALITY_NAMES, type Quality } from '../../../content/qualities.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { seasonOf, WEATHERS } from '../../../content/weather.ts';
import { centreOf } from '../../../core/maths.ts';
import { isDaytime, weekOf } from '../../mechanics/calendar.ts';
import { auraAt, aurasAt } from '../../mechanics/map/auras.ts';
import { biomeAt } from '../../mechanics/map/land.ts';
import { isWatered, water } from '../../mechanics/map/soil.ts';
import { announce } from '../../mechanics/news.ts';
import { classicMinutes } from '../../state/beats.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building, Crop, Soil } from '../../state/map.ts';
import type { World } from '../../state/world.ts';

export function fullGrowth({ kind }: Crop): number {
  return classicMinutes(ZOMBIES[kind].growMinutes) * 100;
}

export function progressOf(crop: Crop): number {
  return crop.grown / fullGrowth(crop);
}

export function isRipe(crop: Crop): boolean {
  return crop.grown >= fullGrowth(crop);
}

function wetShareOf(world: World, crop: Crop, soil: Soil): number {
  return crop.grown > 0 ? crop.grownWet / crop.grown : Number(isWatered(world, soil));
}

export function biomeOf(world: World, plot: Building): BiomeRow {
  return BIOMES[biomeAt(world, plot)];
}

function isInSeason(world: World, { kind }: Crop): boolean {
  return ZOMBIES[kind].season === seasonOf(weekOf(world.calendar.clock));
}

interface Growing {
  world: World;
  plot: Building;
  crop: Crop;
  watered: boolean;
}

function namesOfGrowthBoons({ upgrades: { boons } }: World): string {
  const held = BOON_NAMES.filter((boon) => boons.held[boon] && BOONS[boon].perks.growth);
  return held.map((boon) => BOONS[boon].name).join(', ');
}

/** All that can add to a crop's speed, in percent, and what each is called. */
const BONUSES: [percent: (growing: Growing) => number, name: (growing: Growing) => string][] = [
  [({ watered }) => (watered ? WATERING.growth : 0), () => 'Watered'],
  [
    ({ crop }) => (crop.fertilizer ? FERTILIZERS[crop.fertilizer].growth : 0),
    ({ crop }) => ITEMS[crop.fertilizer!].name,
  ],
  [({ world }) => WEATHERS[world.weather.now].growth ?? 0, ({ world }) => WEATHERS[world.weather.now].name],
  [({ world, crop }) => (isInSeason(world, crop) ? IN_SEASON_GROWTH : 0), () => 'In season'],
  [({ world }) => world.upgrades.perks.growth, ({ world }) => namesOfGrowthBoons(world)],
  [
    ({ world, plot }) => (isDaytime(world.calendar.clock) ? 0 : (biomeOf(world, plot).nightGrowth ?? 0)),
    ({ world, plot }) => biomeOf(world, plot).name,
  ],
  [
    ({ world, plot }) => auraAt(world, 'growth', centreOf(plot)),
    ({ world, plot }) =>
      aurasAt(world, 'growth', centreOf(plot))
        .map((type) => BUILDINGS[type].name)
        .join(' and '),
  ],
  [
    ({ world: { happenings } }) => (happenings.blight ? BLIGHT.growth[happenings.blight.stage] : 0),
    () => HAPPENINGS.blight.name,
  ],
];

export function bonusesOf(growing: Growing): { name: string; percent: number }[] {
  return BONUSES.filter(([bonus]) => bonus(growing) !== 0).map(([bonus, name]) => ({
    name: name(growing),
    percent: bonus(growing),
  }));
}

/** Growth a beat. */
export function speedOf(growing: Growing): number {
  return BONUSES.reduce((sum, bonus) => sum + bonus[0](growing), 100);
}

function grow(world: World, plot: Building, crop: Crop, beats: number, watered: boolean): void {
  if (beats <= 0 || isRipe(crop)) return;
  const growth = Math.min(beats * speedOf({ world, plot, crop, watered }), fullGrowth(crop) - crop.grown);
  crop.grown += growth;
  if (watered) crop.grownWet += growth;
  if (!isRipe(crop)) return;
  announce(world, `ripe:${crop.kind}`);
  addEffect(world, 'moan', plot.x + 0.5, plot.y + 0.5);
}

/** Brings a plot's crop to its full growth at once, or on by a share of that, with the care that it has had so far. */
export function ripen(world: World, { soil, hp, x, y }: Building, share = 1): void {
  if (!soil?.crop || hp === 0 || isRipe(soil.crop)) return;
  const { crop } = soil;
  const grown = Math.min(fullGrowth(crop), crop.grown + Math.ceil(fullGrowth(crop) * share));
  crop.grownWet = Math.floor(grown * wetShareOf(world, crop, soil));
  crop.grown = grown;
  addEffect(world, isRipe(crop) ? 'moan' : 'splash', x + 0.5, y + 0.5);
}

/** Moves a plot on between two times of the farm's clock: faster while it is wet, and not at all once it is parched. */
export function advancePlot(world: World, plot: Building, soil: Soil, from: number, to: number): void {
  const weather = WEATHERS[world.weather.now];
  if (weather.waters || BUILDINGS[plot.type].plot?.watersItself || biomeOf(world, plot).waters) water(soil, to);
  const { crop } = soil;
  if (!crop || isRipe(crop)) return;
  if (weather.fertilizes) crop.fertilizer ??= 'boneMeal';
  grow(world, plot, crop, Math.min(to, soil.wetUntil) - from, true);
  grow(world, plot, crop, Math.min(to, soil.parchedAt) - Math.max(from, soil.wetUntil), false);
}

/** Moves a share of each quality's odds up a tier. */
function promoted(odds: number[], share: number): number[] {
  return odds.map((own, tier) => own * (tier === odds.length - 1 ? 1 : 1 - share) + (odds[tier - 1] ?? 0) * share);
}

/** The chance of each quality, in order. With no care at all they are the table's. */
export function oddsOf(world: World, crop: Crop, { type, soil }: Building): number[] {
  const care =
    CARE.watered * wetShareOf(world, crop, soil!) +
    (BUILDINGS[type].plot?.fineness ?? 0) +
    (crop.fertilizer ? CARE.fertilized : 0) +
    (isInSeason(world, crop) ? CARE.inSeason : 0) +
    world.upgrades.perks.fineness;
  const plain = QUALITY_NAMES.map((quality) => QUALITIES[quality].odds);
  return promoted(promoted(plain, Math.min(1, care)), crop.fertilizer ? FERTILIZERS[crop.fertilizer].tierChance : 0);
}

/** The chance that a crop comes up mutated, if it is of a quality. */
export function mutationChance(world: World, plot: Building, { fertilizer }: Crop, quality: Quality): number {
  const fed = fertilizer ? (FERTILIZERS[fertilizer].mutation ?? 0) : 0;
  return (
    QUALITIES[quality].mutates + fed + (biomeOf(world, plot).mutation ?? 0) + auraAt(world, 'mutation', centreOf(plot))
  );
}
