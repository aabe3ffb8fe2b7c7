// How bots share a farm without a word: one runs it, and each has its own share of what there is to do outside.
import { distance, nearestTo, type Point } from '../core/maths.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { PlayerApi } from './bot.ts';

/** It goes to lift a friend within this many tiles. */
const RESCUE_TILES = 10;

/** The ids of the bot and of the friends who are playing, by seat. */
function crewOf({ party, player }: WorldHud): number[] {
  const crew = party?.members.filter(({ id, present, idle }) => id === player.id || (present && !idle));
  return crew?.map(({ id }) => id) ?? [player.id];
}

/** The first of the crew builds, farms, trades and keeps the army. The rest gather and fight, and spend nothing. */
export function runsFarm(hud: WorldHud): boolean {
  return crewOf(hud)[0] === hud.player.id;
}

/** The things that fall to this bot, by a whole number that each has. No two bots get the same one. */
export function ownShare<Thing>(hud: WorldHud, things: Thing[], numberOf: (thing: Thing) => number): Thing[] {
  const crew = crewOf(hud);
  return things.filter((thing) => crew[numberOf(thing) % crew.length] === hud.player.id);
}

/** The enemies on this bot's sides of the hut, or all of them while its own sides are quiet. */
export function ownFoes<Foe extends Point>(hud: WorldHud, enemies: Foe[]): Foe[] {
  const sideOf = ({ x, y }: Point): number => {
    const [across, down] = [x - hud.hut.x, y - hud.hut.y];
    return Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : down > 0 ? 1 : 3;
  };
  const own = ownShare(hud, enemies, sideOf);
  return own.length > 0 ? own : enemies;
}

/** Whether cards are on offer that it has yet to choose from. */
export function owesChoice({ boons, party, player }: WorldHud): boolean {
  return boons.offered.length > 0 && !party?.votes.some((vote) => vote.player === player.id);
}

/** Goes to a fallen friend if nobody is nearer, and stays until they are up. Says whether that keeps it busy. */
export function liftFriend(api: PlayerApi, { party, player }: WorldHud): boolean {
  const members = party?.members ?? [];
  const standing = members.filter(({ present, asleep, downSeconds }) => present && !asleep && downSeconds === 0);
  const helpers = standing.filter(({ id, idle }) => id === player.id || !idle);
  const fallen = members.find(
    (friend) =>
      friend.downSeconds > 0 &&
      distance(friend, player) <= RESCUE_TILES &&
      nearestTo(friend, helpers)?.id === player.id,
  );
  if (!fallen) return false;
  api.send({ type: 'LIFT', friendId: fallen.id });
  return true;
}
