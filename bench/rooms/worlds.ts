// The measurements that need real worlds. Every page has a line of its own, and all share this thread.
import { setTimeout as sleep } from 'node:timers/promises';
import { BOTS } from '../../src/bots/index.ts';
import { MAX_PRESENT } from '../../src/content/party.ts';
import { roll } from '../../src/core/random.ts';
import { FrameReader, HEADER, wallTime } from '../../src/engine/formats.ts';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { playBotInRoom } from '../../src/loop/room/bot-in-room.ts';
import { RoomGame } from '../../src/loop/room/room-game.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { writeSave } from '../../src/save/save.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { mean, percentile } from '../suite/statistics.ts';
import { closePage, ignore, linesTo, newPage, visitorBy } from './pages.ts';
import { FAST_LINE, SLOW_LINE } from './proxy.ts';
import { keepActing, WARM_UP_MS, type Figures, type Workload } from './workload.ts';

const JOINS = 5;

async function trafficAt(workload: Workload, enemies: number): Promise<Record<string, number>> {
  const lines = await linesTo(workload, FAST_LINE, MAX_PRESENT);
  const world = openScenario({ ...readSetup({ scenario: 'horde' }), enemies });
  const host = await RoomGame.invite(new GameLoop(world), { paused: true, speed: 1 }, visitorBy(lines[0]));
  // Each ends when its page leaves.
  const run = (game: RoomGame): RoomGame => (playBotInRoom(game, BOTS.idle, () => false).catch(ignore), game);
  const games = [run(host)];
  for (const line of lines.slice(1)) games.push(run(await RoomGame.join(host.state.code, visitorBy(line))));
  await host.resume();
  const stop = keepActing(games, workload.commands, ({ loop }, command) => void loop.send(command));
  await sleep(WARM_UP_MS);

  const read = (): number[] => [
    performance.now(),
    mean(lines.map(({ bytes }) => bytes.down)),
    mean(lines.map(({ bytes }) => bytes.up)),
    world.tick,
  ];
  const before = read();
  await sleep(workload.seconds * 1000);
  const [ms, down, up, ticks] = read().map((value, place) => value - before[place]);
  stop();
  const repairs = games.reduce((sum, { state }) => sum + state.repairs, 0);
  for (const game of games) game.leave();
  for (const line of lines) line.close();

  const hashTimes = Array.from({ length: 9 }, () => {
    const start = performance.now();
    hashWorld(world);
    return performance.now() - start;
  });
  return {
    downKBPerSecond: down / ms,
    upKBPerSecond: up / ms,
    ticksPerSecond: (1000 * ticks) / ms,
    hashMs: percentile(hashTimes, 50),
    worldKB: (await writeSave(world)).bytes.length / 1000,
    repairs,
  };
}

/** Four players in a horde, without frames. */
export async function measureTraffic(workload: Workload): Promise<Figures> {
  const [few, many] = [await trafficAt(workload, 100), await trafficAt(workload, 100_000)];
  const named = (figures: object, suffix: string): [string, number][] =>
    Object.entries(figures).map(([name, value]) => [name + suffix, value]);
  return Object.fromEntries([...named(few, 'At100'), ...named(many, 'At100000')]);
}

/** From one page's `send` until the first frame with its effect starts to play on another. */
export async function measureDelay(workload: Workload): Promise<Figures> {
  const lines = await linesTo(workload, SLOW_LINE, 2);
  const setup = readSetup({ scenario: 'campaign' });
  const loop = new GameLoop(openScenario(setup));
  const reader = new FrameReader(loop.world.crowd.channel);
  const sentAt: number[] = [];
  const [delays, gaps]: number[][] = [[], []];
  let [seen, lastPlayedAt] = [Infinity, NaN];

  const watcher = newPage(() => {
    if (!reader.take()) return;
    const { [HEADER.publishedAt]: playsAt, [HEADER.tick]: tick } = reader.frame.header;
    if (seen < Infinity) gaps.push(playsAt - lastPlayedAt);
    lastPlayedAt = playsAt;
    for (; loop.log[seen]?.tick < tick; seen++) if ('command' in loop.log[seen]) delays.push(playsAt - sentAt.shift()!);
  });
  const sender = newPage();
  await watcher.play(loop, setup, ignore);
  void watcher.resume();
  await sender.join((await watcher.invite(visitorBy(lines[0]), ignore)).code, visitorBy(lines[1]), ignore, ignore);
  await sleep(WARM_UP_MS);

  seen = loop.log.length;
  const dice = { seed: 1, rolls: 0 };
  for (
    const end = performance.now() + workload.seconds * 1000;
    performance.now() < end;
    await sleep(50 + 200 * roll(dice))
  ) {
    sentAt.push(wallTime(performance.now()));
    void sender.send({ type: 'MOVE', dx: roll(dice) - 0.5, dy: roll(dice) - 0.5 });
  }
  await sleep(1000);
  [watcher, sender].forEach(closePage);
  for (const line of lines) line.close();

  return {
    roundTripMs: SLOW_LINE.roundTripMs,
    jitterMs: SLOW_LINE.jitterMs,
    commands: delays.length,
    lost: sentAt.length,
    delayP50Ms: percentile(delays, 50),
    delayP99Ms: percentile(delays, 99),
    frameGapP1Ms: percentile(gaps, 1),
    frameGapP99Ms: percentile(gaps, 99),
  };
}

/** From `join` until the first frame of `estate`, a full farm at its tenth moon. */
export async function measureJoining(workload: Workload): Promise<Figures> {
  const [hostLine, line] = await linesTo(workload, SLOW_LINE, 2);
  const host = newPage();
  await host.start(readSetup({ scenario: 'estate' }), ignore);
  void host.resume();
  const { code } = await host.invite(visitorBy(hostLine), ignore);
  await sleep(WARM_UP_MS);
  const times: number[] = [];
  while (times.length < JOINS) {
    const [page, start] = [newPage(), performance.now()];
    await page.join(code, visitorBy(line), ignore, ignore);
    times.push(performance.now() - start);
    closePage(page);
  }
  const enemies = host.report().enemies.alive;
  closePage(host);
  for (const each of [hostLine, line]) each.close();
  return {
    roundTripMs: SLOW_LINE.roundTripMs,
    enemies,
    downloadKB: line.bytes.down / JOINS / 1000,
    medianMs: percentile(times, 50),
    slowestMs: Math.max(...times),
  };
}
