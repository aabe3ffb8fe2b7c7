// Placing, moving and removing buildings. None of them needs reach.
import type { Goods } from '../../../content/items.ts';
import { modeOf } from '../../../content/modes.ts';
import { NECROMANCERS } from '../../../content/necromancers.ts';
import { NODES } from '../../../content/nodes.ts';
import {
  BUILDINGS,
  FIRST_BUILDING_XP,
  firstWeekOf,
  REFUND_SHARE,
  type BuildingType,
} from '../../../content/structures.ts';
import { spentOn } from '../../../content/towers.ts';
import { An, an } from '../../../core/articles.ts';
import { byId } from '../../../core/ids.ts';
import { boundsOf, centreOf, contains, gapBetween, grown, overlapOf, tilesOf, type Area } from '../../../core/maths.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { isBloodMoon, weekOf } from '../../mechanics/calendar.ts';
import { isOwned, ownedLand } from '../../mechanics/map/land.ts';
import { addBuilding, isBuilding, occupy, structuresOn, vacate } from '../../mechanics/map/structures.ts';
import { terrainOn } from '../../mechanics/map/terrain.ts';
import { announce } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { addGoods, pay, shareOf, whyShort } from '../../mechanics/stock.ts';
import { classicMinutes } from '../../state/beats.ts';
import { FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building } from '../../state/map.ts';
import type { Player } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';
import { researchAt } from '../upgrades/research.ts';
import { placesTaken, zombieCapacity } from '../zombies/roster.ts';
import { clearAway } from './clearing.ts';
import { makeWay, whyNoWay } from './make-way.ts';
import { isUnderAttack, whyFrozen } from './repair.ts';

/** Zombies shelter within this many tiles of the hut. */
const YARD_TILES = 5;

export function yardAround(world: World): Area {
  return overlapOf(grown(hutOf(world), YARD_TILES), boundsOf(ownedLand(world)));
}

function footprintOf(type: BuildingType, { x, y }: { x: number; y: number }): Area {
  return { x, y, width: BUILDINGS[type].size, height: BUILDINGS[type].size };
}

/** Whether a friend could stand on some tile along the sides of an area, once `mover` has gone and `filled` is built on. */
function hasEntrance(world: World, area: Area, filled?: Area, mover?: Building): boolean {
  const { tiles, size } = world.crowd;
  return tilesOf(grown(area, 1)).some(({ x, y }) => {
    const beside = (x >= area.x && x < area.x + area.width) !== (y >= area.y && y < area.y + area.height);
    const open = !(tiles.blocks[y * size + x] & FRIEND) || tiles.occupant[y * size + x] === mover?.id;
    return beside && open && !(filled && contains(filled, x, y));
  });
}

/** Why a building cannot stand on a footprint, if it cannot. Most ruins are no obstacle: they are cleared. */
function whyNotThere(world: World, type: BuildingType, footprint: Area, mover?: Building): string | undefined {
  const { name, category, spacing, entrance, blocks } = BUILDINGS[type];
  if (!tilesOf(footprint).every(({ x, y }) => isOwned(world, x, y))) return 'You can build only on your own land.';
  const terrain = terrainOn(world, footprint).find(({ impassable }) => impassable || category !== 'Defence');
  if (terrain) return `${terrain.impassable ? 'Nothing' : 'Only defences'} can be built on ${terrain.name}.`;
  for (const other of structuresOn(world, footprint)) {
    if (other === mover) continue;
    if (!isBuilding(other)) return `${An(NODES[other.type].name)} is in the way.`;
    if (other.hp > 0 || other.type === 'crypt') return `${An(BUILDINGS[other.type].name)} is in the way.`;
    if (other.upgrade) return `The ruined ${BUILDINGS[other.type].name} there has upgrades. Rebuild or remove it.`;
    if (isUnderAttack(world, other)) return 'The ruin there was struck moments ago.';
    const housing = whyHousing(world, other);
    if (housing) return housing;
  }
  const others = world.map.buildings.filter((other) => other !== mover);
  if (spacing && others.some((other) => other.type === type && gapBetween(other, footprint) < spacing)) {
    return `Leave ${spacing} tiles between one ${name} and the next.`;
  }
  if (entrance && !hasEntrance(world, footprint, undefined, mover)) return `${An(name)} needs a free tile beside it.`;
  const wouldShutIn = (other: Building): boolean =>
    hasEntrance(world, other) && !hasEntrance(world, other, footprint, mover);
  const shutIn = others.find((other) => blocks === 'everyone' && BUILDINGS[other.type].entrance && wouldShutIn(other));
  if (shutIn) return `That would leave no way into the ${BUILDINGS[shutIn.type].name}.`;
  return whyNoWay(world, type, footprint);
}

function clearRuins(world: World, player: Player, footprint: Area): void {
  for (const ruin of structuresOn(world, footprint)) clearAway(world, player, ruin as Building);
}

function showWork(world: World, area: Area): void {
  const { x, y } = centreOf(area);
  addEffect(world, 'build', x, y, area.width);
}

