// A charger paws the ground, and then runs along a line that is fixed from the start.
import { CHARGE } from '../../../../content/habits.ts';
import { along, type Point } from '../../../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../../../core/time.ts';
import {
  drive,
  face,
  isSlowed,
  nearestUnit,
  NOBODY,
  OPEN,
  tileUnder,
  unitsWithin,
} from '../../../../engine/simulation.ts';
import { ENEMY, FRIEND } from '../../../state/crowd.ts';
import { addEffect } from '../../../state/effects.ts';
import type { Charge } from '../../../state/habits.ts';
import type { World } from '../../../state/world.ts';
import { handBack, takeOver, track, trackedAt } from '../../crowd/tracking.ts';
import { rowOfStructure, structureOn } from '../../map/structures.ts';
import { directionOf } from '../../players/abilities.ts';
import { maxHpOf, profileAt } from '../../units.ts';
import { hitFriend, hitStructure, hurtUnit } from '../damage.ts';

const TILES_PER_TICK = CHARGE.tilesPerSecond / TICKS_PER_SECOND;
const RUN_TICKS = Math.ceil(CHARGE.tiles / TILES_PER_TICK);
/** How far ahead of its middle it meets a wall, in tiles. */
const TUSKS = 0.7;

/** `target` is a row, or `~tile`. */
export function startCharge(world: World, row: number, target: number): void {
  const { units, size } = world.crowd;
  const { charges } = world.battle.habits;
  if (charges.length === CHARGE.most) return;
  const seen = trackedAt(world, row);
  const to = target < 0 ? { x: (~target % size) + 0.5, y: Math.floor(~target / size) + 0.5 } : trackedAt(world, target);
  const way = directionOf(to.x - seen.x, to.y - seen.y, { x: 1, y: 0 });
  charges.push({ ...seen, way, startsAt: world.tick + seconds(CHARGE.pawSeconds), struck: [] });
  takeOver(world, row);
  face(units, row, way.x < 0);
  addEffect(world, 'paw', seen.x, seen.y);
}

/** Where a charge will end, unless something is built in its way before then. */
export function endOfCharge({ crowd, tick }: World, charge: Charge): Point {
  const left = Math.min(RUN_TICKS, charge.startsAt + RUN_TICKS - tick) * TILES_PER_TICK;
  let tiles = 0;
  while (tiles < left && !(crowd.tiles.blocks[tileUnder(crowd, along(charge, charge.way, tiles + 0.5))] & ENEMY))
    tiles += 0.5;
  return along(charge, charge.way, tiles);
}

function crash(world: World, row: number, tile: number, { x, y }: Point): void {
  const structure = structureOn(world, tile);
  if (!structure) return;
  const charger = profileAt(world, row);
  addEffect(world, 'trample', x, y);
  if (!rowOfStructure(structure).thorns) return hitStructure(world, structure, charger, x, y);
  addEffect(world, 'bellow', x, y);
  hurtUnit(world, row, maxHpOf(charger) * CHARGE.impaled);
}

/** Says whether it goes on. */
function run(world: World, charge: Charge): boolean {
  const { crowd, tick } = world;
  const row = track(world, charge);
  if (row === NOBODY || tick < charge.startsAt) return row !== NOBODY;
  const { x, y, way } = charge;
  const tip = along(charge, way, TUSKS);
  const wall = crowd.kernels.firstBlock(ENEMY, x, y, tip.x, tip.y);
  if (wall !== OPEN || tick >= charge.startsAt + RUN_TICKS) {
    handBack(world, row);
    if (wall !== OPEN) crash(world, row, wall, tip);
    return false;
  }
  const pace = TILES_PER_TICK * (isSlowed(crowd.units, row) ? crowd.slow : 1);
  drive(crowd.units, row, way.x * pace, way.y * pace);
  if ((tick - charge.startsAt) % 8 === 0) addEffect(world, 'gallop', x, y);
  if (nearestUnit(crowd, FRIEND, x, y, CHARGE.halfWidth) === NOBODY) return true;
  for (const victim of unitsWithin(crowd, FRIEND, x, y, CHARGE.halfWidth)) {
    if (charge.struck.includes(crowd.units.id[victim])) continue;
    charge.struck.push(crowd.units.id[victim]);
    hitFriend(world, victim, profileAt(world, row));
  }
  return true;
}

export function runCharges(world: World): void {
  const { habits } = world.battle;
  if (habits.charges.length > 0) habits.charges = habits.charges.filter((charge) => run(world, charge));
}
