// Real worlds in the simulation's worker, with the real server, over bad lines. These mostly wait, so they run at once.
import { describe, expect, test, vi, type TestContext } from 'vitest';
import { FAST_LINE } from '../../bench/rooms/proxy.ts';
import { pick } from '../../src/core/random.ts';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { RoomGame } from '../../src/loop/room/room-game.ts';
import { RoomClient } from '../../src/net/client.ts';
import { REFUSALS } from '../../src/net/refusals.ts';
import { LINGERING_TICKS } from '../../src/protocol/saves.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { encode } from '../../src/save/document.ts';
import { seal } from '../../src/save/file.ts';
import { readReplay } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { MOST_CHORES } from '../../src/sim/state/players.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { FarmParty } from './kit/farm-party.ts';
import { until } from './kit/party.ts';
import { TestServer } from './kit/server.ts';
import { sharedServer } from './kit/shared-server.ts';

vi.setConfig({ maxConcurrency: 6 });

const shared = sharedServer();

const partyOf = ({ onTestFinished }: TestContext, options = {}) => new FarmParty(onTestFinished, shared(), options);
const nearby = (context: TestContext) => partyOf(context, { line: FAST_LINE });
const idsOf = (players) => players.map(({ id }) => id);

async function watched(replay) {
  const loop = GameLoop.watching(await readReplay(await seal(replay)));
  loop.run(Infinity);
  return loop;
}

