import { BOT_TICKS, type Bot, type PlayerApi } from '../bots/bot.ts';
import { hudOf } from '../queries/hud/hud.ts';
import { inspect } from '../queries/inspection.ts';
import { ledgerOf } from '../queries/ledger.ts';
import { listBuildings, listNodes, listUnits } from '../queries/reports.ts';
import { roster } from '../queries/roster.ts';
import { scout } from '../queries/scouting.ts';
import { hasWay } from '../sim/mechanics/map/rooms.ts';
import { demandPlayer } from '../sim/mechanics/players/body.ts';
import { enemiesAlive } from '../sim/mechanics/units.ts';
import { GameLoop } from './game-loop.ts';

/** The viewer's commands and queries. A bot cannot wait, so for a verdict that comes later it is told the likely one. */
export function playerApi(loop: GameLoop): PlayerApi {
  const { world } = loop;
  return {
    send(command) {
      const verdict = loop.send(command);
      return verdict instanceof Promise ? loop.check(command) : verdict;
    },
    check: (command) => loop.check(command),
    hud: () => hudOf(world, loop.viewer),
    tick: () => world.tick,
    isCalm: () => world.moon.phase !== 'raging' && enemiesAlive(world) === 0,
    canReach: ({ x, y }) => hasWay(world, demandPlayer(world, loop.viewer), { x: x + 0.5, y: y + 0.5 }),
    units: (kind) => listUnits(world, kind),
    buildings: (type) => listBuildings(world, type),
    nodes: (type) => listNodes(world, type),
    roster: (query) => roster(world, query),
    scout: (at, radius, most) => scout(world, at, radius, most),
    ledger: () => ledgerOf(world),
    inspect: (id) => inspect(world, id),
  };
}

/** Runs up to so many ticks, with a bot as the viewer. */
export function playBot(loop: GameLoop, bot: Bot, ticks: number): void {
  const api = playerApi(loop);
  loop.run(ticks, () => {
    if (loop.world.tick % BOT_TICKS === 0) bot(api);
    loop.tick();
  });
}
