// What the page can learn about one thing in the world.
import { isOnBoss } from '../content/boss-figures.ts';
import { CREATURES } from '../content/creatures.ts';
import { GROWTH_STAGES } from '../content/farming.ts';
import { HAPPENINGS } from '../content/happenings.ts';
import { CURSES } from '../content/loot.ts';
import { NODES } from '../content/nodes.ts';
import { OMENS } from '../content/omens.ts';
import { QUALITY_NAMES } from '../content/qualities.ts';
import { BUILDINGS } from '../content/structures.ts';
import { PREDATORS } from '../content/wildlife.ts';
import { byId } from '../core/ids.ts';
import { centreOf, contains, distance, type Area, type Point } from '../core/maths.ts';
import { tableOf } from '../core/table.ts';
import { NOBODY, rowOf, unitsWithin } from '../engine/simulation.ts';
import type {
  BuildingInspection,
  CropInspection,
  Inspection,
  NodeInspection,
  UnitInspection,
  VisitorInspection,
} from '../protocol/inspection.ts';
import { refundOf } from '../sim/features/building/building.ts';
import { contentsOf } from '../sim/features/building/clearing.ts';
import { repairCostOf } from '../sim/features/building/repair.ts';
import {
  bonusesOf,
  fullGrowth,
  isRipe,
  mutationChance,
  oddsOf,
  progressOf,
  speedOf,
} from '../sim/features/farming/growth.ts';
import { waterCost } from '../sim/features/farming/plots.ts';
import { flowOf, measuresOf } from '../sim/features/farming/production.ts';
import { nameOf } from '../sim/features/zombies/zombie.ts';
import { wildFuryOf } from '../sim/mechanics/fury.ts';
import { biomeAt } from '../sim/mechanics/map/land.ts';
import { isNeglected, isWatered } from '../sim/mechanics/map/soil.ts';
import { isBuilding, isWorking, structureById, structuresOn } from '../sim/mechanics/map/structures.ts';
import { addGoods } from '../sim/mechanics/stock.ts';
import { attackOf, defenceOf, maxHpOf, profileAt, sideOf } from '../sim/mechanics/units.ts';
import { classicMinutes, secondsOf } from '../sim/state/beats.ts';
import { EVERY_ENEMY, FRIEND } from '../sim/state/crowd.ts';
import type { Building, Crop, ResourceNode, Soil, Structure } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import { cardOf } from './roster.ts';

/** A creature is pointed at within this many tiles of a point this far above its feet. */
const BODY = { radius: 0.55, height: 0.45 };
/** A zombie hides what it stands on only this near to its middle, or strolling ones would hide the plots. */
const HEART = 0.3;

export function stateOfBuilding(world: World, building: Building): BuildingInspection['state'] {
  if (building.hp === 0) return 'destroyed';
  if (!isWorking(world, building)) return 'building';
  if (!building.soil) return 'ready';
  const { crop } = building.soil;
  return !crop ? 'empty' : isRipe(crop) ? 'ready' : progressOf(crop) < GROWTH_STAGES[1].from ? 'planted' : 'growing';
}

/** The share that is done of its construction, or else of its crop or its batch. */
export function progressOfWork(world: World, building: Building): number | undefined {
  const { type, builtAt, soil, batch, filled } = building;
  if (stateOfBuilding(world, building) === 'building')
    return 1 - (builtAt - world.calendar.farmClock) / classicMinutes(BUILDINGS[type].buildMinutes ?? 0);
  if (soil?.crop) return progressOf(soil.crop);
  return batch && filled / measuresOf(building).full;
}

