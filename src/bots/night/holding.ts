// How the expert fights: from behind the wall, on the side that is hardest pressed.
import { SPELLS } from '../../content/spells.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { distance, nearestTo, type Point } from '../../core/maths.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { closeOnBoss, strikeBoss } from '../bosses.ts';
import type { PlayerApi } from '../bot.ts';
import { ownFoes } from '../party.ts';
import { bestPlace, countNear, hutDoor } from '../places.ts';
import { pursueSpecialist, strikeSpecialist } from '../specialists.ts';
import { castLearnedSpells } from '../spells.ts';

/** Tiles from the hut: how far it watches, where it stands to fight, and within which an enemy has broken in. */
const TILES = { watched: 20, post: 7, inside: 8 };
const SAMPLE = 40;
/** Below this share of its health it fights from the hut's door, where it heals. */
const WOUNDED = 0.5;

/** Of some places, the one with the most enemies about it. */
function busiest(places: Point[], enemies: Point[], tiles: number): Point | undefined {
  return bestPlace(places, 1, (place) => countNear(place, enemies, tiles));
}

/** The end of the road that leads from the hut toward a point. */
function postFacing(hut: Point, { x, y }: Point): Point {
  return Math.abs(x - hut.x) > Math.abs(y - hut.y)
    ? { x: hut.x + Math.sign(x - hut.x) * TILES.post, y: hut.y }
    : { x: hut.x, y: hut.y + Math.sign(y - hut.y) * TILES.post };
}

/** Strikes and casts at what is in reach. */
function strike(api: PlayerApi, hud: WorldHud): void {
  const { player, cooldowns, weapons } = hud;
  const { enemies, bodies } = api.scout(player, SPELLS.corpse_burst.range, SAMPLE);
  if (enemies.length === 0) return;
  castLearnedSpells(api, hud, enemies);
  const heap = busiest(bodies, enemies, SPELLS.corpse_burst.radius);
  if (heap) api.send({ type: 'CAST', spell: cooldowns.corpse_burst === 0 ? 'corpse_burst' : 'raise', ...heap });
  api.send({ type: 'CAST', spell: 'rally' });

  const near = enemies.filter((enemy) => distance(enemy, player) <= WEAPONS.staff.reach);
  const weapon = near.length > 0 ? 'staff' : 'bow';
  if (weapons.wielded !== weapon) api.send({ type: 'WIELD', weapon });
  const target = busiest(near, enemies, 2) ?? nearestTo(player, enemies)!;
  if (distance(target, player) <= WEAPONS[weapon].reach) api.send({ type: 'ATTACK', ...target });
}

/** Says whether there is a fight. */
export function holdWalls(api: PlayerApi, hud: WorldHud): boolean {
  const { hut, player } = hud;
  const { enemies } = api.scout(hut, TILES.watched, SAMPLE);
  if (enemies.length === 0) {
    if (distance(player, hut) > TILES.inside) api.send({ type: 'WALK_TO', ...hutDoor(hut) });
    return false;
  }
  strikeBoss(api, hud);
  strikeSpecialist(api, hud);
  const deepest = nearestTo(hut, enemies)!;
  const fallsBack = player.hp < player.maxHp * WOUNDED || distance(deepest, hut) < TILES.inside;
  const post = fallsBack ? hutDoor(hut) : postFacing(hut, nearestTo(hut, ownFoes(hud, enemies))!);
  strike(api, hud);
  if (!closeOnBoss(api, hud) && !pursueSpecialist(api, hud) && distance(player, post) > 1)
    api.send({ type: 'WALK_TO', ...post });
  return true;
}
