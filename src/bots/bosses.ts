// How the expert answers a boss: its acolytes first, then the boss, from as far off as its weapon allows.
import { BOSSES } from '../content/bosses.ts';
import { WEAPONS } from '../content/weapons.ts';
import { along, distance, nearestTo, wayBetween, type Point } from '../core/maths.ts';
import type { WorldHud } from '../protocol/hud.ts';
import { sendAny, type PlayerApi } from './bot.ts';
import { isSafeWay } from './dodging.ts';
import { ownFoes } from './party.ts';
import { hutDoor } from './places.ts';

/** Tiles from the hut within which it goes for a boss, and by which it stands inside its weapon's reach. */
const TILES = { engaged: 13.5, spare: 0.6 };
/** Below this share of its health it goes home to heal, unless there is a channel to break. */
const WOUNDED = 0.35;

interface Mark extends Point {
  /** How near the player must be to hit it. */
  reach: number;
}

function markOf({ bosses, hut, player, weapons }: WorldHud): Mark | undefined {
  const near = bosses.filter((boss) => distance(boss, hut) <= TILES.engaged);
  const chanting = near.find(({ move }) => move?.blows);
  const boss = chanting ?? nearestTo(hut, near);
  if (!boss) return undefined;
  const { reach } = WEAPONS[weapons.wielded];
  const acolyte = chanting ? undefined : nearestTo(player, boss.acolytes);
  return acolyte ? { ...acolyte, reach } : { x: boss.x, y: boss.y, reach: reach + BOSSES[boss.kind].bulk };
}

/** Strikes a boss or its acolyte, if one is in reach. It comes before any other blow. */
export function strikeBoss(api: PlayerApi, hud: WorldHud): void {
  const mark = markOf(hud);
  if (mark && distance(mark, hud.player) <= mark.reach) api.send({ type: 'ATTACK', x: mark.x, y: mark.y });
}

/** Walks to where it can strike a boss, by ground that is safe. Says whether there is one to see to. */
export function closeOnBoss(api: PlayerApi, hud: WorldHud): boolean {
  const { player, hut, bosses } = hud;
  const mark = markOf(hud);
  if (!mark) return false;
  const retreats = player.hp < player.maxHp * WOUNDED && !bosses.some(({ move }) => move?.blows);
  if (!retreats && distance(mark, player) <= mark.reach - TILES.spare / 2) return true;
  // The hut's side of the mark is the one that is behind the walls.
  const tiles = Math.min(mark.reach - TILES.spare, Math.max(2, distance(mark, hut) - 2.5));
  const stands = [hut, player].map((side) => along(mark, wayBetween(mark, side), tiles));
  const places = (retreats ? [hutDoor(hut)] : stands).filter((place) => isSafeWay(hud, place));
  sendAny(
    api,
    places.map(({ x, y }) => ({ type: 'WALK_TO', x, y })),
  );
  return true;
}

/** Where to wait for the assault that has been announced: so many tiles out from the hut, on its side. */
export function postForAssault(hud: WorldHud, tiles: number): Point | undefined {
  const assault = ownFoes(hud, hud.assaults).at(-1);
  return assault && along(hud.hut, wayBetween(hud.hut, assault), tiles);
}
