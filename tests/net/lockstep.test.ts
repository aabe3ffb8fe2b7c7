// Real clients and the real server, over bad lines. These mostly wait, so they run at once.
import { rmSync } from 'node:fs';
import { describe, expect, test, vi, type TestContext } from 'vitest';
import { FAST_LINE } from '../../bench/rooms/proxy.ts';
import { pick } from '../../src/core/random.ts';
import { inviteLink } from '../../src/net/codes.ts';
import { BarePage, requestOf } from './kit/bare-page.ts';
import type { TinyGame } from './kit/game.ts';
import { Party, until, type PartyOptions } from './kit/party.ts';
import { TestServer } from './kit/server.ts';
import { sharedServer } from './kit/shared-server.ts';

vi.setConfig({ maxConcurrency: 30 });

const shared = sharedServer();

const partyOf = ({ onTestFinished }: TestContext, options?: PartyOptions) =>
  new Party(onTestFinished, shared(), options);
const refusal = (reason: string) => ({ reason });

async function ownServer({ onTestFinished }: TestContext, options?: PartyOptions) {
  const server = await TestServer.start(onTestFinished);
  return { server, party: new Party(onTestFinished, server, options) };
}

describe.concurrent('a room', () => {
  test.for([1, 2, 3])('stalls and cuts lose no command and double none (seed %i)', async (seed, context) => {
    const party = partyOf(context, { seed });
    const pages = await party.gather('Ann', 'Bob', 'Cy', 'Di');
    pick(party.dice, pages).proxy.stall(5000);
    for (let round = 0; round < 6; round++) {
      await party.play(1000);
      pick(party.dice, pages).proxy.cut();
    }
    await party.expectOneWorld();
    // The log was enough: each friend loaded a world only to join.
    expect(pages.map(({ loads }) => loads.length)).toEqual([0, 1, 1, 1]);
  });

  test('a command whose turn was not heard is sent again, and runs once', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = await party.gather('Ann', 'Bob');
    bob.proxy.isDeaf = true;
    await party.play(1000);
    await until(() => ann.ledger.commands[1]?.length === bob.sent.length);
    bob.proxy.cut();
    bob.proxy.isDeaf = false;
    await party.expectOneWorld();
  });

  test('a page that goes silent leaves the world, and the rest play on', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = await party.gather('Ann', 'Bob');
    bob.proxy.stall(9000);
    await until(() => ann.connected.length === 1);
    await party.expectOneWorld([ann]);
    await party.expectOneWorld();
  });

  test('when the host leaves, another is host and gives the world to newcomers', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = await party.gather('Ann', 'Bob', 'Cy');
    await party.play(500);
    ann.room.leave();
    await until(() => bob.hostName === 'Bob');
    const di = await party.join('Di');
    await party.expectOneWorld();
    expect([di.ledger.host, di.connected]).toEqual([1, ['Bob', 'Cy', 'Di']]);
  });

  test.for([
    { names: ['Ann', 'Bob', 'Cy'], wrong: 0, rule: 'the majority is true, even against the host' },
    { names: ['Ann', 'Bob'], wrong: 1, rule: 'on a tie the host is true' },
  ])('a page out of step is repaired: $rule', async ({ names, wrong }, context) => {
    const party = partyOf(context);
    const pages = await party.gather(...names);
    pages[wrong].game.tamper();
    while (pages[wrong].room.state.repairs === 0) await party.play(200);
    await party.expectOneWorld();
    expect(pages.map(({ room }) => room.state.repairs)).toEqual(names.map((_, id) => Number(id === wrong)));
    expect(pages[wrong].loads.at(-1)).toMatchObject({ isRepair: true });
  });

  test('a page that runs no turns holds nobody up, and catches up', async (context) => {
    const party = partyOf(context);
    const [ann, bob] = await party.gather('Ann', 'Bob');
    bob.isFrozen = true;
    while (bob.room.backlog < 75) await party.play(200);
    expect(ann.connected).toEqual(['Ann', 'Bob']);
    bob.isFrozen = false;
    await party.expectOneWorld();
    expect(bob.room.state.repairs).toBe(0);
  });

  test('a world of 5 MB reaches a newcomer, through a cut', async (context) => {
    const party = partyOf(context);
    const [ann] = await party.gather('Ann');
    (ann.game as TinyGame).state.ballast = 'x'.repeat(5e6);
    const save = vi.spyOn(ann.world, 'save');
    const bob = await party.page('Bob');
    const joined = bob.join(party.code);
    await until(() => save.mock.calls.length > 0);
    await party.play(500, [ann]);
    bob.proxy.cut();
    await joined;
    await party.expectOneWorld();
    expect(save).toHaveBeenCalledTimes(2);
  });

  test.for([
    ['is silent', () => new Promise<Uint8Array>(() => {})],
    ['sends a damaged world', () => new Uint8Array(100)],
  ] as const)('another page is asked when the first %s', async ([, badSave], context) => {
    const party = partyOf(context);
    const pages = await party.gather('Ann', 'Bob');
    let asked = 0;
    for (const { world } of pages) {
      const save = world.save.bind(world);
      world.save = () => (asked++ === 0 ? badSave() : save());
    }
    await party.join('Cy');
    await party.expectOneWorld();
    expect(asked).toBe(2);
  });

  test('a newcomer who is sent only damaged worlds is told so, and takes no seat', async (context) => {
    const party = partyOf(context, { line: FAST_LINE });
    const [ann] = await party.gather('Ann');
    ann.world.save = () => new Uint8Array(100);
    await expect(party.join('Bob')).rejects.toMatchObject(refusal('bad-world'));
    await party.expectOneWorld();
    expect(ann.game.keys()).toHaveLength(1);
  });

  test('a second tab takes the seat, even from the only page, which is told why', async (context) => {
    const party = partyOf(context);
    const [ann] = await party.gather('Ann');
    await party.expectOneWorld();
    const tab = await (await party.page('Ann', { browser: ann })).join(party.code);
    await until(() => ann.endedBy);
    await party.expectOneWorld();
    expect(ann.endedBy).toBe('replaced');
    expect(tab.room.state.players).toEqual([{ id: 0, name: 'Ann', host: true, connected: true }]);
  });

  test('a reload during a join leaves one necromancer', async (context) => {
    const party = partyOf(context);
    const [ann] = await party.gather('Ann');
    ann.isFrozen = true;
    const first = await party.page('Bob');
    const outcome = first.join(party.code).catch((error) => error);
    await party.play(1000, []);
    const joined = (await party.page('Bob', { browser: first })).join(party.code);
    expect(await outcome).toMatchObject(refusal('replaced'));
    ann.isFrozen = false;
    await joined;
    await party.expectOneWorld();
    expect(ann.game.keys()).toHaveLength(2);
  });

  test('friends get their own necromancers back under a new code, whoever opens it', async (context) => {
    const week1 = partyOf(context, { line: FAST_LINE });
    const [ann, bob, cy] = await week1.gather('Ann', 'Bob', 'Cy');
    await week1.expectOneWorld();
    for (const { room } of week1.pages) room.leave();

    const week2 = partyOf(context, { line: FAST_LINE });
    const opener = await week2.page('Bob', { browser: bob });
    (opener.game as TinyGame).state.keys = bob.game.keys();
    await opener.open(1);
    const link = inviteLink('http://example.com/farm/?seed=3', week2.code);
    const ids = [];
    for (const browser of [undefined, cy, ann]) ids.push((await (await week2.page('X', { browser })).join(link)).you);
    await week2.expectOneWorld([week2.pages[1]]);
    expect([week2.code === week1.code, opener.hostName, ids]).toEqual([false, 'Bob', [3, 2, 0]]);
  });

  test('a full farm, a closed farm and a removal are each refused by name', async (context) => {
    const party = partyOf(context, { line: FAST_LINE });
    const [ann, bob, cy, di] = await party.gather('Ann', 'Bob', 'Cy', 'Di');
    await expect(party.join('Ed')).rejects.toMatchObject(refusal('full'));
    expect(() => bob.room.remove(0)).toThrow('Only the host');

    ann.room.remove(di.you);
    ann.room.setClosed(true);
    cy.room.leave();
    await until(() => di.endedBy === 'removed' && bob.room.state.closed && bob.connected.length === 2);
    await expect(party.join('Ed')).rejects.toMatchObject(refusal('closed'));
    await expect((await party.page('Di', { browser: di })).join(party.code)).rejects.toMatchObject(refusal('removed'));
    expect((await (await party.page('Cy', { browser: cy })).join(party.code)).you).toBe(2);
    await party.expectOneWorld();
  });

  test('a world takes no seventeenth necromancer', async (context) => {
    const party = partyOf(context, { line: FAST_LINE });
    const ann = await party.page('Ann');
    (ann.game as TinyGame).state.keys = Array(15).fill(null);
    await ann.open();
    expect((await party.join('Bob')).you).toBe(15);
    await expect(party.join('Cy')).rejects.toMatchObject(refusal('no-seat'));
  });

  test('chat and pings reach everyone, with their sender', async (context) => {
    const [ann, bob] = await partyOf(context).gather('Ann', 'Bob');
    const text = '<b>'.padEnd(200, 'é');
    expect(() => bob.room.chat(`${text}!`)).toThrow('at most 200 characters');
    bob.room.chat(text);
    bob.room.ping(1.5, 2);
    for (const { events } of [ann, bob]) {
      await until(() => events.some(({ type }) => type === 'ping'));
      expect(events.filter(({ type }) => type !== 'state')).toEqual([
        { type: 'chat', player: 1, text },
        { type: 'ping', player: 1, x: 1.5, y: 2 },
      ]);
    }
  });

  test('the client refuses what the room would, and stays in it', async (context) => {
    const party = partyOf(context, { line: FAST_LINE });
    const [ann] = await party.gather('Ann');
    expect(() => ann.room.send({ type: 'STOP', player: 1 })).toThrow('only for your own');
    expect(() => ann.room.send({ type: 'HOST', player: 0 } as never)).toThrow('The command: type');
    expect(() => ann.room.send({ type: 'RENAME_ZOMBIE', zombieId: 1, name: 'x'.repeat(7e4) })).toThrow('at most 64 KB');
    expect(() => {
      for (;;) ann.act(party.dice);
    }).toThrow('60 commands');
    await party.play(500, []);
    const zombieIds = Array.from({ length: 10_000 }, (_, id) => id);
    await vi.waitFor(() => ann.sent.push(`${ann.room.send({ type: 'DEPLOY_GROUP', zombieIds })} DEPLOY_GROUP`), 30_000);
    await party.play(500, []);
    await party.expectOneWorld();
  });

  test('a server that is killed and restarted loses nothing, and keeps the host and its rulings', async (context) => {
    const { server, party } = await ownServer(context);
    const [ann, bob, cy, di] = await party.gather('Ann', 'Bob', 'Cy', 'Di');
    ann.room.remove(di.you);
    ann.room.setClosed(true);
    await until(() => di.endedBy && ann.room.state.closed);
    const { code } = party;
    // Cy misses the last turns, in which some of Cy's own commands run.
    cy.proxy.isDeaf = true;
    await party.play(1000);
    await server.kill();
    cy.proxy.isDeaf = false;
    await party.play(1000);
    await until(() => [ann, bob, cy].every(({ room }) => room.state.status === 'reconnecting'));
    await server.restart();
    await party.play(1000);
    await party.expectOneWorld();

    expect([bob.room.state.code, bob.hostName, cy.room.state.repairs]).toEqual([code, 'Ann', 0]);
    await expect(party.join('Ed')).rejects.toMatchObject(refusal('closed'));
    await expect((await party.page('Di', { browser: di })).join(code)).rejects.toMatchObject(refusal('removed'));
    expect(server.stderr).toBe('');
  });

  test(
    'a page that slept rolls nobody back, though it remakes the room and is its host first',
    { tags: 'long' },
    async (context) => {
      const { server, party } = await ownServer(context);
      const [ann, bob, sleeper] = await party.gather('Ann', 'Bob', 'Sleeper');
      sleeper.proxy.goDown();
      const sleptAt = ann.turn;
      while (ann.turn < sleptAt + 120) await party.play(200, [ann, bob]);
      // Were both cut at once, either might be a turn further on.
      bob.proxy.goDown();
      await until(() => ann.turn > bob.turn);
      ann.proxy.goDown();
      await server.kill();
      await server.restart();

      sleeper.proxy.isDown = false;
      await until(() => sleeper.hostName === 'Sleeper');
      sleeper.room.remove(ann.you);
      await party.expectOneWorld([sleeper]);
      const [turn, hash] = [...ann.hashes].at(-1)!;
      ann.proxy.isDown = false;
      await until(() => ann.isPlaying);
      bob.proxy.isDown = false;
      await party.expectOneWorld();
      expect([ann.loads, ann.hashes.get(turn), sleeper.hostName]).toEqual([[], hash, 'Ann']);
    },
  );

  test(
    'a removed player who remakes the room from an old ticket is put out again, under any key',
    { tags: 'long' },
    async (context) => {
      const { server, party } = await ownServer(context, { line: FAST_LINE });
      const [ann] = await party.gather('Ann');
      const request = requestOf({ type: 'join', code: party.code });
      const mallory = await BarePage.enter(server.url, request);
      await until(() => ann.connected.length === 2);
      ann.room.remove(1);
      ann.room.setClosed(true);
      await until(() => ann.connected.length === 1 && ann.room.state.closed);
      ann.proxy.goDown();
      await server.kill();
      await server.restart();

      const again = await BarePage.enter(server.url, { ...request, type: 'rejoin', progress: mallory.progress });
      const otherRequest = requestOf({ type: 'join', code: party.code });
      const other = await BarePage.enter(server.url, otherRequest);
      await until(() => other.progress.turn > ann.turn + 90);
      expect(again.progress.ticket.host).toBe(1);
      ann.proxy.isDown = false;
      await party.expectOneWorld();
      const last = await BarePage.enter(server.url, { ...request, type: 'rejoin', progress: again.progress });
      expect(await last.connection.ended).toMatchObject(refusal('removed'));
      const disguised = await BarePage.enter(server.url, { ...otherRequest, type: 'rejoin', progress: other.progress });
      expect(await disguised.connection.ended).toMatchObject(refusal('closed'));
      expect([ann.loads, ann.hostName]).toEqual([[], 'Ann']);
    },
  );

  test('a server that has lost its secret tells the pages to invite again', async (context) => {
    const { server, party } = await ownServer(context, { line: FAST_LINE });
    const [ann] = await party.gather('Ann');
    await server.kill();
    rmSync(`${server.home}/.gravemoon/server-secret`);
    await server.restart();
    await until(() => ann.endedBy);
    expect(ann.endedBy).toBe('forgotten');
  });
});