function inspectCrop(world: World, plot: Building, soil: Soil, crop: Crop): CropInspection {
  const growing = { world, plot, crop, watered: isWatered(world, soil) };
  const beatsLeft = (fullGrowth(crop) - crop.grown) / speedOf(growing);
  const odds = oddsOf(world, crop, plot);
  const hindrance = plot.hp === 0 ? 'rebuilt' : isNeglected(world, soil) ? 'watered' : undefined;
  const stoppedUntil = isRipe(crop) ? undefined : hindrance;
  return {
    kind: crop.kind,
    progress: progressOf(crop),
    secondsLeft: stoppedUntil ? undefined : secondsOf(beatsLeft, world.game.pace),
    stoppedUntil,
    bonuses: bonusesOf(growing),
    fertilizer: crop.fertilizer,
    odds: tableOf(QUALITY_NAMES, (_, tier) => odds[tier]),
    mutationChance: QUALITY_NAMES.reduce(
      (sum, quality, tier) => sum + odds[tier] * mutationChance(world, plot, crop, quality),
      0,
    ),
  };
}

function inspectBuilding(world: World, building: Building): BuildingInspection {
  const { id, type, x, y, width, height, rotation, hp, soil, batch, filled } = building;
  const { spring, hp: maxHp } = BUILDINGS[type];
  const state = stateOfBuilding(world, building);
  const seen: BuildingInspection = {
    what: 'building',
    id,
    type,
    x,
    y,
    width,
    height,
    rotation,
    state,
    hp,
    maxHp,
    refund: addGoods(refundOf(building), contentsOf(world, building)),
    repairCost: repairCostOf(building),
    ...(building.upgrade && { upgrade: { ...building.upgrade } }),
  };
  if (state === 'building') {
    const left = building.builtAt - world.calendar.farmClock;
    seen.construction = {
      progress: progressOfWork(world, building)!,
      secondsLeft: secondsOf(left, world.game.pace),
    };
  }
  if (soil) {
    const [watered, neglected] = [isWatered(world, soil), isNeglected(world, soil)];
    const crop = soil.crop && inspectCrop(world, building, soil, soil.crop);
    const [biome, replant] = [biomeAt(world, building), soil.replant ?? ('any' as const)];
    seen.plot = { biome, watered, neglected, waterCost: waterCost(world, building), replant, crop };
  }
  if (spring) {
    const { each, full } = measuresOf(building);
    const secondsToNext =
      filled < full ? secondsOf((each - (filled % each)) / flowOf(world, building), world.game.pace) : undefined;
    seen.store = { item: spring.item, count: Math.floor(filled / each), most: spring.most, secondsToNext };
  }
  if (batch) {
    const { full } = measuresOf(building);
    seen.batch = { input: batch, progress: filled / full, secondsLeft: secondsOf(full - filled, world.game.pace) };
  }
  return seen;
}

function inspectNode(world: World, node: ResourceNode): NodeInspection {
  const { id, type, x, y, width, height, tier, guardians, respawnAt } = node;
  return {
    what: 'node',
    id,
    type,
    x,
    y,
    width,
    height,
    ...(NODES[type].cursed && { tier, guardians: guardians.length, might: CURSES[tier].might * wildFuryOf(world) }),
    ...(respawnAt > 0 && { secondsLeft: secondsOf(respawnAt - world.calendar.farmClock, world.game.pace) }),
  };
}

function inspectStructure(world: World, structure: Structure): Inspection {
  return isBuilding(structure) ? inspectBuilding(world, structure) : inspectNode(world, structure);
}

function inspectUnit(world: World, row: number): UnitInspection {
  const { units } = world.crowd;
  const profile = profileAt(world, row);
  const zombie = byId(world.army.zombies, units.id[row]);
  return {
    what: 'unit',
    id: units.id[row],
    x: units.x[row],
    y: units.y[row],
    kind: profile.kind,
    side: sideOf(profile),
    name: zombie ? nameOf(zombie) : profile.giant ? OMENS.champion.name : CREATURES[profile.kind].name,
    quality: zombie?.quality,
    hp: units.hp[row],
    maxHp: maxHpOf(profile),
    attack: attackOf(profile),
    defence: defenceOf(profile),
    card: zombie && cardOf(world, zombie),
  };
}

