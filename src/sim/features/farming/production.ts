// Wells, which fill by themselves, and composters and mills, which work a batch at a time.
import { ITEMS, listGoods, type Goods, type Item } from '../../../content/items.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { WEATHERS } from '../../../content/weather.ts';
import { An } from '../../../core/articles.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf } from '../../../core/maths.ts';
import { whyNotWorking } from '../../mechanics/map/structures.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import type { ChoreRule } from '../../mechanics/rule.ts';
import { gain, pay, whyShort } from '../../mechanics/stock.ts';
import { classicMinutes } from '../../state/beats.ts';
import type { Building } from '../../state/map.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';

/** The `filled` that makes one item or one batch, and that at which the building stops. */
export function measuresOf({ type }: Building): { each: number; full: number } {
  const { spring, works } = BUILDINGS[type];
  const each = classicMinutes((spring ?? works)!.minutes);
  return { each, full: each * (spring?.most ?? 1) };
}

/** How much it fills by in a beat. */
export function flowOf(world: World, { type }: Building): number {
  return BUILDINGS[type].spring ? (WEATHERS[world.weather.now].wells ?? 1) : 1;
}

/** What can be collected from it now. */
export function outputOf(building: Building): Goods {
  const { spring, works } = BUILDINGS[building.type];
  if (!spring && !works) return {};
  const count = Math.floor(building.filled / measuresOf(building).each);
  return count === 0 ? {} : spring ? { [spring.item]: count } : works!.output;
}

/** Moves a building's production on by some beats. */
export function advanceProduction(world: World, building: Building, beats: number): void {
  const { spring } = BUILDINGS[building.type];
  if (!spring && !building.batch) return;
  const { full } = measuresOf(building);
  if (building.filled === full) return;
  building.filled = Math.min(full, building.filled + beats * flowOf(world, building));
  if (building.filled === full) announce(world, spring ? 'well_full' : `batch_done:${building.type}`);
}

export function load(world: World, building: Building, item: Item): void {
  pay(world, { [item]: BUILDINGS[building.type].works!.inputs[item] });
  building.batch = item;
}

export function collect(world: World, building: Building, player?: Player): void {
  const at = centreOf(building);
  reportIncident(world, { ...at, kind: 'gained', goods: gain(world, outputOf(building), at) }, player);
  building.filled %= measuresOf(building).each;
  building.batch = undefined;
}

function buildingOf(world: World, { buildingId }: { buildingId: number }): Building {
  return byId(world.map.buildings, buildingId)!;
}

function whyIdle(world: World, { buildingId }: { buildingId: number }): string | undefined {
  const building = byId(world.map.buildings, buildingId);
  if (!building) return `There is no building ${buildingId}.`;
  const { name, spring, works } = BUILDINGS[building.type];
  return spring || works ? whyNotWorking(world, building) : `${An(name)} makes nothing.`;
}

export const START_BATCH: ChoreRule<'START_BATCH'> = {
  target: buildingOf,
  effort: () => ({ verb: 'Loading', tool: 'hand', seconds: 0 }),
  check(world, _, command) {
    const idle = whyIdle(world, command);
    if (idle) return idle;
    const building = buildingOf(world, command);
    const { name, works } = BUILDINGS[building.type];
    if (!works) return `${An(name)} needs nothing put in.`;
    const count = works.inputs[command.item];
    if (!count)
      return `${An(name)} has no use for ${ITEMS[command.item].name}. It takes ${listGoods(works.inputs).replace(', ', ' or ')}.`;
    return building.batch ? `The ${name} is loaded already.` : whyShort(world, { [command.item]: count });
  },
  apply: (world, _, command) => load(world, buildingOf(world, command), command.item),
};

export const COLLECT_FROM_BUILDING: ChoreRule<'COLLECT_FROM_BUILDING'> = {
  target: buildingOf,
  effort: (world, command) => ({
    verb: 'Collecting',
    tool: BUILDINGS[buildingOf(world, command).type].spring ? 'bucket' : 'hand',
    seconds: 0,
  }),
  check: (world, _, command) =>
    whyIdle(world, command) ??
    (Object.keys(outputOf(buildingOf(world, command))).length > 0 ? undefined : 'There is nothing to collect yet.'),
  apply: (world, player, command) => collect(world, buildingOf(world, command), player),
};
