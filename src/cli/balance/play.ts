// One game, played by a bot and measured at the end of each week or wave.
import { BOT_TICKS, type Bot, type PlayerApi } from '../../bots/bot.ts';
import { BOTS, type BotName } from '../../bots/index.ts';
import type { Difficulty } from '../../content/difficulty.ts';
import type { Rung } from '../../content/ladder.ts';
import type { ScenarioName } from '../../content/modes.ts';
import { playBot, playerApi } from '../../loop/bot-player.ts';
import { GameLoop } from '../../loop/game-loop.ts';
import { LocalTurns } from '../../loop/turns.ts';
import type { Run } from '../../protocol/run.ts';
import { readSetup } from '../../protocol/setup.ts';
import { openScenario } from '../../scenarios/index.ts';
import { spansMoon } from '../../sim/mechanics/calendar.ts';
import { furyOf } from '../../sim/mechanics/fury.ts';
import { HOUR } from '../../sim/state/beats.ts';
import type { World } from '../../sim/state/world.ts';
import { send } from '../../sim/step/commands.ts';
import { applyRoomCommand, makeShared } from '../../sim/step/party.ts';
import { Gauge, type Readings } from './gauge.ts';
import { keepGame, openKeptGame } from './kept-games.ts';
import { PacingGauge, type Pacing } from './pacing.ts';

export const BALANCED = ['campaign', 'endless', 'blood-moon'] as const satisfies ScenarioName[];

/** A stage is a week, or in Endless Night a wave. */
export interface Match extends Run {
  mode: ScenarioName;
  bot: BotName;
  seed: number;
  difficulty: Difficulty;
  /** Each is a copy of the bot. */
  players: number;
  firstStage: number;
  lastStage: number;
  /** A folder to keep the game in before each fight, and one to take it from before its first. */
  keepIn?: string;
  resumeFrom?: string;
  keptRung?: Rung;
}

/** How things stood as a stage ended, or as the hut fell in it. */
export interface StageResult extends Readings, Pacing {
  bot: BotName;
  seed: number;
  stage: number;
  survived: boolean;
  fury: number;
  level: number;
  zombies: number;
  coins: number;
  wood: number;
  stone: number;
  iron: number;
}

const READING_TICKS = 3 * BOT_TICKS;

/** A week is over when its moon sets, and a wave when the next begins. */
function isOver({ endless, moon }: World, stage: number): boolean {
  return endless ? endless.wave > stage : moon.phase === 'survived' && moon.tally.week === stage;
}

/** Whether the next moon is at most an hour off, or up. In Endless Night a wave always is. */
function isFightDue({ endless, calendar }: World): boolean {
  return Boolean(endless) || spansMoon(calendar.clock, calendar.clock + HOUR);
}

/** Shares a world among so many. */
function inviteFriends(world: World, { players, necromancer }: Match): void {
  if (players === 1) return;
  const bot = (seat: number): { name: string; key: string } => ({
    name: `Bot ${seat + 1}`,
    key: String(seat).repeat(32),
  });
  makeShared(world, world.players[0].id, bot(0));
  for (let seat = 1; seat < players; seat++) applyRoomCommand(world, { type: 'JOIN', player: seat, ...bot(seat) });
  for (const { id } of world.players.slice(1)) send(world, { type: 'CHOOSE_NECROMANCER', necromancer }, id);
}

async function openGame(match: Match): Promise<World> {
  const { mode, seed, difficulty, necromancer, map, rung, firstStage, resumeFrom } = match;
  if (resumeFrom) return openKeptGame(resumeFrom, match, firstStage);
  const setup = { ...readSetup({}), scenario: mode, seed, difficulty, necromancer, map, rung, week: firstStage };
  const world = openScenario(setup);
  inviteFriends(world, match);
  return world;
}

/** Yields each stage's result as it is played, until the hut falls or the last is over. */
export async function* play(match: Match): AsyncIterable<StageResult> {
  const { bot, seed, firstStage, lastStage, keepIn } = match;
  const world = await openGame(match);
  const loop = new GameLoop(world);
  const friends = world.players.slice(1).map(({ id }) => playerApi(new GameLoop(world, new LocalTurns(), id)));
  const [gauge, pacing] = [new Gauge(loop), new PacingGauge(world, loop.log)];
  const counted = (api: PlayerApi): PlayerApi => ({
    ...api,
    send(command) {
      const verdict = api.send(command);
      pacing.countCoins();
      return verdict;
    },
  });
  const party: Bot = (host) => {
    pacing.countCoins();
    for (const each of [host, ...friends]) BOTS[bot](counted(each));
  };
  const playUntil = (isDone: () => boolean): void => {
    while (world.game.outcome === 'playing' && !isDone()) {
      playBot(loop, party, READING_TICKS);
      gauge.read();
    }
  };

  for (let stage = firstStage; stage <= lastStage && world.game.outcome === 'playing'; stage++) {
    playUntil(() => isFightDue(world));
    if (keepIn && world.game.outcome === 'playing') await keepGame(keepIn, match, stage, world);
    const fury = furyOf(world);
    playUntil(() => Boolean(world.endless) || world.moon.phase === 'raging' || isOver(world, stage));
    pacing.beginFight();
    playUntil(() => isOver(world, stage));
    const hud = playerApi(loop).hud();
    const { darkCoins: coins, rottenWood: wood, stone, iron } = hud.inventory;
    const [survived, level, zombies] = [hud.outcome === 'playing', hud.player.level, hud.zombies.active];
    yield {
      bot,
      seed,
      stage,
      survived,
      fury,
      level,
      zombies,
      coins,
      wood,
      stone,
      iron,
      ...gauge.take(),
      ...pacing.take(),
    };
  }
}
