// The blood moon, fought from inside the keep, and the scraps of the other days.
import { DAYS_PER_WEEK, DUSK_HOUR } from '../../content/calendar.ts';
import { SHOTS } from '../../content/shots.ts';
import { CORPSE_BURST, SPELLS } from '../../content/spells.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { WALNUT } from '../../content/wildlife.ts';
import { along, clamp, distance, nearestTo, wayBetween, type Point } from '../../core/maths.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { Sighting } from '../../protocol/sighting.ts';
import { closeOnBoss, postForAssault, strikeBoss } from '../bosses.ts';
import { every, type PlayerApi } from '../bot.ts';
import { dodge } from '../dodging.ts';
import { ownFoes, runsFarm } from '../party.ts';
import { bestPlace, countNear, hutDoor } from '../places.ts';
import { pursueSpecialist, stampOutKeg, strikeSpecialist } from '../specialists.ts';
import { castLearnedSpells } from '../spells.ts';
import { siteOnMap } from './building.ts';
import { GATES, KEEP_TILES } from './plan.ts';

/** Hours before the moon at which it goes home. */
const WARNING_HOURS = 1.5;
/** In tiles: how far from the hut's middle it stays, how far it watches, and how near a stray must be to be fought. */
const [LEASH, WATCH, SCRAP] = [KEEP_TILES, 16, 8];
/** It weighs at most so many enemies, however many there are. */
const MOST_WEIGHED = 60;

export function isMoonNear({ calendar: { day, hour } }: WorldHud): boolean {
  return day === DAYS_PER_WEEK && hour >= DUSK_HOUR - WARNING_HOURS && hour < DUSK_HOUR;
}

function goHome(api: PlayerApi, { hut }: WorldHud): void {
  api.send({ type: 'WALK_TO', ...hutDoor(hut) });
}

/** Goes home before the moon, and has stone put in the gates so that its zombies stay behind the wall. */
export function standTo(api: PlayerApi, hud: WorldHud): void {
  if (distance(hud.player, hud.hut) > LEASH - 1) return goHome(api, hud);
  if (hud.calendar.hour < DUSK_HOUR - 0.2 || !runsFarm(hud)) return;
  for (const { id, x, y } of api.buildings('gate')) {
    if (api.hud().inventory.stone < BUILDINGS.stone_wall.cost.stone!) return;
    api.send({ type: 'REMOVE_BUILDING', buildingId: id });
    api.send({ type: 'PLACE_BUILDING', buildingType: 'stone_wall', x, y });
  }
}

/** Takes the stone out of the gateways again, and the plan puts the gates back. */
export function standDown(api: PlayerApi, hud: WorldHud): void {
  const gateways = GATES.map((site) => siteOnMap(hud, site));
  for (const wall of api.buildings('stone_wall')) {
    if (gateways.some(({ x, y }) => x === wall.x && y === wall.y))
      api.send({ type: 'REMOVE_BUILDING', buildingId: wall.id });
  }
}

/** Bursts the bodies that most enemies stand among, and raises those that lie thickest. */
function cast(api: PlayerApi, { cooldowns, spells }: WorldHud, { enemies, bodies }: Sighting): void {
  const few = Math.min(3, enemies.length);
  if (cooldowns.corpse_burst === 0) {
    const blasts = bodies.map((body) => ({ ...body, hits: countNear(body, enemies, CORPSE_BURST.blastRadius) }));
    const hitsFrom = (at: Point): number =>
      blasts.reduce((sum, blast) => sum + (distance(at, blast) <= SPELLS.corpse_burst.radius ? blast.hits : 0), 0);
    const at = bestPlace(bodies, few, hitsFrom);
    if (at && api.send({ type: 'CAST', spell: 'corpse_burst', ...at }).ok) return;
  }
  if (cooldowns.raise === 0 && spells.carried.includes('raise')) {
    const at = bestPlace(bodies, few, (body) => countNear(body, bodies, SPELLS.raise.radius));
    if (at) api.send({ type: 'CAST', spell: 'raise', ...at });
  }
  if (cooldowns.rally === 0 && enemies.length > 4) api.send({ type: 'CAST', spell: 'rally' });
}

/** Strikes where they stand thickest, and says whether any was in reach. */
function fight(api: PlayerApi, hud: WorldHud): boolean {
  const { player, weapons } = hud;
  const seen = api.scout(player, SPELLS.corpse_burst.range, MOST_WEIGHED);
  if (seen.enemies.length === 0) return false;
  castLearnedSpells(api, hud, seen.enemies);
  cast(api, hud, seen);
  if (player.hp < player.maxHp / 2 - WALNUT.heals) api.send({ type: 'EAT' });

  const weapon = weapons.owned.staff ? 'staff' : 'spear';
  if (weapon !== weapons.wielded) api.send({ type: 'WIELD', weapon });
  const inReach = seen.enemies.filter((enemy) => distance(enemy, player) <= WEAPONS[weapon].reach);
  const mark = bestPlace(inReach, 1, (enemy) => countNear(enemy, seen.enemies, SHOTS.orb.splash!));
  if (mark) api.send({ type: 'ATTACK', x: mark.x, y: mark.y });
  return mark !== undefined;
}

/** Fights whatever calls for it, and says whether that keeps it busy. */
export function defend(api: PlayerApi, hud: WorldHud): boolean {
  const { player, hut, moon, enemies } = hud;
  const isRaging = moon.phase === 'raging';
  if (!isRaging && Object.keys(enemies).length === 0) return false;
  stampOutKeg(api, hud);
  if (dodge(api, hud)) return true;
  strikeBoss(api, hud);
  strikeSpecialist(api, hud);
  const isInReach = fight(api, hud);
  if (isRaging && every(api, 2) && runsFarm(hud)) api.send({ type: 'REPAIR' });
  if (closeOnBoss(api, hud) || pursueSpecialist(api, hud)) return true;
  if (!isRaging) {
    const stray = nearestTo(player, api.scout(player, SCRAP, MOST_WEIGHED).enemies);
    if (stray && !isInReach) api.send({ type: 'ATTACK', ...stray });
    return stray !== undefined;
  }

  const foremost = nearestTo(hut, ownFoes(hud, api.scout(hut, WATCH, MOST_WEIGHED).enemies));
  if (!foremost) api.send({ type: 'WALK_TO', ...(postForAssault(hud, LEASH) ?? hutDoor(hut)) });
  else if (!isInReach || distance(foremost, player) > WEAPONS[hud.weapons.wielded].reach) {
    const { x, y } = along(foremost, wayBetween(foremost, hut), 2);
    api.send({
      type: 'WALK_TO',
      x: clamp(x, hut.x - LEASH, hut.x + LEASH),
      y: clamp(y, hut.y - LEASH, hut.y + LEASH),
    });
  }
  return true;
}
