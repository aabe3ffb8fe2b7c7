// The worlds that the README's pictures are taken in.
import type { BotName } from '../../bots/index.ts';
import { ENEMY_KINDS, ZOMBIE_KINDS } from '../../content/creatures.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { centreOf, heading } from '../../core/maths.ts';
import { chance } from '../../core/random.ts';
import { readSetup, type ScenarioName } from '../../protocol/setup.ts';
import { coverGround } from '../../scenarios/land.ts';
import { openScenario } from '../../scenarios/index.ts';
import { cheat } from '../../sim/cheats.ts';
import { settle } from '../../sim/commands.ts';
import { fullGrowth } from '../../sim/farm/growth.ts';
import { addBuilding, isVacant } from '../../sim/farm/structures.ts';
import { countPerks } from '../../sim/player/boons.ts';
import { addUnit, profileFor } from '../../sim/units.ts';
import { hutOf, type World } from '../../sim/world.ts';
import { conjure } from '../../sim/zombies/roster.ts';

export interface Scene {
  stage: () => World;
  /** The bot plays for `ticks`, and the picture is of the liveliest moment in their second half. */
  bot: BotName;
  ticks: number;
  /** At half zoom. */
  wide: boolean;
}

const FOOT_SOLDIERS = ENEMY_KINDS.filter((kind) => kind !== 'killer_rabbit' && kind !== 'angry_ghost');

function open(scenario: ScenarioName, week = 1): World {
  return openScenario(readSetup({ scenario, week: String(week) }));
}

/** Fills a ring round the hut with enemies, between two distances in tiles. */
function besiege(world: World, count: number, near: number, far: number, fury: number): void {
  const hut = centreOf(hutOf(world));
  for (let enemy = 0; enemy < count; enemy++) {
    const [way, out] = [heading(chance(enemy, 1)), near + (far - near) * chance(enemy, 2)];
    const [x, y] = [hut.x + way.x * out, hut.y + way.y * out];
    if (!isVacant(world, { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 })) continue;
    addUnit(world, profileFor(world, FOOT_SOLDIERS[enemy % FOOT_SOLDIERS.length], 'wave', fury), x, y);
  }
  settle(world);
}

/** A type, then x, y pairs from the hut's top left tile. */
// prettier-ignore
const HOMESTEAD: [type: BuildingType, ...tiles: number[]][] = [
  ['zombie_plot', -6,4, -5,4, -4,4, -3,4, -2,4, -6,5, -5,5, -4,5, -3,5, -2,5, -3,1, -2,1, -1,1],
  ['path', 1,3, 1,4, 1,5, 1,6, 1,7, 1,8, 1,9, 2,5, 3,5, 4,5, 5,5, 6,5, 7,5, 8,5, 8,4, 8,3, 8,2],
  ['blood_well', -6,1], ['bone_mill', 4,1], ['mutation_lab', 9,5], ['corpse_composter', -8,7],
  ['scarecrow', -7,4], ['jack_o_lantern', 0,6, 2,6], ['bonfire', 5,7], ['coffin_bench', 4,6], ['gravestone', -4,7, -3,8],
];

function farm(): World {
  const world = open('campaign');
  const hut = hutOf(world);
  cheat(world, 'setLevel', [20]);
  cheat(world, 'setTime', [{ day: 3, hour: 8.5 }]);
  coverGround(world, { x: hut.x - 7, y: hut.y + 4, width: 7, height: 3 }, () => 'grave_soil');
  for (const [type, ...tiles] of HOMESTEAD) {
    for (let at = 0; at < tiles.length; at += 2) {
      const { size } = BUILDINGS[type];
      const site = { x: hut.x + tiles[at], y: hut.y + tiles[at + 1], width: size, height: size };
      if (isVacant(world, site)) addBuilding(world, type, site.x, site.y);
    }
  }
  for (const { id, soil } of world.buildings) {
    if (!soil) continue;
    soil.crop = { kind: 'shambler', grown: 0, grownWet: 0, fertilizer: undefined };
    soil.crop.grown = Math.floor(Math.min(1, 0.1 + chance(id) * 1.2) * fullGrowth(soil.crop));
  }
  cheat(world, 'teleport', [hut.x + 1.5, hut.y + 3.7]);
  ZOMBIE_KINDS.forEach((kind, index) => {
    const [x, y] = [
      [-0.5, 4.6],
      [3.4, 4.4],
      [-1.5, 7.7],
      [6.3, 7.9],
      [-4.6, 3.6],
      [6.8, 4.2],
      [3.2, 8.2],
      [9.6, 3.4],
    ][index];
    conjure(world, kind, index % 3 ? 'silver' : 'gold', { x: hut.x + x, y: hut.y + y }).happiness = 70 + 4 * index;
  });
  settle(world);
  return world;
}

function bloodMoon(): World {
  const world = open('blood-moon', 10);
  return world;
}

function endlessNight(): World {
  const world = open('endless');
  world.boons.held = { chain_lightning: 3, bone_mortars: 2, falling_stars: 1, volatile_dead: 1 };
  countPerks(world);
  besiege(world, 7000, 14, 34, 5);
  return world;
}

export const SCENES: Record<string, Scene> = {
  'blood-moon': { stage: bloodMoon, bot: 'casual', ticks: 400, wide: false },
  farm: { stage: farm, bot: 'idle', ticks: 10, wide: false },
  'endless-night': { stage: endlessNight, bot: 'casual', ticks: 330, wide: true },
};
