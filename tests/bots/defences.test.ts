import { expect, test } from 'vitest';
import { BOT_TICKS } from '../../src/bots/bot.ts';
import { errands } from '../../src/bots/expert/errands.ts';
import { BOTS } from '../../src/bots/index.ts';
import { ringAround } from '../../src/bots/places.ts';
import { isTower, TOWER_TYPES } from '../../src/content/towers.ts';
import { listBuildings } from '../../src/queries/reports.ts';
import { addBuilding, isVacant } from '../../src/sim/mechanics/map/structures.ts';
import { give, run, start } from '../sim/play.ts';
import { playerApi } from '../solo.ts';

const towers = (world) => listBuildings(world).filter(({ type }) => isTower(type));

function play(world, bot, seconds) {
  BOTS[bot](playerApi(world));
  run(world, seconds, () => world.tick % BOT_TICKS === 0 && BOTS[bot](playerApi(world)));
}

test('with the goods for them, the expert builds every type of tower in Endless Night, and upgrades some', () => {
  const world = start({ scenario: 'endless' });
  give(world, { rottenWood: 500, bones: 500, stone: 500, iron: 200, darkCoins: 2000 });
  play(world, 'expert', 30);
  expect(new Set(towers(world).map(({ type }) => type))).toEqual(new Set(TOWER_TYPES));
  expect(towers(world).filter(({ upgrade }) => upgrade).length).toBeGreaterThan(1);
});

test('the expert carries the death mark on the night of a boss, and casts it', () => {
  const world = start({ scenario: 'blood-moon', week: 5 });
  play(world, 'expert', 20);
  expect(world.players[0].spells).toContain('death_mark');
  expect(world.players[0].readyAt.death_mark).toBeGreaterThan(0);
});

test('the bot without towers pulls down those that it finds, and builds none', () => {
  const world = start({ scenario: 'endless' });
  play(world, 'no-towers', 5);
  expect(towers(world)).toEqual([]);
});

test('the expert does not set out for a tree that is walled in', () => {
  const world = start({ scenario: 'campaign' });
  const tree = world.map.nodes.findLast(({ type }) => type === 'walnut_tree');
  for (const { x, y } of ringAround(tree, 1))
    if (isVacant(world, { x, y, width: 1, height: 1 })) addBuilding(world, 'stone_wall', x, y);
  world.stock.inventory.walnuts = 0;
  const api = playerApi(world);
  const visited = [...errands(api, api.hud(), { items: [] })].map((errand) => 'nodeId' in errand && errand.nodeId);
  expect(visited.length).toBeGreaterThan(0);
  expect(visited).not.toContain(tree.id);
});
