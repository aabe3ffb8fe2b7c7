// The worlds that the README's pictures are taken in.
import type { Bot } from '../../bots/bot.ts';
import { BOTS } from '../../bots/index.ts';
import { ENEMIES, ENEMY_KINDS, ZOMBIE_KINDS } from '../../content/creatures.ts';
import type { EffectKind } from '../../content/effects.ts';
import { endlessWaveSeconds } from '../../content/endless.ts';
import type { ScenarioName } from '../../content/modes.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { along, centreOf, heading, mix, type Point } from '../../core/maths.ts';
import { chance, noise } from '../../core/random.ts';
import { seconds } from '../../core/time.ts';
import { playBot } from '../../loop/bot-player.ts';
import { GameLoop } from '../../loop/game-loop.ts';
import { readSetup } from '../../protocol/setup.ts';
import { openScenario } from '../../scenarios/index.ts';
import { coverGround } from '../../scenarios/land.ts';
import { fullGrowth } from '../../sim/features/farming/growth.ts';
import { measuresOf } from '../../sim/features/farming/production.ts';
import { spawnZombie } from '../../sim/features/zombies/roster.ts';
import { addBuilding, isBuilding, isVacant, structuresOn, vacate } from '../../sim/mechanics/map/structures.ts';
import { addUnit, profileFor, sortNewUnits } from '../../sim/mechanics/units.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { cheat } from '../../sim/step/cheats.ts';
import { send } from '../../sim/step/commands.ts';

export interface Friend {
  name: string;
  /** Where they stand, from the hut's top left tile. */
  fromHut: Point;
}

export interface Scene {
  stage: () => World;
  /** The bot plays for `ticks`, and the picture is of the liveliest moment in their second half. */
  bot: Bot;
  ticks: number;
  /** The effects that make a moment lively. */
  sights: EffectKind[];
  /** As the camera frames a fight, and not close on the player. */
  wide: boolean;
  friends?: Friend[];
}

const FOOT_SOLDIERS = ENEMY_KINDS.filter((kind) => ENEMIES[kind].fromWeek !== undefined);

function open(scenario: ScenarioName, week = 1): World {
  return openScenario(readSetup({ scenario, week: String(week) }));
}

/** Packs of enemies stand between two distances from the hut, on an arc of so many turns about its south. */
function besiege(world: World, siege: { count: number; near: number; far: number; turns: number; fury: number }): void {
  const hut = centreOf(hutOf(world));
  for (let enemy = 0; enemy < siege.count; enemy++) {
    const way = heading(0.25 + (chance(enemy, 1) - 0.5) * siege.turns);
    const { x, y } = along(hut, way, mix(siege.near, siege.far, chance(enemy, 2)));
    const kind = FOOT_SOLDIERS[Math.floor(noise(1, x / 2, y / 2) * 9 + chance(enemy, 3) * 2) % FOOT_SOLDIERS.length];
    if (isVacant(world, { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }))
      addUnit(world, profileFor(world, kind, 'wave', siege.fury), x, y);
  }
  sortNewUnits(world);
}

/** A type, then x, y pairs from the hut's top left tile. */
// prettier-ignore
const HOMESTEAD: [type: BuildingType, ...tiles: number[]][] = [
  ['zombie_plot', -6,4, -5,4, -4,4, -3,4, -2,4, -6,5, -5,5, -4,5, -3,5, -2,5, -3,1, -2,1, -1,1],
  ['path', 1,3, 1,4, 1,5, 1,6, 1,7, 1,8, 1,9, 2,5, 3,5, 4,5, 5,5, 6,5, 7,5, 8,5, 8,4, 8,3, 8,2],
  ['blood_well', -6,1], ['bone_mill', 4,1], ['mutation_lab', 8,6], ['corpse_composter', -8,7],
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
      for (const node of structuresOn(world, site)) if (!isBuilding(node)) vacate(world, node);
      if (isVacant(world, site)) addBuilding(world, type, site.x, site.y);
    }
  }
  world.map.nodes = world.map.nodes.filter(({ hp }) => hp > 0);
  for (const building of world.map.buildings) {
    const { id, type, soil } = building;
    if (type === 'blood_well') building.filled = measuresOf(building).full;
    if (!soil) continue;
    soil.crop = { kind: 'shambler', grown: 0, grownWet: 0, fertilizer: undefined };
    soil.crop.grown = Math.floor(Math.min(1, 0.1 + chance(id)) * fullGrowth(soil.crop));
  }
  cheat(world, 'teleport', [hut.x + 1.5, hut.y + 3.7]);
  ZOMBIE_KINDS.forEach((kind, index) => {
    const [x, y] = [
      [-0.5, 4.6],
      [3.4, 4.4],
      [-1.5, 7.7],
      [6.3, 7.9],
      [-4.6, 3.6],
      [5.7, 4.1],
      [3.2, 8.2],
      [9.6, 3.4],
    ][index];
    spawnZombie(world, kind, index % 3 ? 'silver' : 'gold', { x: hut.x + x, y: hut.y + y }).happiness = 70 + 4 * index;
  });
  sortNewUnits(world);
  return world;
}

/** A boss and a hundred enemies at the south wall, and the army drawn up behind it. */
function boss(): World {
  const world = open('blood-moon', 10);
  const { x, y } = world.map.farm;
  playBot(new GameLoop(world), watch, seconds(7));
  cheat(world, 'teleport', [x + 9.5, y + 15.6]);
  for (const [index, { id }] of world.army.zombies.entries()) {
    const post = { x: x + 4.3 + ((index * 0.382) % 1) * 11, y: y + 12.4 + ((index * 0.13) % 1) * 3 };
    send(world, { type: 'COMMAND_ZOMBIE', zombieId: id, command: 'stay', ...post });
  }
  cheat(world, 'spawn', ['bell_troll', x + 12.8, y + 19.3]);
  playBot(new GameLoop(world), watch, seconds(2.5));
  besiege(world, { count: 100, near: 9, far: 14, turns: 0.3, fury: 4 });
  return world;
}

/** The expert's fortress, as wave 9 closes in. */
function horde(): World {
  const loop = new GameLoop(open('endless'));
  const waves = Array.from({ length: 8 }, (_, index) => endlessWaveSeconds(index + 1));
  playBot(loop, BOTS.expert, seconds(waves.reduce((sum, wave) => sum + wave, 58)));
  return loop.world;
}

const watch: Bot = () => undefined;

const FRIENDS: Friend[] = [
  { name: 'Vesper', fromHut: { x: -0.3, y: 5.3 } },
  { name: 'Grim', fromHut: { x: 5.5, y: 5.5 } },
];

export const SCENES: Record<string, Scene> = {
  boss: { stage: boss, bot: watch, ticks: 26, sights: [], wide: false },
  'co-op': { stage: farm, bot: watch, ticks: 10, sights: [], wide: false, friends: FRIENDS },
  horde: { stage: horde, bot: BOTS.expert, ticks: 300, sights: ['boom', 'arc', 'pop'], wide: true },
};
