import { expect, test } from 'vitest';
import { roll, rollWhole } from '../../src/core/random.ts';
import { listUnits } from '../../src/queries/reports.ts';
import { ENEMY } from '../../src/sim/state/crowd.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { hudOf } from '../solo.ts';
import { give, hut, player, run, spawn, start } from './play.ts';
import { EVERYTHING, expectToSurviveSave, NOTHING, setTime } from './wilds.ts';

function movesIn(world, dice) {
  const whole = (least, most) => rollWhole(dice, least, most);
  const pick = (list) => list[whole(0, list.length - 1)];
  const near = (at) => (roll(dice) < 0.1 ? pick([-1e308, 0, 1, 126.999, 128, 1e308]) : at + (roll(dice) - 0.5) * 16);
  const spot = () => ({ x: near(player(world).x), y: near(player(world).y) });
  const tile = () => ({ x: world.map.farm.x + whole(0, 19), y: world.map.farm.y + whole(0, 19) });
  const hurt = (victim) => victim && cheat(world, 'hurt', [victim.id, pick([10, 60, 1000])]);
  const plot = () => pick(world.map.buildings).id;
  const commands = [
    ...['EAT', 'DASH', 'WAKE', 'WAKE', 'SEND_COMPANION', 'RECALL_COMPANION'].map((type) => () => ({ type })),
    () => ({ type: 'SLEEP', until: pick(['dawn', 'moon']), queue: pick([true, false]) }),
    () => ({ type: 'THROW_WALNUT', ...spot(), view: pick([NOTHING, EVERYTHING]) }),
    () => ({ type: 'THROW_WALNUT', ...spot(), ...pick(world.wilds.predators), view: NOTHING }),
    () => ({ type: 'THROW_WALNUT', ...spot(), ...pick(world.wilds.predators), view: NOTHING }),
    () => ({ type: 'WALK_TO', ...spot(), ...world.wilds.ghost }),
    () => ({ type: 'MOVE', dx: whole(-1, 1), dy: whole(-1, 1) }),
    () => ({ type: 'PLACE_BUILDING', buildingType: pick(['palisade', 'gate', 'zombie_plot']), ...tile() }),
    () => ({ type: 'PLANT_SEED', plotId: plot(), seedType: 'shambler' }),
    () => ({ type: 'MOVE_BUILDING', buildingId: hut(world).id, ...tile() }),
  ];
  const moves = [
    ...commands.map((command) => () => send(world, command())),
    () => spawn(world, pick(['cardinal', 'toucan', 'wildebeest']), spot().x, spot().y),
    () => spawn(world, pick(['wildebeest', 'rat', 'angry_ghost']), spot().x, spot().y),
    () => give(world, { walnuts: 4, rottenWood: 30, bones: 20, shamblerSeed: 1 }),
    () => setTime(world, { day: whole(1, 7), hour: pick([5.99, 8.99, 12, 21.99, 22.49]) }),
    () => cheat(world, 'teleport', Object.values(pick([spot, tile, tile])())),
    () => cheat(world, 'setLevel', [whole(1, 20)]),
    () => hurt(pick([!world.players[0].sleep && player(world).hp > 0 && player(world), listUnits(world, 'human')[0]])),
  ];
  return () => {
    pick(moves)();
    run(world, pick([0, 0.1, 0.5, 1.5]));
  };
}

function expectSoundPlay(seed) {
  const world = start({ scenario: 'campaign', seed });
  const move = movesIn(world, { seed, rolls: 0 });
  const { size, tiles } = world.crowd;
  for (let turn = 1; turn <= 240; turn++) {
    move();
    expect(world.stock.inventory.walnuts).toBeGreaterThanOrEqual(0);
    expect(hudOf(world).player.hp).toBeLessThanOrEqual(hudOf(world).player.maxHp);
    if (turn % 20 > 0) continue;
    expectToSurviveSave(world, 0.5);
    const afoot = world.wilds.predators.filter(({ kind, state }) => kind === 'wildebeest' && state !== 'fleeing');
    expect(afoot.filter(({ x, y }) => tiles.blocks[Math.floor(y) * size + Math.floor(x)] & ENEMY)).toEqual([]);
  }
  expect(world.news.events.walnut_thrown).toBeGreaterThan(0);
}

test('random play among predators, ghosts and beds keeps its rules and can be saved', () => expectSoundPlay(1));

test.each([2, 3])('so it does on seed %i', { tags: 'long' }, expectSoundPlay);
