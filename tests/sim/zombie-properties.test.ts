import { expect, test } from 'vitest';
import { DUTY_NAMES, FOOD_NAMES } from '../../src/content/care.ts';
import { ENEMY_KINDS } from '../../src/content/creatures.ts';
import { WORK_DUTIES } from '../../src/content/labour.ts';
import { RAID_SITE_NAMES } from '../../src/content/raids.ts';
import { RESEARCH_NAMES } from '../../src/content/research.ts';
import { MUTATION_NAMES } from '../../src/content/traits.ts';
import { WEAPON_NAMES } from '../../src/content/weapons.ts';
import { alone } from '../../src/engine/simulation.ts';
import { ledgerOf } from '../../src/queries/ledger.ts';
import { listUnits } from '../../src/queries/reports.ts';
import { roster } from '../../src/queries/roster.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { check, send } from '../../src/sim/step/commands.ts';
import { FrameBuilder } from '../../src/view/frame-builder.ts';
import { hudOf } from '../solo.ts';
import { livelyFarm } from '../save/worlds.ts';
import { run, spawn } from './play.ts';
import fc from 'fast-check';

const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const one = (names) => fc.constantFrom(...names);
const zombieId = fc.nat(30);
const zombieIds = fc.array(zombieId, { minLength: 1, maxLength: 4 });
const far = fc.oneof(fc.integer({ min: 20, max: 44 }), one([-5, 1e300, 63.99]));
const tile = fc.integer({ min: 22, max: 40 });

const move = fc.oneof(
  of('PET_ZOMBIE', { zombieId, queue: fc.boolean() }),
  of('FEED_ZOMBIE', { zombieId, foodType: one(FOOD_NAMES), queue: fc.boolean() }),
  of('COMMAND_ZOMBIE', { zombieId, command: one(DUTY_NAMES) }),
  of('COMMAND_GROUP', { zombieIds, command: one(DUTY_NAMES), x: far, y: far }),
  of('SET_WORKERS', { duty: one(WORK_DUTIES), count: fc.nat(4) }),
  of('SET_STANDING_ORDERS', { mergeSurplus: fc.boolean(), restDays: fc.nat(2) }),
  of('SET_REPLANTING', { seedType: one(['any', 'fallow', 'lich']) }),
  of('CALL_MOON'),
  of('STORE_ZOMBIE', { zombieId }),
  of('DEPLOY_GROUP', { zombieIds }),
  of('MERGE_ZOMBIES', { zombieIds: zombieId.map((first) => [first, first + 1, first + 2]) }),
  of('RAISE_ZOMBIE', { zombieId }),
  of('FILL_ORDER', { order: fc.nat(2) }),
  of('MUTATE_ZOMBIE', { zombieId, mutation: one(MUTATION_NAMES) }),
  of('SEND_RAID', { zombieIds, raid: one(RAID_SITE_NAMES) }),
  of('RESEARCH', { research: one(RESEARCH_NAMES) }),
  of('EXPAND_LAND'),
  of('CRAFT_WEAPON', { weapon: one(WEAPON_NAMES) }),
  of('ATTACK', { x: far, y: far }),
  of('PLACE_BUILDING', { buildingType: one(['mausoleum', 'training_dummy', 'stone_wall']), x: tile, y: tile }),
  of('cheat', {
    call: fc.oneof(
      fc.tuple(fc.constant('spawn'), fc.tuple(one(ENEMY_KINDS), tile, tile)),
      fc.tuple(
        fc.constant('setTime'),
        fc.tuple(fc.record({ day: fc.integer({ min: 1, max: 7 }), hour: one([5.99, 12, 21.99]) })),
      ),
    ),
  }),
  of('fell', { zombieId }),
);

function play(world, drawn) {
  const idAt = (index) => world.army.zombies[index % world.army.zombies.length].id;
  const command = { ...drawn, zombieId: idAt(drawn.zombieId ?? 0), zombieIds: drawn.zombieIds?.map(idAt) };
  if (drawn.type === 'cheat') return cheat(world, ...drawn.call);
  if (drawn.type === 'fell')
    return (
      roster(world, { ids: [command.zombieId], states: ['active'] }).total &&
      cheat(world, 'hurt', [command.zombieId, 1e6])
    );
  const before = hashWorld(world);
  const foretold = check(world, command);
  if (!foretold.ok) expect([send(world, command), hashWorld(world)]).toEqual([foretold, before]);
  else expect([hashWorld(world), send(world, command)]).toEqual([before, foretold]);
  return foretold.ok && drawn.type;
}

test(
  'whatever is done with zombies, each is in one place, no stock is negative, and the farm saves whole',
  { tags: 'long' },
  () => {
    const accepted = new Set();
    fc.assert(
      fc.property(fc.array(fc.tuple(move, one([0, 0, 0.2, 2])), { minLength: 60, maxLength: 70 }), (moves) => {
        const world = livelyFarm();
        for (let x = 24; x < 36; x++) spawn(world, 'ghoul', x, 39);
        const frames = new FrameBuilder(world, world.players[0].id);
        for (const [drawn, wait] of moves) {
          accepted.add(play(world, drawn));
          frames.publish(alone, 0, 0);
          run(world, wait);
          const listed = listUnits(world)
            .filter(({ quality }) => quality)
            .map(({ id }) => id);
          expect(listed).toEqual(
            roster(world, { states: ['active', 'stored', 'raiding'] })
              .zombies.map(({ id }) => id)
              .reverse(),
          );
          expect(
            Math.min(...Object.values(hudOf(world).inventory), ledgerOf(world).raids.squad),
          ).toBeGreaterThanOrEqual(0);
        }
        expect(hashWorld(decodeWorld(encodeWorld(world)))).toBe(hashWorld(world));
      }),
      { seed: 6, numRuns: Number(process.env.PROPERTY_RUNS ?? 8) },
    );
    expect([...accepted]).toEqual(
      expect.arrayContaining(['MERGE_ZOMBIES', 'RAISE_ZOMBIE', 'MUTATE_ZOMBIE', 'SEND_RAID', 'COMMAND_GROUP']),
    );
  },
);
