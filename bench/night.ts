// Endless Night with a great horde on the map. The only honest way there is to play it, so the expert bot does.
import { BOT_TICKS, type Bot } from '../src/bots/bot.ts';
import { BOTS } from '../src/bots/index.ts';
import { playerApi } from '../src/loop/bot-player.ts';
import { GameLoop } from '../src/loop/game-loop.ts';
import { readSetup } from '../src/protocol/setup.ts';
import { openScenario } from '../src/scenarios/index.ts';
import { enemiesAlive } from '../src/sim/mechanics/units.ts';
import type { World } from '../src/sim/state/world.ts';

/** Each call lets the bot act if it is due to, and throws once the hut has fallen. */
export function botAtPlay(loop: GameLoop, bot: Bot): () => void {
  const { world } = loop;
  const api = playerApi(loop);
  return () => {
    if (world.tick % BOT_TICKS === 0) bot(api);
    if (world.game.outcome === 'lost')
      throw new Error(`The hut fell at tick ${world.tick}, before the night could be timed.`);
  };
}

/** The night so many ticks after it first has so many enemies. */
export function nightAt(enemies: number, ticksAfter = 0): World {
  const loop = new GameLoop(openScenario(readSetup({ scenario: 'endless' })));
  const act = botAtPlay(loop, BOTS.expert);
  const tick = (): void => {
    act();
    loop.tick();
  };
  while (enemiesAlive(loop.world) < enemies) tick();
  for (let left = ticksAfter; left > 0; left--) tick();
  return loop.world;
}
