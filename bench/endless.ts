// Times Endless Night's tick at 100,000 enemies, beside `horde`'s at the same count.
import { writeFile } from 'node:fs/promises';
import type { Bot } from '../src/bots/bot.ts';
import { BOTS } from '../src/bots/index.ts';
import { readFlags } from '../src/cli/flags.ts';
import { seconds } from '../src/core/time.ts';
import { alone } from '../src/engine/simulation.ts';
import { GameLoop } from '../src/loop/game-loop.ts';
import { writeSave } from '../src/save/save.ts';
import { openScenario } from '../src/scenarios/index.ts';
import { enemiesAlive } from '../src/sim/mechanics/units.ts';
import type { World } from '../src/sim/state/world.ts';
import { FrameBuilder } from '../src/view/frame-builder.ts';
import { botAtPlay, nightAt } from './night.ts';
import { percentile } from './suite/statistics.ts';
import { horde, SIEGE } from './suite/trials.ts';

const USAGE = `The expert bot plays Endless Night to 100,000 enemies. From there its ticks are timed beside horde's.

  --save FILE   write the night as it stands at 100,000, for the game to import`;

const ENEMIES = 100_000;
/** The two worlds take turns of so many ticks, and so meet the same machine. */
const TURN = seconds(10);
const TURNS = 6;

/** Steps a world with the bot at play. Each call answers with the milliseconds that its tick took, `present` included. */
function tickerOf(world: World, bot: Bot = BOTS.idle): () => number {
  const loop = new GameLoop(world);
  const act = botAtPlay(loop, bot);
  const frames = new FrameBuilder(world, loop.viewer);
  return () => {
    act();
    const start = performance.now();
    loop.tick();
    frames.publish(alone, 0, 0);
    return performance.now() - start;
  };
}

function medianMs(tick: () => number, ticks: number): number {
  return Number(percentile(Array.from({ length: ticks }, tick), 50).toPrecision(3));
}

const { save } = readFlags(USAGE, { save: { type: 'string' } });
console.error('Playing to 100,000 enemies, which takes a minute or two…');
const night = nightAt(ENEMIES);
const tickNight = tickerOf(night, BOTS.expert);
if (save !== undefined) await writeFile(save, (await writeSave(night)).bytes);

const rows = Array.from({ length: TURNS }, () => {
  const [minute, enemies] = [night.tick / seconds(60), enemiesAlive(night)];
  const nightMs = medianMs(tickNight, TURN);
  const fewest = Math.min(enemies, enemiesAlive(night));
  const tickHorde = tickerOf(openScenario(horde(fewest).setup));
  medianMs(tickHorde, SIEGE.from);
  const hordeMs = medianMs(tickHorde, TURN);
  return {
    minute: Number(minute.toFixed(1)),
    enemies: fewest,
    'endless, ms': nightMs,
    'horde, ms': hordeMs,
    ratio: Number((nightMs / hordeMs).toFixed(2)),
  };
});
console.table(rows);
