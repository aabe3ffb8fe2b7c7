// Blood Moon Now: the farm and the army that a good player has by a week, moments before its moon rises.
import { DAYS_PER_WEEK, DUSK_HOUR, FINAL_WEEK } from '../content/calendar.ts';
import type { ZombieKind } from '../content/creatures.ts';
import { QUALITY_NAMES } from '../content/qualities.ts';
import { BUILDINGS, type BuildingType } from '../content/structures.ts';
import { branchesOf } from '../content/towers.ts';
import { clamp, grown, type Area } from '../core/maths.ts';
import { pick, roll } from '../core/random.ts';
import { seconds } from '../core/time.ts';
import type { Setup } from '../protocol/setup.ts';
import { addCompanion } from '../sim/features/companion/companion.ts';
import { fullGrowth } from '../sim/features/farming/growth.ts';
import { headsFilling, spawnZombie, zombieCapacity } from '../sim/features/zombies/roster.ts';
import { beatsPerTick, clockAt } from '../sim/mechanics/calendar.ts';
import { addBuilding, isVacant } from '../sim/mechanics/map/structures.ts';
import { addPlayer } from '../sim/mechanics/players/body.ts';
import type { World } from '../sim/state/world.ts';
import { beginWorld } from './begin.ts';
import { coverGround, homestead } from './land.ts';

const TICKS_TO_MOONRISE = seconds(1.5);
const AMBUSH_SHARE = 0.2;
/** From this week on every tower has taken a branch. */
const BRANCHES_FROM_WEEK = 9;
const LEVEL_BY_WEEK = [5, 9, 12, 15, 18, 20, 22, 24, 26, 28];

/** In the farm's own tiles. */
const WALLED: Area = { x: 1, y: 3, width: 18, height: 14 };
const GATES = [
  [9, 3],
  [9, 16],
  [1, 12],
  [18, 12],
];

/** What stands on the farm from a week on: the week, the type, then x, y pairs. */
// prettier-ignore
const ADDITIONS: [week: number, type: BuildingType, ...tiles: number[]][] = [
  [1, 'zombie_plot', 5,11, 6,11, 7,11],
  [1, 'bonfire',     12,13, 6,6],
  [1, 'gravestone',  13,6, 14,7, 12,5, 17,10, 2,9, 5,14, 14,11],
  [1, 'trap',        9,17],
  [2, 'crow_roost',  7,4],
  [2, 'trap',        9,2, 0,12, 19,12],
  [2, 'zombie_plot', 4,10, 4,11],
  [3, 'guard_tower', 16,14],
  [3, 'zombie_plot', 4,8, 5,8, 6,8],
  [4, 'crypt',       11,8],
  [4, 'guard_tower', 2,4],
  [4, 'frost_lantern', 10,14],
  [5, 'bone_mortar', 10,4],
  [5, 'trap',        8,17, 10,17, 8,2, 10,2],
  [6, 'guard_tower', 2,14],
  [6, 'zombie_plot', 13,14, 14,14],
  [7, 'trap',        0,11, 0,13, 19,11, 19,13],
  [8, 'corpse_maw',  7,14],
  [8, 'guard_tower', 16,4],
];

/** The zombies in the order that they join the army, which is as long as the farm has room for. */
// prettier-ignore
const RECRUITS: [week: number, kind: ZombieKind][] = [
  [1, 'shambler'], [1, 'runner'], [1, 'shambler'], [1, 'brute'], [1, 'spitter'], [2, 'ghoul'], [3, 'spitter'],
  [3, 'bone_knight'], [4, 'lich'], [5, 'ghoul'], [6, 'bone_knight'], [7, 'abomination'], [8, 'lich'],
];

function build(world: World, type: BuildingType, farmX: number, farmY: number): void {
  const { size } = BUILDINGS[type];
  const footprint = { x: world.map.farm.x + farmX, y: world.map.farm.y + farmY, width: size, height: size };
  if (isVacant(world, footprint)) addBuilding(world, type, footprint.x, footprint.y);
}

