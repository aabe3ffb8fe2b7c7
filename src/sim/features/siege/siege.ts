// An endless siege: the fallen of both sides are replaced and the fortress is rebuilt, so the fighting never lets up.
import { FINAL_WEEK } from '../../../content/calendar.ts';
import { MIXED_POOL } from '../../../content/debuts.ts';
import { modeOf } from '../../../content/modes.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { wavePool } from '../../../content/waves.ts';
import { grown } from '../../../core/maths.ts';
import { pick, roll, rollBetween } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { unitsOn } from '../../../engine/simulation.ts';
import { hurtUnit } from '../../mechanics/combat/damage.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { setHp } from '../../mechanics/map/structures.ts';
import { addUnit, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { ENEMY, FRIEND } from '../../state/crowd.ts';
import type { Building } from '../../state/map.ts';
import { hutOf, type World } from '../../state/world.ts';

const REBUILD_TICKS = seconds(6);
/** Each tick, this share of the garrison's losses is made good. */
const RELIEF_SHARE = 1 / seconds(2);

/** The profile of a random enemy from the fullest pool, or from the mixed one. */
export function drawBesieger(world: World): number {
  return profileFor(
    world,
    pick(world.dice, modeOf(world).mixed ? MIXED_POOL : wavePool(FINAL_WEEK)),
    'wave',
    furyOf(world),
  );
}

/** Adds an enemy anywhere along the map's edge. */
export function enterAtEdge(world: World, profile: number): void {
  const { dice } = world;
  const { size } = world.crowd;
  const along = rollBetween(dice, 1, size - 1);
  const edge = roll(dice) < 0.5 ? rollBetween(dice, 1, 2) : rollBetween(dice, size - 2, size - 1);
  if (roll(dice) < 0.5) addUnit(world, profile, along, edge);
  else addUnit(world, profile, edge, along);
}

function relieve(world: World, profile: number): void {
  const { dice } = world;
  const yard = grown(world.map.yard, -1);
  const point = { x: yard.x + roll(dice) * yard.width, y: yard.y + roll(dice) * yard.height };
  const { x, y } = nearestFreePoint(world, point);
  raiseUnit(world, profile, x, y);
}

/** A ruin springs up whole and crushes the enemies on it. It waits for friends to step off. */
function rebuild(world: World, ruin: Building): void {
  const { crowd } = world;
  if (unitsOn(crowd, FRIEND, ruin).length > 0) return;
  for (const row of unitsOn(crowd, ENEMY, ruin)) hurtUnit(world, row, crowd.units.hp[row]);
  setHp(world, ruin, BUILDINGS[ruin.type].hp);
}

export function keepSiege(world: World): void {
  const { siege } = world;
  if (!siege) return;
  // By index: until this function is optimised, an iterator leaves garbage for each building.
  for (let at = 0; at < world.map.buildings.length; at++) {
    const building = world.map.buildings[at];
    if (building.hp === 0 && world.tick - building.struckAt >= REBUILD_TICKS) rebuild(world, building);
  }
  const hut = hutOf(world);
  if (hut.hp === 1) setHp(world, hut, BUILDINGS[hut.type].hp);
  // Rebuilding is no trick of the player's, so the horde goes on seeking the weakest wall.
  world.battle.temper.level = 0;

  for (const { profile, count } of siege.garrison) {
    const reliefs = Math.floor((count - world.battle.profiles[profile].alive) * RELIEF_SHARE + roll(world.dice));
    for (let left = Math.min(reliefs, roomForUnits(world)); left > 0; left--) relieve(world, profile);
  }
  const fallen = siege.enemies - world.battle.heads.wave;
  for (let left = Math.min(fallen, roomForUnits(world)); left > 0; left--) enterAtEdge(world, drawBesieger(world));
}
