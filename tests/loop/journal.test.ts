import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecentPlay } from '../../src/app/saves/recent-play.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { seal } from '../../src/save/file.ts';

const DAY_TICKS = 5 * 60 * TICKS_PER_SECOND;
const host = () => hostSimulation(1, () => Promise.reject(new Error('One core needs no helper.')));

async function started(scenario) {
  const simulation = host();
  await simulation.start(readSetup({ scenario }), () => {});
  return simulation;
}

async function opened(file, journal) {
  const simulation = host();
  const { missedPlay } = await simulation.open(file, { journal }, () => {});
  return { missedPlay, report: simulation.report() };
}

const near = fc.integer({ min: -6, max: 6 });
const act = fc.oneof(
  fc.record({ step: fc.integer({ min: 1, max: 40 }) }),
  fc.record({ type: fc.constant('MOVE'), dx: fc.constantFrom(-1, 0, 1), dy: fc.constantFrom(-1, 0, 1) }),
  fc.record({ type: fc.constantFrom('ATTACK', 'WALK_TO'), near: fc.tuple(near, near) }),
  fc.record({ type: fc.constant('PLACE_BUILDING'), buildingType: fc.constant('palisade'), near: fc.tuple(near, near) }),
  fc.record({ give: fc.integer({ min: 1, max: 20 }) }),
  fc.record({ copy: fc.boolean() }),
);

test.each(['campaign', 'endless'])(
  'in %s, any save with its journal gives the world as it was when progress was last taken',
  async (scenario) => {
    const property = fc.asyncProperty(fc.array(act, { minLength: 20, maxLength: 40 }), async (acts) => {
      const simulation = await started(scenario);
      const play = new RecentPlay();
      const take = (withCopy) => {
        const progress = simulation.takeProgress(withCopy);
        play.add(progress);
        return progress.copy ?? [];
      };
      const copies = [take(true)].flat();
      for (const { step, give, copy, near: offset, ...command } of acts) {
        const [{ x, y }] = simulation.report().players;
        if (step) simulation.step(step);
        else if (give) simulation.cheat('give', ['bones', give]);
        else if (copy !== undefined) copies.push(...[take(copy)].flat());
        else
          void simulation.send(
            offset ? { ...command, x: Math.floor(x) + offset[0], y: Math.floor(y) + offset[1] } : command,
          );
      }
      take(false);
      for (const save of [copies[0], copies.at(-1)].slice(copies.length > 1 ? 0 : 1)) {
        const { missedPlay, report } = await opened(await seal(save.file), play.journalSince(save));
        expect([Boolean(missedPlay), report]).toEqual([false, simulation.report()]);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 3 });
  },
);

test('a journal that other rules refuse, or that ends in a defeat that was never met, leaves no worse than its save', async () => {
  const simulation = await started('campaign');
  const { file, summary } = simulation.copyWorld();
  const [save, saved] = [await seal(file), simulation.report()];
  const [hut] = simulation.buildings('necromancers_hut');
  const later = { ...summary, tick: 20 };

  const gift = { tick: 5, cheat: 'give', args: ['bones', 7] };
  const partly = await opened(save, { summary: later, log: [{ tick: 2, command: { type: 'DANCE' } }, gift] });
  expect(partly).toMatchObject({
    missedPlay: true,
    report: { tick: 20, inventory: { bones: saved.inventory.bones + 7 } },
  });

  for (const log of [[{ tick: 5, cheat: 'hurt', args: [hut.id, 100_000] }], ['scribble'], null]) {
    expect(await opened(save, { summary: later, log })).toEqual({ missedPlay: true, report: saved });
  }
});

test("however long a step or a sleep, the latest dawn and the week's first are copied on their very tick, once", async () => {
  const simulation = await started('campaign');
  simulation.cheat('setTime', [{ day: 1, hour: 5.9 }]);
  simulation.step(2 * DAY_TICKS + 1000);
  const dawns = simulation.takeProgress(false).dawns.map(({ summary }) => [summary.day, summary.hour]);
  expect(dawns).toEqual([
    [2, expect.closeTo(6, 1)],
    [4, expect.closeTo(6, 1)],
  ]);
  expect(simulation.takeProgress(false).dawns).toEqual([]);
});

test('losses in a journal are told of only when other rules have played it', async () => {
  const simulation = await started('campaign');
  const zombie = simulation.cheat('spawn', ['shambler', 30, 30]);
  const { file, summary } = simulation.copyWorld();
  const save = await seal(file);
  const fight = { summary, log: [{ tick: 0, cheat: 'hurt', args: [zombie, 100_000] }] };
  const told = async (journal) => (await opened(save, journal)).missedPlay;
  expect(await told({ ...fight, release: RELEASE })).toBe(false);
  expect(await told({ ...fight, release: '0.0.1+deadbeef' })).toBe(true);
  expect(await told({ ...fight, release: '0.0.1+deadbeef', log: [] })).toBe(false);
});

test('what happened in a journal is not news when its farm opens', async () => {
  const simulation = await started('campaign');
  const { file, summary } = simulation.copyWorld();
  const log = [
    { tick: 0, command: { type: 'SLEEP' } },
    { tick: 300, command: { type: 'WAKE' } },
  ];
  const updates = [];
  const journal = { release: RELEASE, summary: { ...summary, tick: 301 }, log };
  const { missedPlay } = await simulation.open(await seal(file), { journal }, (update) => void updates.push(update));
  expect([missedPlay, updates.flatMap(({ incidents }) => incidents)]).toEqual([false, []]);
});

test('a copy is the same whether it is given room, too little room or none', async () => {
  const simulation = hostSimulation(1, async () => {});
  await simulation.start(readSetup({ scenario: 'horde', enemies: '3000' }), () => {});
  const [room, cramped] = [simulation.roomForCopy(), 1000].map((bytes) => new ArrayBuffer(bytes));
  simulation.step(30);
  const copies = [undefined, room, cramped].map((given) => simulation.copyWorld(given).file);
  expect(copies[1].contents.buffer).toBe(room);
  expect(copies.map(({ contents }) => Buffer.compare(contents, copies[0].contents))).toEqual([0, 0, 0]);
  const { hash } = simulation.report();
  await simulation.open(await seal(copies[1]), {}, () => {});
  expect(simulation.report().hash).toBe(hash);
});
