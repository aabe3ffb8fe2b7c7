import { expect, test } from 'vitest';
import { BOON_NAMES } from '../../src/content/boons.ts';
import { RAID_SITES } from '../../src/content/raids.ts';
import { ledgerOf } from '../../src/queries/ledger.ts';
import { report } from '../../src/queries/reports.ts';
import { passTimeAway } from '../../src/sim/features/time/away.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { card, estate, gainedSince, order, run, spawn, stock, study, unit, until } from './play.ts';

function raiding(raid, kinds, week) {
  const world = estate();
  study(world);
  cheat(world, 'setTime', [{ week }]);
  const zombieIds = kinds.map((kind, n) => spawn(world, kind, 24 + n, 24));
  order(world, { type: 'SEND_RAID', raid, zombieIds });
  return { world, zombieIds };
}

function comeHome(world) {
  cheat(world, 'setTime', [{ day: 2, hour: 12.1 }]);
  run(world, 0.1);
  return ledgerOf(world).raids.latest;
}

test('research and raids need a command center', () => {
  const world = estate();
  const commands = [
    { type: 'RESEARCH', research: 'horde_1' },
    { type: 'SEND_RAID', raid: 'rat_warren', zombieIds: [spawn(world, 'lich', 25, 25)] },
  ];
  for (const command of commands) expect(send(world, command).reason).toMatch(/takes a Command Center/);
});

test('research goes one at a time and in order, and on while the player is away', () => {
  const world = estate();
  study(world);
  const reason = (research) => send(world, { type: 'RESEARCH', research }).reason;
  expect(['horde_2', 'horde_1', 'workers'].map(reason)).toEqual([
    'Research Horde Management I first.',
    undefined,
    'Wait until Horde Management I is done.',
  ]);
  expect(passTimeAway(world, 3_600_000).researched).toEqual(['horde_1']);
  expect(['horde_1', 'horde_2'].map(reason)).toEqual(['Horde Management I is known already.', undefined]);
});

test('a squad is away for a day, and a strong one comes back with wounds, XP and spoils', () => {
  const { world, zombieIds } = raiding(
    'goblin_camp',
    ['abomination', 'bone_knight', 'lich', 'lich', 'brute', 'brute'],
    4,
  );
  const before = stock(world);
  expect([report(world).zombies.active, unit(world, zombieIds[0]).state]).toEqual([0, 'raiding']);
  expect(until(world, () => ledgerOf(world).raids.latest, 400)).toBeCloseTo(300, 0);
  const { won, slain, squad, spoils } = ledgerOf(world).raids.latest;
  expect([won, slain]).toEqual([
    true,
    Object.values(RAID_SITES.goblin_camp.garrison).reduce((sum, count) => sum + count),
  ]);
  expect([squad.some(({ health }) => health < 1), squad.some(({ xp }) => xp > 0)]).toEqual([true, true]);
  expect(gainedSince(world, before)).toMatchObject({ ...spoils, iron: spoils.iron });
  expect(report(world).zombies.active).toBe(squad.filter(({ health }) => health > 0).length);
  expect(send(world, { type: 'SEND_RAID', raid: 'goblin_camp', zombieIds: [zombieIds[0]] }).reason).toMatch(
    /this week/,
  );
});

test('a weak one falls, wins nothing, and can be raised', () => {
  const { world, zombieIds } = raiding('rabbit_cave', ['shambler', 'runner'], 8);
  expect(comeHome(world)).toMatchObject({
    won: false,
    squad: [{ health: 0 }, { health: 0 }],
    spoils: { zombieParts: 4 },
  });
  expect(card(world, zombieIds[0]).state).toBe('dead');
  order(world, { type: 'RAISE_ZOMBIE', zombieId: zombieIds[0] });
});

test('those who are away can be neither merged, deployed nor sent again', () => {
  const { world, zombieIds } = raiding('rat_warren', ['ghoul', 'ghoul', 'ghoul'], 1);
  const commands = [
    { type: 'MERGE_ZOMBIES', zombieIds },
    { type: 'DEPLOY_GROUP', zombieIds },
    { type: 'SEND_RAID', raid: 'old_barrow', zombieIds },
  ];
  for (const command of commands) expect(send(world, command).reason).toMatch(/away/);
});

const SQUAD = ['abomination', 'bone_knight', 'lich', 'lich', 'brute', 'brute'];

test('a raid ends the same whenever it is saved, whatever is researched or renamed meanwhile', () => {
  const { world, zombieIds } = raiding('goblin_camp', SQUAD, 4);
  const worlds = [world];
  const keepCopy = () => worlds.push(decodeWorld(encodeWorld(world)));
  keepCopy();
  for (const each of worlds) run(each, 3);
  keepCopy();
  for (const each of worlds) {
    study(each, 'horde_1');
    order(each, { type: 'RENAME_ZOMBIE', zombieId: zombieIds[0], name: 'Mort' });
    passTimeAway(each, 60_000);
  }
  keepCopy();
  for (const each of worlds) comeHome(each);
  expect(new Set(worlds.map(hashWorld)).size).toBe(1);
  expect(ledgerOf(world).raids.latest).toMatchObject({ won: true, squad: { 0: { name: 'Mort' } } });
});

test('a squad fights with the upgrades that it set out with', () => {
  const [plain, learned] = [0, 1].map(() => raiding('goblin_camp', SQUAD, 4).world);
  for (const boon of BOON_NAMES) learned.upgrades.boons.held[boon] = 3;
  const fought = (world) => comeHome(decodeWorld(encodeWorld(world))).squad.map(({ xp }) => xp);
  expect(fought(learned)).toEqual(fought(plain));
  learned.raids.away.upgrades.boons.held = learned.upgrades.boons.held;
  expect(fought(learned)).not.toEqual(fought(plain));
});

test('the farm learns nothing of the fight until the squad is home', () => {
  const { world, zombieIds } = raiding('rabbit_cave', ['shambler', 'runner'], 8);
  const before = zombieIds.map((id) => card(world, id));
  run(world, 125);
  expect(zombieIds.map((id) => card(world, id))).toEqual(before);
});