/** Stone spreads from the corners week by week, and spikes from the gates. */
function wallAt(week: number, x: number, y: number): BuildingType {
  const right = WALLED.x + WALLED.width - 1;
  const bottom = WALLED.y + WALLED.height - 1;
  const fromGate = Math.min(...GATES.map(([gateX, gateY]) => Math.abs(gateX - x) + Math.abs(gateY - y)));
  const fromCorner = Math.min(x - WALLED.x, right - x) + Math.min(y - WALLED.y, bottom - y);
  if (fromGate === 0) return 'gate';
  if (fromGate <= Math.min(2, week - 1)) return 'spike_wall';
  return fromCorner < week - 1 ? 'stone_wall' : 'palisade';
}

function fortify(world: World, week: number): void {
  for (let y = WALLED.y; y < WALLED.y + WALLED.height; y++) {
    const across = y === WALLED.y || y === WALLED.y + WALLED.height - 1 ? 1 : WALLED.width - 1;
    for (let x = WALLED.x; x < WALLED.x + WALLED.width; x += across) build(world, wallAt(week, x, y), x, y);
  }
  for (const [fromWeek, type, ...tiles] of ADDITIONS) {
    for (let at = 0; week >= fromWeek && at < tiles.length; at += 2) build(world, type, tiles[at], tiles[at + 1]);
  }
  world.map.buildings.forEach((building, index) => {
    const branch = branchesOf(building.type).at(index % 2);
    if (branch && week >= BRANCHES_FROM_WEEK) building.upgrade = { branch, rank: 1 };
  });
  const { x, y } = world.map.farm;
  coverGround(world, { x: x + 9, y: y + 11, width: 1, height: 7 }, () => 'cobbles');
  coverGround(world, { x, y: y + 12, width: 20, height: 1 }, () => 'cobbles');
  coverGround(world, { x: x + 9, y: y + 2, width: 1, height: 6 }, () => 'cobbles');
  world.map.yard = grown({ ...WALLED, x: x + WALLED.x, y: y + WALLED.y }, -1);
}

function muster(world: World, week: number): void {
  const { dice } = world;
  const { yard } = world.map;
  const kinds = RECRUITS.filter(([fromWeek]) => week >= fromWeek).map(([, kind]) => kind);
  const size = headsFilling(world, Math.min(zombieCapacity(world), 3 + 2 * week));
  for (let recruit = 0; recruit < size; recruit++) {
    const quality = QUALITY_NAMES[clamp(Math.floor(week / 5 + roll(dice) - 0.5), 0, QUALITY_NAMES.length - 1)];
    const point = { x: yard.x + 1 + roll(dice) * (yard.width - 2), y: yard.y + 2 + roll(dice) * (yard.height - 3) };
    spawnZombie(world, kinds[recruit % kinds.length], quality, point);
  }
  for (const { soil } of world.map.buildings) {
    if (!soil) continue;
    soil.crop = { kind: pick(dice, kinds), grown: 0, grownWet: 0, fertilizer: undefined };
    soil.crop.grown = Math.floor(roll(dice) * fullGrowth(soil.crop));
  }
}

export function bloodMoonNow(setup: Setup): World {
  const world = homestead(setup);
  const week = Math.min(setup.week, FINAL_WEEK);
  world.calendar.clock = clockAt(setup.week, DAYS_PER_WEEK, DUSK_HOUR) - TICKS_TO_MOONRISE * beatsPerTick(world);
  world.moon.ambush = AMBUSH_SHARE;
  fortify(world, week);
  const start = { x: world.map.farm.x + 9.5, y: world.map.farm.y + 12.5 };
  addCompanion(world, setup.companion, addPlayer(world, LEVEL_BY_WEEK[week - 1], start, setup.necromancer));
  muster(world, week);
  return beginWorld(world);
}
