// The boons of 0.1.0, which relics have replaced.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isRelic } from '../../src/content/relics.ts';
import { hudOf } from '../../src/queries/hud/hud.ts';
import { decode, encode } from '../../src/save/document.ts';
import { unseal } from '../../src/save/file.ts';
import { decodeWorld } from '../../src/save/save.ts';
import { offerBoons } from '../../src/sim/features/upgrades/boons.ts';
import { order } from '../sim/play.ts';

/** A released campaign, with other boons written into it in its own format. */
async function releasedFarm(boons) {
  const file = readFileSync(new URL('fixtures/2-campaign.gravemoon', import.meta.url));
  const save = decode((await unseal('save', 2, file)).contents);
  save.facts.boons = boons;
  return decodeWorld(encode(save), 2);
}

test('a released farm keeps each of its boons, as often as it took it and to the same effect', async () => {
  // prettier-ignore
  const held = { green_thumb: 2, good_stock: 1, legion: 3, masonry: 2, whetstone: 1, quick_tongue: 2, scavenger: 1, fleet: 1 };
  const world = await releasedFarm({ held, offers: [] });
  expect(hudOf(world).boons.held).toEqual(held);
  // prettier-ignore
  expect(world.upgrades.perks).toMatchObject({
    growth: 40, fineness: 0.2, capacity: 6, masonry: 0.5, edge: 0.2, recovery: 0.5, bounty: 0.3, fleetness: 0.12,
  });
});

test('the offers that wait in a released farm can be taken, and relics follow them', async () => {
  const offers = [
    ['legion', 'fleet', 'masonry'],
    ['whetstone', 'legion', 'scavenger'],
  ];
  const world = await releasedFarm({ held: { legion: 1 }, offers });
  offerBoons(world);
  for (const offer of offers) {
    expect(hudOf(world).boons.offered).toEqual(offer);
    order(world, { type: 'CHOOSE_BOON', boon: 'legion' });
  }
  const { held, offered } = hudOf(world).boons;
  expect([held, world.upgrades.perks.capacity]).toEqual([{ legion: 3 }, 6]);
  expect(offered.map(isRelic)).toEqual([true, true, true]);
});