describe.concurrent('a shared farm', () => {
  test.for([1, 2])(
    'ends on one hash through stalls and cuts, with each command run once (seed %i)',
    { tags: 'long' },
    async (seed, context) => {
      const party = partyOf(context, { seed });
      const pages = await party.gather(['Ann', 'Bob', 'Cy'], { scenario: 'blood-moon', seed: String(seed) });
      pick(party.dice, pages).proxy.stall(5000);
      for (let round = 0; round < 6; round++) {
        await party.play(1000);
        pick(party.dice, pages).proxy.cut();
      }
      await party.expectOneWorld();
      party.expectEachWalkOnce();
      for (const { room, walks } of pages) {
        expect(room.repairs).toBe(0);
        for (const { verdict } of walks) expect(await verdict).toEqual({ ok: true });
      }
    },
  );

  test('goes on with another host when the first leaves, who goes on alone', { tags: 'long' }, async (context) => {
    const party = partyOf(context);
    const [ann, , cy] = await party.gather(['Ann', 'Bob', 'Cy']);
    const { you } = ann.room;
    ann.simulation.leave();
    expect([ann.room, ann.ending.reason, idsOf(ann.report.players)]).toEqual([undefined, 'left', [you]]);
    const { tick } = ann.report;
    // It is Bob, unless his line falls silent just then.
    const hasHost = () => cy.room.players.some(({ id, host, connected }) => host && connected && id !== you);
    await until(() => hasHost() && ann.report.tick > tick + 10);
    await party.play(1000);
    await party.expectOneWorld();
    party.expectEachWalkOnce();
    expect(ann.simulation.send({ type: 'STOP' })).toEqual({ ok: true });
  });

  test(
    'outlives its server, which the pages say, and resumes when that is back',
    { tags: 'long' },
    async ({ onTestFinished }) => {
      const server = await TestServer.start(onTestFinished);
      const party = new FarmParty(onTestFinished, server);
      const pages = await party.gather(['Ann', 'Bob']);
      await party.play(500);
      await server.kill();
      await party.play(1000);
      await until(() => pages.every(({ news }) => news.at(-1).room.status === 'reconnecting'));
      await server.restart();
      await party.play(1000);
      await party.expectOneWorld();
      party.expectEachWalkOnce();
    },
  );

  test('gives its verdict to a command that comes back inside a world', async ({ onTestFinished }) => {
    const server = await TestServer.start(onTestFinished);
    const party = new FarmParty(onTestFinished, server, { line: FAST_LINE });
    const [ann, bob] = await party.gather(['Ann', 'Bob']);
    const count = bob.hud.inventory.rottenWood;
    bob.proxy.isDeaf = true;
    const verdicts = [0, 1].map(async () => bob.simulation.send({ type: 'SELL', item: 'rottenWood', count }));
    await until(() => ann.hud.inventory.rottenWood === 0 && ann.connected.length === 1);
    bob.proxy.goDown();
    await server.kill();
    await server.restart();
    await until(() => ann.room.status === 'reconnecting');
    await ann.simulation.send({ type: 'STOP' });
    bob.proxy.isDeaf = bob.proxy.isDown = false;
    const refusal = ann.simulation.check({ type: 'SELL', item: 'rottenWood', count });
    expect([refusal.ok, await Promise.all(verdicts)]).toEqual([false, [{ ok: true }, refusal]]);
    await party.expectOneWorld();
  });

  test(
    'tells a page whose world went another way for long, and does not run its commands in the true one',
    { tags: 'long' },
    async (context) => {
      const party = nearby(context);
      const [ann, bob] = await party.gather(['Ann', 'Bob']);
      await ann.simulation.setSpeed(4);
      bob.proxy.goDown();
      await until(() => ann.connected.length === 1);
      const { tick } = ann.report;
      const { rottenWood: count } = ann.hud.inventory;
      expect(await ann.simulation.send({ type: 'SELL', item: 'rottenWood', count })).toEqual({ ok: true });
      await until(() => ann.report.tick > tick + LINGERING_TICKS + 600);
      ann.proxy.goDown();
      await until(() => ann.room.status === 'reconnecting');
      bob.proxy.isDown = false;
      await until(() => bob.report.tick > ann.report.tick + 900);
      ann.proxy.isDown = false;
      await until(() => ann.news.some(({ type }) => type === 'nextGame'));
      await until(() => ann.hud.inventory.rottenWood === count);
      expect(ann.news.find(({ type }) => type === 'nextGame').hasParted).toBe(true);
      expect(await ann.simulation.send({ type: 'STOP' })).toEqual({ ok: true });
      await party.expectOneWorld();
      expect(bob.hud.inventory.rottenWood).toBe(count);
      // By this a stored copy of her own world is known not to be in this one's past.
      expect(ann.simulation.visits().at(-1)!.until).toBeLessThan(tick + LINGERING_TICKS);
    },
  );

  test('takes a whole queue of chores from one press', async (context) => {
    const [ann] = await nearby(context).gather(['Ann']);
    await ann.simulation.pause();
    const { x, y } = ann.hud.player;
    const verdicts = Array.from({ length: MOST_CHORES }, async () =>
      ann.simulation.send({ type: 'WALK_TO', x, y, queue: true }),
    );
    expect((await Promise.all(verdicts)).filter(({ ok }) => !ok)).toEqual([]);
  });

  test('repairs a page that is out of step, which keeps a replay of how it got there', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = [await party.page('Ann'), await party.page('Bob')];
    // Bob invites, since only then can a test hold his page's world. The other two outvote him, once both have a vote.
    const world = openScenario(readSetup({ scenario: 'campaign' }));
    await bob.simulation.play(new GameLoop(world).record(), readSetup({}), bob.onUpdate);
    void bob.simulation.resume();
    await ann.join((await bob.invite()).link);
    await (await party.page('Cy')).join(bob.room.link);
    await party.expectOneWorld();
    await bob.simulation.resume();
    expect(() => bob.simulation.copyRepairReplay()).toThrow('This page has not been out of step.');
    world.stock.inventory.rottenWood += 7;
    await until(() => bob.room.repairs > 0);
    await party.play(2000);
    await party.expectOneWorld();
    expect(party.pages.map(({ room }) => room.repairs)).toEqual([0, 1, 0]);
    expect(bob.news.filter(({ type }) => type === 'nextGame')).toEqual([]);
    expect((await watched(bob.simulation.copyRepairReplay())).replayStatus!.verdict).toBe('different');
    expect((await watched(bob.simulation.copyReplay())).replayStatus!.verdict).toBe('same');
  });

  test('answers a command with the verdict of its turn, and takes none for another, no step and no cheat', async (context) => {
    const [ann, bob] = await nearby(context).gather(['Ann', 'Bob']);
    const { simulation } = bob;
    expect(idsOf(bob.room.players)).toEqual(idsOf(bob.report.players));
    expect(await simulation.send({ type: 'STOP', player: bob.room.you })).toEqual({ ok: true });
    for (const command of [{ type: 'STOP', player: ann.room.you }, { type: 'LEAVE', player: 0 }, null])
      expect(await simulation.send(command)).toMatchObject({ ok: false });
    // Each could be paid for when it is sent, and only one when it runs.
    const sale = { type: 'SELL', item: 'rottenWood', count: bob.hud.inventory.rottenWood };
    expect([ann, bob].map((page) => page.simulation.check(sale).ok)).toEqual([true, true]);
    const verdicts = await Promise.all([ann, bob].map(async (page) => page.simulation.send(sale)));
    expect(verdicts.filter(({ ok }) => ok)).toHaveLength(1);
    expect(() => simulation.step(1)).toThrow('cannot be stepped');
    expect(() => ann.simulation.cheat('setLevel', [5])).toThrow('A shared farm takes no cheats.');
    await expect(simulation.setSpeed(4, 3)).rejects.toThrow('Only the host, Ann, sets the speed.');
    expect(bob.hud.clock).toEqual({ paused: false, speed: 1, ticket: 3 });
    await ann.simulation.setSpeed(2);
    await until(() => bob.hud.clock.speed === 2);
  });

  test('has stopped on every page when a pause answers, and plays on in a hidden tab', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = await party.gather(['Ann', 'Bob']);
    bob.simulation.hide();
    const { tick } = bob.report;
    await until(() => bob.report.tick > tick + 60);
    bob.proxy.stall(500);
    await ann.simulation.pause();
    expect(bob.report).toEqual(ann.report);
    const stopped = ann.report.tick;
    await party.play(500);
    expect(ann.report.tick).toBe(stopped);
    await bob.simulation.resume();
    await until(() => ann.report.tick > stopped);
  });

  test('is opened as paused as it was, and passes on chat, pings and a new name by id', async (context) => {
    const party = nearby(context);
    const ann = await (await party.page('Ann')).start();
    const [room, again] = await Promise.all([ann.invite(), ann.invite()]);
    expect([again.code, room.link]).toEqual([room.code, `${ann.proxy.url}?join=${room.code}`]);
    const bob = await (await party.page('Bob')).join(room.code);
    expect([bob.report.tick, bob.hud.clock.paused, bob.hud.player.id]).toEqual([0, true, bob.room.you]);
    await until(() => ann.connected.length === 2);
    bob.simulation.chat('<b>hello</b>');
    bob.simulation.ping(3, 4);
    bob.simulation.rename('Robert');
    await until(() => ann.news.at(-1).room?.players[1].name === 'Robert');
    expect(ann.news.filter(({ type }) => type !== 'state')).toEqual([
      { type: 'chat', player: bob.room.you, text: '<b>hello</b>' },
      { type: 'ping', player: bob.room.you, x: 3, y: 4 },
    ]);
  });

  test('leaves a removed player their copy, and one who is refused their own game', async (context) => {
    const party = nearby(context);
    const [ann, bob] = await party.gather(['Ann', 'Bob']);
    const { you } = bob.room;
    expect(() => bob.simulation.removePlayer(ann.room.you)).toThrow(REFUSALS['not-host']);
    ann.simulation.removePlayer(you);
    await until(() => bob.ending);
    expect(bob.ending).toEqual({ type: 'ended', reason: 'removed', message: REFUSALS.removed });
    expect([bob.hud.clock.paused, bob.hud.party, idsOf(bob.report.players)]).toEqual([true, null, [you]]);
    const { tick } = bob.report;
    bob.simulation.step(5);
    const { hash } = bob.report;
    await expect(bob.join(party.link)).rejects.toThrow(REFUSALS.removed);
    expect(bob.report).toMatchObject({ tick: tick + 5, hash });
  });

  test('cannot be a replay', async (context) => {
    const ann = await (await nearby(context).page('Ann')).start();
    await ann.simulation.open(await seal(ann.simulation.copyReplay()), {}, ann.onUpdate);
    await expect(ann.invite()).rejects.toThrow('A replay can only be watched');
  });

  test('stays in the last game if the host is lost before it has sent the next', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = await party.gather(['Ann', 'Bob']);
    ann.proxy.isDeaf = true;
    const beginning = ann.simulation.beginNextGame({ setup: readSetup({ scenario: 'endless' }) });
    await until(() => bob.room.status === 'joining');
    ann.proxy.cut();
    ann.proxy.isDeaf = false;
    await expect(beginning).rejects.toThrow(REFUSALS['not-connected']);
    await party.play(1000);
    await party.expectOneWorld();
    expect(party.pages.map(({ simulation }) => simulation.copyWorld().summary.scenario)).toEqual([
      'campaign',
      'campaign',
    ]);
  });

  test('is not joined by a page that leaves on its way in', async (context) => {
    const party = partyOf(context);
    await party.gather(['Ann']);
    const bob = await (await party.page('Bob')).start({ seed: '9' });
    const { hash } = bob.report;
    const joining = bob.join(party.link);
    bob.simulation.leave();
    await expect(joining).rejects.toThrow('You left before the farm was reached.');
    expect([bob.room, bob.report.hash]).toEqual([undefined, hash]);
  });

  test('plays back from its replay and from its journal, past the leaving too', async (context) => {
    const party = nearby(context);
    const [ann, bob] = [await (await party.page('Ann')).start(), await party.page('Bob')];
    const base = await seal(ann.simulation.takeProgress(true).copy!.file);
    void ann.simulation.resume();
    await bob.join((await ann.invite()).link);
    await party.play(1000);
    await party.expectOneWorld();
    await bob.simulation.resume();
    await party.play(500);
    const { you } = bob.room;
    const save = await seal(bob.simulation.copyWorld().file);
    ann.simulation.leave();
    ann.simulation.step(10);
    void ann.simulation.pause();

    for (const page of [ann, bob]) {
      const loop = await watched(page.simulation.copyReplay());
      expect([loop.replayStatus!.verdict, loop.viewer]).toEqual(['same', page.hud.player.id]);
    }
    const { log, summary } = ann.simulation.takeProgress(false);
    const merged = await ann.simulation.mergeJournal(base, { release: RELEASE, log, summary });
    expect([merged.missedPlay, hashWorld(await readSave(await seal(merged.file)))]).toEqual([false, ann.report.hash]);

    await bob.simulation.open(save, { viewer: you }, bob.onUpdate);
    expect([bob.ending.reason, bob.hud.party, idsOf(bob.report.players)]).toEqual(['left', null, [you]]);
  });

  test('gives way to the host’s next game, of any shape, and to nobody else’s', async (context) => {
    const party = partyOf(context);
    const [ann, bob, cy] = await party.gather(['Ann', 'Bob', 'Cy']);
    const [dawn, names] = [await seal(bob.simulation.copyWorld().file), ['Ann', 'Bob', 'Cy']];
    const ids = party.pages.map(({ room }) => room.you);
    const setup = readSetup({ scenario: 'blood-moon', week: '3' });
    await expect(bob.simulation.beginNextGame({ setup })).rejects.toThrow(REFUSALS['not-host']);
    await expect(ann.simulation.beginNextGame({ file: dawn.slice(0, 99) })).rejects.toThrow('The file is damaged');
    ann.simulation.setClosed(true);
    await until(() => cy.room.closed);

    cy.attaches = false;
    await ann.simulation.beginNextGame({ setup });
    await until(() => cy.news.some(({ type }) => type === 'nextGame'));
    // Until the page turns to it, what the page saves is the game that it shows.
    expect(cy.simulation.copyWorld().summary.scenario).toBe('campaign');
    await cy.attach();
    cy.attaches = true;
    await until(() => party.pages.every(({ opening }) => opening.setup.scenario === 'blood-moon'));
    await party.play(500);
    await party.expectOneWorld();
    expect([ann.connected.toSorted(), ann.report.calendar.week, ann.room.code]).toEqual([names, 3, cy.room.code]);

    // Cy is cut off as the next begins, and finds it on coming back.
    cy.proxy.goDown();
    await ann.simulation.beginNextGame({ file: dawn });
    await until(() => bob.opening.setup.scenario === 'campaign');
    cy.proxy.isDown = false;
    await until(() => cy.opening.setup.scenario === 'campaign');
    await party.expectOneWorld();
    expect(party.pages.map(({ room }) => [room.you, room.repairs])).toEqual(ids.map((id) => [id, 0]));
  });

  test.for([
    { fault: 'is cut short', spoil: async (world) => (await writeSave(world)).bytes.slice(0, 200) },
    { fault: 'is not shared', spoil: async (world) => (await writeSave(world)).bytes },
    {
      fault: 'contradicts itself',
      spoil: async (world) =>
        (await writeSave(Object.assign(world, { players: [{ ...world.players[0], x: 9e9 }] }))).bytes,
    },
  ])('is refused if the world that comes $fault', async ({ spoil }, context) => {
    const party = nearby(context);
    const [ann, bob] = [await party.page('Ann'), await party.page('Bob')];
    const bytes = await spoil(openScenario(readSetup({ scenario: 'campaign' })));
    const world = { hash: () => '', save: () => encode({ save: bytes, refused: [] }), load() {} };
    const onEvent = () => {
      while (host.nextTurn());
    };
    const host = await RoomClient.open({ ...ann.visitor, server: ann.proxy.url, world, onEvent }, [null], 0);
    context.onTestFinished(() => host.leave());
    await expect(RoomGame.join(host.state.code, bob.visitor)).rejects.toThrow(REFUSALS['bad-world']);
  });
});
