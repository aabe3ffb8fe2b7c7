// How crops grow. Growth is a whole number, beats times percent, so it comes out the same in one stride or many.
import { ZOMBIES } from '../../content/creatures.ts';
import { CARE, FERTILIZERS, IN_SEASON_GROWTH, WATERING } from '../../content/farming.ts';
import { ITEMS } from '../../content/items.ts';
import { BOONS } from '../../content/omens.ts';
import { QUALITIES, QUALITY_NAMES } from '../../content/qualities.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { seasonOf, WEATHERS } from '../../content/weather.ts';
import { classicMinutes } from '../calendar/beats.ts';
import { weekOf } from '../calendar/calendar.ts';
import { boonOf } from '../player/boons.ts';
import { announce, type Building, type Crop, type Soil, type World } from '../world.ts';
import { isWatered, water } from './soil.ts';

export function fullGrowth({ kind }: Crop): number {
  return classicMinutes(ZOMBIES[kind].growMinutes) * 100;
}

export function progressOf(crop: Crop): number {
  return crop.grown / fullGrowth(crop);
}

export function isRipe(crop: Crop): boolean {
  return crop.grown >= fullGrowth(crop);
}

function isInSeason(world: World, { kind }: Crop): boolean {
  return ZOMBIES[kind].season === seasonOf(weekOf(world.clock));
}

/** What adds to a crop's speed, in percent. */
export function bonusesOf(world: World, crop: Crop, watered: boolean): { name: string; percent: number }[] {
  const { fertilizer } = crop;
  const weather = WEATHERS[world.weather.now];
  return [
    { name: 'Watered', percent: watered ? WATERING.growth : 0 },
    { name: fertilizer ? ITEMS[fertilizer].name : '', percent: fertilizer ? FERTILIZERS[fertilizer].growth : 0 },
    { name: weather.name, percent: weather.growth ?? 0 },
    { name: 'In season', percent: isInSeason(world, crop) ? IN_SEASON_GROWTH : 0 },
    { name: BOONS.green_thumb.name, percent: boonOf(world, 'green_thumb') },
  ].filter(({ percent }) => percent !== 0);
}

/** Growth a beat. */
export function speedOf(world: World, crop: Crop, watered: boolean): number {
  return bonusesOf(world, crop, watered).reduce((sum, { percent }) => sum + percent, 100);
}

function grow(world: World, crop: Crop, beats: number, watered: boolean): void {
  if (beats <= 0 || isRipe(crop)) return;
  const growth = Math.min(beats * speedOf(world, crop, watered), fullGrowth(crop) - crop.grown);
  crop.grown += growth;
  if (watered) crop.grownWet += growth;
  if (isRipe(crop)) announce(world, `ripe:${crop.kind}`);
}

/** Moves a plot on between two times of the farm's clock: faster while it is wet, and not at all once it is parched. */
export function advancePlot(world: World, { type }: Building, soil: Soil, from: number, to: number): void {
  const weather = WEATHERS[world.weather.now];
  if (weather.waters || BUILDINGS[type].plot?.watersItself) water(soil, to);
  const { crop } = soil;
  if (!crop || isRipe(crop)) return;
  if (weather.fertilizes) crop.fertilizer ??= 'boneMeal';
  grow(world, crop, Math.min(to, soil.wetUntil) - from, true);
  grow(world, crop, Math.min(to, soil.parchedAt) - Math.max(from, soil.wetUntil), false);
}

/** Moves a share of each quality's odds up a tier. */
function promoted(odds: number[], share: number): number[] {
  return odds.map((own, tier) => own * (tier === odds.length - 1 ? 1 : 1 - share) + (odds[tier - 1] ?? 0) * share);
}

/** The chance of each quality, in order. With no care at all they are the table's. */
export function oddsOf(world: World, crop: Crop, soil: Soil): number[] {
  const wetShare = crop.grown > 0 ? crop.grownWet / crop.grown : Number(isWatered(world, soil));
  const care =
    CARE.watered * wetShare +
    (crop.fertilizer ? CARE.fertilized : 0) +
    (isInSeason(world, crop) ? CARE.inSeason : 0) +
    boonOf(world, 'good_stock');
  const plain = QUALITY_NAMES.map((quality) => QUALITIES[quality].odds);
  return promoted(promoted(plain, Math.min(1, care)), crop.fertilizer ? FERTILIZERS[crop.fertilizer].tierChance : 0);
}
