// What the engine asks of any row of content.
import { expect, test } from 'vitest';
import { FINAL_WEEK } from '../../src/content/calendar.ts';
import { behaviourOf, CREATURES, ENEMIES, ENEMY_KINDS } from '../../src/content/creatures.ts';
import { isBossKind } from '../../src/content/bosses.ts';
import { SPECIALIST_KINDS } from '../../src/content/debuts.ts';
import { SPLIT } from '../../src/content/habits.ts';
import { CURSES } from '../../src/content/loot.ts';
import { RAID_SITES } from '../../src/content/raids.ts';
import { RALLY } from '../../src/content/spells.ts';
import { FRAME_COUNTS } from '../../src/content/sprites.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../src/content/structures.ts';
import { wavePool } from '../../src/content/waves.ts';
import { namesOf } from '../../src/core/table.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { CELL_SHIFT, LONGEST_MOVE } from '../../src/engine/simulation.ts';
import { FURTHEST_SHOT, NOTICE_RANGE } from '../../src/sim/mechanics/crowd/alerts.ts';
import { FURTHEST_CHASE } from '../../src/sim/mechanics/crowd/chasing.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { CHASE_SIDE } from '../../src/sim/state/crowd.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { testEvery } from '../every.ts';
import { field, hut, run, spawn, until } from './play.ts';
import { expectToSurviveSave } from './wilds.ts';

testEvery('an enemy moves no faster than the crowd can, even raised and rallied', ENEMY_KINDS, (kind) => {
  expect((ENEMIES[kind].tilesPerSecond * RALLY.haste) / TICKS_PER_SECOND).toBeLessThanOrEqual(LONGEST_MOVE);
});

const SHOOTING = ['shoot', 'lead', 'undermine', 'tend'];

testEvery('a creature has a shot if and only if its behaviour shoots', namesOf(CREATURES), (kind) => {
  const { atUnit, atStructure } = behaviourOf(kind);
  expect(CREATURES[kind].ranged !== undefined).toBe([atUnit, atStructure].some((strike) => SHOOTING.includes(strike)));
});

testEvery('an enemy notices, shoots and chases no further than its alerts reach', ENEMY_KINDS, (kind) => {
  expect(behaviourOf(kind).notice).toBeLessThanOrEqual(NOTICE_RANGE);
  // One that bombards starts wherever an alerted cell does, which may be a whole cell further out.
  const furthest = FURTHEST_SHOT + (behaviourOf(kind).tactic === 'bombard' ? 1 << CELL_SHIFT : 0);
  expect(behaviourOf(kind).range ?? ENEMIES[kind].ranged?.range ?? 0).toBeLessThanOrEqual(furthest);
  expect(behaviourOf(kind).chase).toBeLessThanOrEqual(FURTHEST_CHASE);
  expect(behaviourOf(kind).chase).toBeLessThan(CHASE_SIDE >> 1);
});

testEvery('an enemy goes for the hut, and what its death leaves can be saved', ENEMY_KINDS, (kind) => {
  const world = field();
  const [id, { hp }] = [spawn(world, kind, 31.5, 22.5), hut(world)];
  const { litKegs, thieves } = world.battle.habits;
  until(world, () => hut(world).hp < hp || litKegs.length + thieves.length > 0, 30);
  cheat(world, 'hurt', [id, 1e6]);
  expect(world.players[0].xp).toBe(ENEMIES[kind].xp);
  expectToSurviveSave(world, 0.1);
});

test('every enemy is met in a wave, a curse, a raid or an escort, or is a boss or a piece of another', () => {
  const met = [
    ...Array.from({ length: FINAL_WEEK }, (_, week) => wavePool(week + 1)),
    ...CURSES.map(({ guardians }) => guardians),
    ...Object.values(RAID_SITES).map(({ garrison }) => Object.keys(garrison)),
    SPECIALIST_KINDS,
    SPLIT.into,
  ].flat();
  expect(ENEMY_KINDS.filter((kind) => !met.includes(kind) && !isBossKind(kind))).toEqual([]);
});

testEvery(
  'an enemy that is no boss has a habit of its own, and a counter',
  ENEMY_KINDS.filter((kind) => !isBossKind(kind)),
  (kind) => {
    const { about, counter } = behaviourOf(kind);
    expect([about, counter]).toEqual([expect.any(String), expect.any(String)]);
    expect(ENEMY_KINDS.filter((other) => behaviourOf(other) === behaviourOf(kind))).toEqual([kind]);
  },
);

testEvery('a building has a scaffold of its size, and can be saved', BUILDING_TYPES, (type) => {
  expect(BUILDINGS[type].size).toBeLessThanOrEqual(FRAME_COUNTS.scaffold);
  const world = field((bare) => addBuilding(bare, type, 23, 23));
  run(world, 0.1);
  expectToSurviveSave(world, 0.1);
});
