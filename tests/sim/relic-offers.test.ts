import { expect, test } from 'vitest';
import { RELIC_NAMES, RELICS } from '../../src/content/relics.ts';
import { hudOf } from '../../src/queries/hud/hud.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { drawRelics, grantRelic } from '../../src/sim/features/relics/relics.ts';
import { offerBoons } from '../../src/sim/features/upgrades/boons.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { step } from '../../src/sim/step/step.ts';
import { crowdedFarm } from '../save/worlds.ts';
import { field, order, player, start } from './play.ts';

const familiesOf = (relics) => relics.map((relic) => RELICS[relic].family);

test('no relic is offered once it is held, and when all forty are held nothing is', () => {
  const world = start({ scenario: 'campaign' });
  const taken = RELIC_NAMES.map(() => {
    offerBoons(world);
    const boon = hudOf(world).boons.offered.at(-1);
    order(world, { type: 'CHOOSE_BOON', boon });
    return boon;
  });
  expect(new Set(taken)).toEqual(new Set(RELIC_NAMES));
  offerBoons(world);
  expect(hudOf(world).boons.waiting).toBe(0);
});

test('three that are drawn are of three families, and the first is of the one most held', () => {
  const world = field();
  for (const relic of ['cold_iron', 'storm_vane', 'obol']) grantRelic(world, relic);
  for (world.game.seed = 0; world.game.seed < 30; world.game.seed++) {
    const families = familiesOf(drawRelics(world, 'moon', 3));
    expect([families[0], new Set(families).size]).toEqual(['bastion', 3]);
  }
});

test('the seed, the week and the giver decide an offer, and the rung and other rolls do not', () => {
  const offerIn = (setup, giver = 'moon', rolls = 0) => {
    const world = start({ scenario: 'campaign', seed: 4, week: 3, ...setup });
    world.dice.rolls += rolls;
    offerBoons(world, giver);
    return String(hudOf(world).boons.offered);
  };
  expect(offerIn({ rung: 9 }, 'moon', 17)).toBe(offerIn({}));
  expect(new Set([offerIn({}), offerIn({ seed: 5 }), offerIn({ week: 4 }), offerIn({}, 'merchant')]).size).toBe(4);
});

test('over many seeds each relic is offered about as often as any other', () => {
  const world = field();
  const times = Object.fromEntries(RELIC_NAMES.map((relic) => [relic, 0]));
  for (world.game.seed = 0; world.game.seed < 2000; world.game.seed++)
    for (const relic of drawRelics(world, 'moon', 3)) times[relic]++;
  expect(Object.entries(times).filter(([, count]) => count < 110 || count > 190)).toEqual([]);
});

test('offers that wait have no relic in common', () => {
  const world = start({ scenario: 'campaign' });
  for (let moon = 0; moon < 13; moon++) offerBoons(world);
  expect(new Set(world.upgrades.boons.offers.flat()).size).toBe(39);
});

test('a farm opens again after a relic has summoned zombies for the night', () => {
  const world = start({ scenario: 'blood-moon', week: 2 });
  grantRelic(world, 'pauper_bell');
  for (let tick = 0; tick < 90; tick++) step(world);
  expect(world.battle.heads.raised).toBeGreaterThan(0);
  expect(hashWorld(decodeWorld(encodeWorld(world)))).toBe(hashWorld(world));
});

test('a fight with all forty goes on the same from a save made at any tick, with relics due to fire', () => {
  const world = crowdedFarm();
  for (const relic of RELIC_NAMES) grantRelic(world, relic);
  const play = (each) => {
    const { x, y } = player(each);
    if (each.tick % 60 === 0) cheat(each, 'spawn', ['goblin_grunt', 12, 6]);
    for (const spell of ['rally', 'corpse_burst']) send(each, { type: 'CAST', spell, x, y });
    send(each, each.tick % 2 ? { type: 'ATTACK', x: 18, y: 18 } : { type: 'DASH' });
    step(each);
  };
  let [copy, savedWithCues] = [decodeWorld(encodeWorld(world)), 0];
  for (let tick = 0; tick < 450; tick++) {
    if (copy.relics.cues.length > 0 && savedWithCues++ % 3 === 0) copy = decodeWorld(encodeWorld(copy));
    for (const each of [world, copy]) play(each);
  }
  expect(savedWithCues).toBeGreaterThan(5);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});