/** A blight is inspected as the node that it is. */
function inspectArrivals({ happenings }: World): VisitorInspection[] {
  return happenings.here.flatMap(({ id, kind, x, y }) =>
    kind === 'blight'
      ? []
      : [{ what: 'visitor', id, kind, x, y, name: HAPPENINGS[kind].name, about: HAPPENINGS[kind].about }],
  );
}

function inspectVisitors({ wilds: { predators, ghost } }: World): VisitorInspection[] {
  const seen = predators.map(({ id, kind, x, y }): VisitorInspection => ({
    what: 'visitor',
    id,
    kind,
    x,
    y,
    name: PREDATORS[kind].name,
    about: PREDATORS[kind].about,
  }));
  if (!ghost) return seen;
  return [
    ...seen,
    {
      what: 'visitor',
      id: ghost.id,
      kind: 'friendly_ghost',
      x: ghost.x,
      y: ghost.y,
      name: 'Friendly ghost',
      about: 'Walk up to it, and follow where it leads.',
    },
  ];
}

export function inspect(world: World, id: number): Inspection | undefined {
  const structure = structureById(world, id);
  if (structure) return isBuilding(structure) || structure.hp > 0 ? inspectStructure(world, structure) : undefined;
  const row = rowOf(world.crowd, id);
  return row === NOBODY
    ? [...inspectVisitors(world), ...inspectArrivals(world)].find((visitor) => visitor.id === id)
    : inspectUnit(world, row);
}

export function pick(world: World, { x, y, width, height }: Area): Inspection[] {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const tiles = { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
  return structuresOn(world, tiles).map((structure) => inspectStructure(world, structure));
}

export function foesIn(world: World, area: Area, from: Point, most: number): Inspection[] {
  const { x, y } = world.crowd.units;
  const middle = centreOf(area);
  const placeOf = (row: number): Point => ({ x: x[row], y: y[row] });
  const enemies = unitsWithin(world.crowd, EVERY_ENEMY, middle.x, middle.y, distance(area, middle))
    .filter((row) => contains(area, x[row], y[row]))
    .sort((a, b) => distance(placeOf(a), from) - distance(placeOf(b), from))
    .slice(0, most)
    .map((row) => inspectUnit(world, row));
  const predators = inspectVisitors(world).filter((it) => it.kind !== 'friendly_ghost' && contains(area, it.x, it.y));
  return [...enemies, ...predators].sort((a, b) => distance(a, from) - distance(b, from));
}

export function pointAt(world: World, x: number, y: number): Inspection | undefined {
  const { crowd } = world;
  if (!contains({ x: 0, y: 0, width: crowd.size, height: crowd.size }, x, y)) return undefined;
  const creatureOf = (side: number, radius = BODY.radius): Inspection | undefined =>
    unitsWithin(crowd, side, x, y + BODY.height, radius)
      .filter((row) => profileAt(world, row).origin !== 'player')
      .map((row) => inspectUnit(world, row))[0];
  const on = (line: number): Inspection[] =>
    pick(world, { x: Math.floor(x), y: Math.floor(line), width: 1, height: 1 });
  const boss = world.battle.bosses.find((each) => isOnBoss(each, { x, y }));
  return (
    creatureOf(EVERY_ENEMY) ??
    (boss && inspect(world, boss.id)) ??
    creatureOf(FRIEND, HEART) ??
    on(y)[0] ??
    creatureOf(FRIEND) ??
    [...inspectVisitors(world), ...inspectArrivals(world)].find(
      (visitor) => distance(visitor, { x, y: y + BODY.height }) <= 2 * BODY.radius,
    ) ??
    on(y + 1).find(
      (thing) => 'type' in thing && (thing.what === 'node' ? NODES[thing.type] : BUILDINGS[thing.type]).tall,
    )
  );
}
