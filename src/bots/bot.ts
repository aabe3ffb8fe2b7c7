import type { Point } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import type { CommandInput, Verdict } from '../protocol/commands.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { Sighting } from '../protocol/sighting.ts';
import type { Simulation } from '../protocol/simulation.ts';
import type { Style } from './expert/styles.ts';

/** All that a bot has: a player's commands and a player's queries. */
export interface PlayerApi extends Pick<
  Simulation,
  'check' | 'units' | 'buildings' | 'nodes' | 'inspect' | 'roster' | 'ledger'
> {
  send(command: unknown): Verdict;
  hud(): WorldHud;
  tick(): number;
  /** Whether no blood moon rages and no enemy is after the hut. */
  isCalm(): boolean;
  /** Whether the player could walk up to a tile, as anyone can tell by looking. */
  canReach(tile: Point): boolean;
  /** At most `most` of the enemies within `radius` tiles of a point, and as many of the bodies. */
  scout(at: Point, radius: number, most: number): Sighting;
  /** The build that the expert keeps to, if any. */
  style?: Style;
}

/** Takes one look at the game, and gives any commands. */
export type Bot = (api: PlayerApi) => void;

/** A bot looks this often. */
export const BOT_TICKS = 12;
/** While all is calm it attends only this often. */
const CALM_TICKS = 6 * BOT_TICKS;

export function isAttending(api: PlayerApi): boolean {
  return api.tick() % CALM_TICKS < BOT_TICKS || !api.isCalm();
}

/** Whether this look is the first in a stretch of so many seconds. It lets a bot keep a rhythm with no memory. */
export function every(api: PlayerApi, period: number): boolean {
  return api.tick() % seconds(period) < (api.isCalm() ? CALM_TICKS : BOT_TICKS);
}

/** Sends the first of some commands that is not refused, and says whether there was one. */
export function sendAny(api: PlayerApi, commands: Iterable<CommandInput>): boolean {
  for (const command of commands) if (api.send(command).ok) return true;
  return false;
}
