import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots/index.ts';
import { playBot } from '../../src/loop/bot-player.ts';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { weeklySetup } from '../../src/protocol/weekly.ts';
import { nightScoreOf, summariseRun } from '../../src/queries/run-summary.ts';
import { seal } from '../../src/save/file.ts';
import { readReplay } from '../../src/save/replay.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { whyNotWeekly } from '../../src/save/weekly.ts';
import { openScenario } from '../../src/scenarios/index.ts';

const WEEK = '2027-W01';
const setup = weeklySetup(WEEK);
const replayOf = async (loop) => readReplay(await seal(loop.toReplay()));
const reopened = (contents) => GameLoop.playingAlone(decodeWorld(contents.slice())).record();

function checked(replay) {
  const loop = GameLoop.watching(replay);
  loop.run(Infinity);
  return loop.replayStatus.weekly;
}

async function playOverTwoVisits() {
  const first = new GameLoop(openScenario(setup)).record(setup);
  playBot(first, BOTS.casual, 300);
  const saved = encodeWorld(first.world);
  const second = reopened(saved);
  void second.send({ type: 'DASH' });
  playBot(second, BOTS.casual, 300);
  return { saved, replay: await replayOf(second), score: nightScoreOf(second.world) };
}

const { saved, replay, score } = await playOverTwoVisits();

test('a weekly night that was saved and opened again is proved by one replay from its first tick', () => {
  expect(score.slain).toBeGreaterThan(0);
  expect(checked(replay)).toEqual({ week: WEEK, score });
});

test('a replay whose commands were changed gives no score', () => {
  const log = replay.log.filter(({ command }) => command.type !== 'DASH');
  expect(log.length).toBeLessThan(replay.log.length);
  expect(checked({ ...replay, log })).toEqual({ week: WEEK, refusal: 'it does not play out as it was recorded' });
});

test.each([
  [{ seed: 7 }, `its seed is 7, not ${setup.seed}`],
  [{ difficulty: 'relaxed' }, 'its difficulty is relaxed, not normal'],
  [{ scenario: 'campaign', pace: 'long' }, 'its scenario is campaign, not endless; its pace is long, not brisk'],
  [{ necromancer: weeklySetup('2027-W02').necromancer }, `not ${setup.necromancer}`],
  [{ companion: weeklySetup('2027-W05').companion }, `not ${setup.companion}`],
  [{ weekly: '2027-W02' }, 'it is the night of 2027-W02'],
])('a replay that starts with %o is refused by name', (change, reason) => {
  expect(whyNotWeekly({ ...replay, start: { ...setup, ...change } }, WEEK)).toContain(reason);
});

test('a cheat before a save is still named after it, and the night earns nothing', async () => {
  const cheating = reopened(saved);
  cheating.cheat('give', ['stone', 1]);
  const later = reopened(encodeWorld(cheating.world));
  expect(whyNotWeekly(await replayOf(later), WEEK)).toBe('it uses cheats (give)');
  expect(summariseRun(later.world)).toMatchObject({ unearned: 'cheats', isProvable: false });
});

test('a night that was begun in another release proves nothing, and still has a replay', async () => {
  const loop = reopened(saved);
  loop.world.chronicle.weekly.release = '0.0.1';
  expect(summariseRun(loop.world).isProvable).toBe(false);
  expect(whyNotWeekly(await replayOf(loop), WEEK)).toBe('it starts from a saved game');
});

test('a weekly night cannot be opened to friends, and a replay in which it was is refused', async () => {
  const simulation = hostSimulation(1, () => Promise.reject(new Error('One core needs no helper.')));
  await simulation.start(setup, () => {});
  await expect(simulation.invite({}, () => {})).rejects.toThrow('played alone');
  expect(whyNotWeekly({ ...replay, log: [{ tick: 0, sharing: null }] }, WEEK)).toBe('it was opened to friends');
});
