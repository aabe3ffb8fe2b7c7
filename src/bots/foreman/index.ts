// The expert, with its chores left to workers and standing orders. The hasty one also calls each moon early.
import { NODES } from '../../content/nodes.ts';
import { contains, distance } from '../../core/maths.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { StandingOrders } from '../../protocol/labour.ts';
import type { NodeReport } from '../../protocol/reports.ts';
import { every, type PlayerApi } from '../bot.ts';
import { expert } from '../expert/index.ts';
import { KEEP_TILES } from '../expert/plan.ts';
import { refusing } from '../handicaps.ts';
import { runsFarm } from '../party.ts';
import { hutDoor } from '../places.ts';
import { giveOrders, orderPlots, staff } from './staffing.ts';

/** Seconds between its looks at the workers. */
const ROUND_SECONDS = 10;
/** The hasty one calls each moon from this time of the week. */
const CALLS_AT = { day: 2, hour: 15 };

const PLOT_CHORES = new Set<CommandInput['type']>(['PLANT_SEED', 'WATER_PLOT', 'FERTILIZE_PLOT', 'HARVEST_PLOT']);

function isPlotChore(command: CommandInput): boolean {
  return PLOT_CHORES.has(command.type) || (command.type === 'BUY' && command.item.endsWith('Seed'));
}

/** What no worker touches, what may stand in a building's way, and what the plan is waiting for. */
function isOwnErrand({ labour, land }: WorldHud, { type, x, y }: NodeReport): boolean {
  const { stays, yields } = NODES[type];
  return stays === true || labour.orders.gather in yields || land.some((parcel) => contains(parcel, x, y));
}

/** The game as the expert is to see it, less the work that others are doing. */
function delegating(api: PlayerApi, hud: WorldHud): PlayerApi {
  const { tend, work } = hud.labour.crews;
  return {
    ...refusing(api, (command) => tend > 0 && isPlotChore(command)),
    nodes: (type) => api.nodes(type).filter((node) => work === 0 || isOwnErrand(hud, node)),
  };
}

function manage(api: PlayerApi, hud: WorldHud, restDays: StandingOrders['restDays']): void {
  expert(delegating(api, hud), hud);
  if (!every(api, ROUND_SECONDS) || !runsFarm(hud) || hud.moon.phase === 'raging') return;
  const now = api.hud();
  staff(api, now);
  giveOrders(api, now, restDays);
  orderPlots(api, now);
}

export function foreman(api: PlayerApi, hud: WorldHud): void {
  manage(api, hud, 1);
}

/** It walks home first, since the moon leaves little time for that. */
export function hasty(api: PlayerApi, hud: WorldHud): void {
  const { calendar, moonCall, player, hut } = hud;
  const isDue = calendar.day > CALLS_AT.day || (calendar.day === CALLS_AT.day && calendar.hour >= CALLS_AT.hour);
  if (!isDue || !moonCall || !api.isCalm()) return manage(api, hud, 0);
  const isHome = distance(player, hut) < 2 * KEEP_TILES;
  if (isHome || !api.send({ type: 'WALK_TO', ...hutDoor(hut) }).ok) api.send({ type: 'CALL_MOON' });
}