export const PLACE_BUILDING: Rule<'PLACE_BUILDING'> = {
  check(world, player, command) {
    const type = command.buildingType;
    const { name, category, level, most, cost } = BUILDINGS[type];
    if (BUILDINGS[type].conjured) return `Only a spell can raise ${an(name)}.`;
    if (!category) return `You have the only ${name} that there can be.`;
    if (player.level < level) return `${An(name)} can be built from level ${level}.`;
    const week = firstWeekOf(type, modeOf(world));
    if (weekOf(world.calendar.clock) < week) return `${An(name)} can be built from week ${week}.`;
    if (most && world.map.buildings.filter((other) => other.type === type).length >= most) {
      return `A farm can have only ${most} of the ${name}.`;
    }
    return whyFrozen(world) ?? whyNotThere(world, type, footprintOf(type, command)) ?? whyShort(world, cost);
  },
  apply(world, player, { buildingType: type, x, y, rotation = 0 }) {
    const { cost, rotates, lines } = BUILDINGS[type];
    const buildMinutes = NECROMANCERS[player.necromancer].buildsAtOnce ? 0 : (BUILDINGS[type].buildMinutes ?? 0);
    clearRuins(world, player, footprintOf(type, { x, y }));
    pay(world, cost);
    const building = addBuilding(world, type, x, y);
    building.rotation = rotates ? rotation : 0;
    building.builtAt = world.calendar.farmClock + classicMinutes(buildMinutes);
    makeWay(world, building);
    showWork(world, building);
    if (buildMinutes === 0 && !lines) announce(world, `built:${type}`);
    if (world.map.typesBuilt.includes(type)) return;
    world.map.typesBuilt.push(type);
    awardXp(world, FIRST_BUILDING_XP);
  },
};

function whyInUse(world: World, building: Building): string | undefined {
  const { id, type, soil, batch } = building;
  if (activeZombies(world).some(({ activity }) => activity.duty === 'train' && activity.mark === id))
    return 'A zombie is training at it. Give that zombie another command first.';
  if (researchAt(world, building)) return 'Research is under way in it. Wait until it is done.';
  if (soil?.crop) return 'A zombie is growing in it. Harvest it first.';
  return batch && `The ${BUILDINGS[type].name} is in use. Collect from it first.`;
}

export const MOVE_BUILDING: Rule<'MOVE_BUILDING'> = {
  check(world, _, command) {
    const building = byId(world.map.buildings, command.buildingId);
    if (!building) return `There is no building ${command.buildingId}.`;
    if (BUILDINGS[building.type].conjured) return 'What a spell has raised cannot be moved.';
    if (isBloodMoon(world.calendar.clock)) return 'Nothing can be moved under the blood moon.';
    if (building.hp === 0) return 'A ruin cannot be moved. Rebuild it first.';
    return (
      whyInUse(world, building) ?? whyNotThere(world, building.type, footprintOf(building.type, command), building)
    );
  },
  apply(world, player, { buildingId, x, y, rotation }) {
    const building = byId(world.map.buildings, buildingId)!;
    const { hp, type } = building;
    vacate(world, building);
    clearRuins(world, player, footprintOf(type, { x, y }));
    Object.assign(building, { x, y, rotation: BUILDINGS[type].rotates ? (rotation ?? building.rotation) : 0 });
    occupy(world, building, hp);
    if (building === hutOf(world)) world.map.yard = yardAround(world);
    makeWay(world, building);
    showWork(world, building);
  },
};

/** Of its cost and its upgrades. A ruin has none, though what it holds is still handed over. */
export function refundOf({ type, hp, upgrade }: Building): Goods {
  const spent = addGoods({ ...BUILDINGS[type].cost }, upgrade ? { darkCoins: spentOn(upgrade) } : {});
  return hp > 0 && BUILDINGS[type].category ? shareOf(spent, REFUND_SHARE, Math.floor) : {};
}

/** Or its places could be filled, and the building or its ruin cleared from under them. */
function whyHousing(world: World, building: Building): string | undefined {
  const { name, capacity, furtherCapacity } = BUILDINGS[building.type];
  if (!capacity && !furtherCapacity) return undefined;
  const others = world.map.buildings.filter((other) => other !== building);
  const homeless = placesTaken(world) - zombieCapacity(world, others);
  return homeless > 0 ? `The farm needs the ${name} to hold its zombies. Store ${homeless} first.` : undefined;
}

export const REMOVE_BUILDING: Rule<'REMOVE_BUILDING'> = {
  check(world, _, { buildingId }) {
    const building = byId(world.map.buildings, buildingId);
    if (!building) return `There is no building ${buildingId}.`;
    const { name, category } = BUILDINGS[building.type];
    if (!category) return `The ${name} cannot be removed.`;
    if (
      building.type === 'crypt' &&
      !world.map.buildings.some((other) => other.type === 'crypt' && other !== building)
    ) {
      return 'The last Crypt cannot be removed.';
    }
    // Or a wall could be sold and built anew, in place of the repair that it may not have.
    if (isUnderAttack(world, building)) return `The ${name} is under attack.`;
    return (building.hp === 0 ? undefined : whyInUse(world, building)) ?? whyHousing(world, building);
  },
  apply(world, player, { buildingId }) {
    const building = byId(world.map.buildings, buildingId)!;
    showWork(world, building);
    clearAway(world, player, building, refundOf(building));
  },
};
