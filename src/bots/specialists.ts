// How the expert answers the enemies that must not be left to the walls.
import type { BehaviourName } from '../content/behaviours.ts';
import { behaviourOf, ENEMIES } from '../content/creatures.ts';
import { WEAPONS } from '../content/weapons.ts';
import { WALNUT } from '../content/wildlife.ts';
import { along, distance, wayBetween, type Point } from '../core/maths.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { Specialist } from '../protocol/sighting.ts';
import { every, type PlayerApi } from './bot.ts';
import { isSafeWay } from './dodging.ts';
import { ownFoes } from './party.ts';
import { countNear } from './places.ts';

/** The higher goes first. A laden thief and a lit keg come before all of these. */
const URGENCY: Partial<Record<BehaviourName, number>> = {
  sapper: 6,
  tends: 5,
  drums: 4,
  lobs: 3,
  hunts: 2,
  flies: 1,
  steals: 1,
};
const MOST_URGENT = 10;
/** Tiles: how far from the hut it looks, and by which it stands inside its weapon's reach. */
const TILES = { watched: 22, spare: 0.8, company: 4 };
const MOST_SEEN = 40;
/** It goes out only with this share of its health, and to one with no more than so many about it. */
const SALLY = { health: 0.6, company: 5 };

function urgencyOf({ kind, doing }: Specialist): number {
  return doing ? MOST_URGENT : (URGENCY[ENEMIES[kind].behaviour ?? 'melee'] ?? 0);
}

function mostUrgent(specialists: Specialist[], from: Point): Specialist | undefined {
  const wanted = specialists.filter((each) => urgencyOf(each) > 0);
  return wanted.sort((a, b) => urgencyOf(b) - urgencyOf(a) || distance(a, from) - distance(b, from)).at(0);
}

/** Strikes the most urgent that is in reach, before any common enemy, and pelts a thief that is out of it. */
export function strikeSpecialist(api: PlayerApi, { player, weapons, inventory }: WorldHud): void {
  const { reach } = WEAPONS[weapons.wielded];
  const { specialists } = api.scout(player, Math.max(reach, WALNUT.range), MOST_SEEN);
  const mark = mostUrgent(
    specialists.filter((each) => distance(each, player) <= reach),
    player,
  );
  if (mark) api.send({ type: 'ATTACK', x: mark.x, y: mark.y });
  const thief = specialists.find((each) => each.doing === 'fleeing' && distance(each, player) > reach);
  if (!thief || inventory.walnuts === 0 || !every(api, 1)) return;
  const { x, y } = along(thief, wayBetween(player, thief), 1.5);
  api.send({ type: 'THROW_WALNUT', x, y, view: { left: 0, top: 0, right: 0, bottom: 0 } });
}

/** Strikes a keg that is burning in reach. It comes before stepping out of the keg's ring, which would lose the wall. */
export function stampOutKeg(api: PlayerApi, { player, weapons, dangers }: WorldHud): void {
  if (dangers.length === 0) return;
  const { specialists } = api.scout(player, WEAPONS[weapons.wielded].reach, MOST_SEEN);
  const keg = specialists.find(({ doing }) => doing === 'burning');
  if (keg) api.send({ type: 'ATTACK', x: keg.x, y: keg.y });
}

/** Goes after a laden thief, or out to one that bombards the walls, if that is safe. Says whether it is on its way. */
export function pursueSpecialist(api: PlayerApi, hud: WorldHud): boolean {
  const { player, hut, weapons } = hud;
  // An assault or a boss would catch it in the open.
  if (player.hp < player.maxHp * SALLY.health || hud.assaults.length + hud.bosses.length > 0) return false;
  const { specialists, enemies } = api.scout(hut, TILES.watched, MOST_SEEN);
  const isWorthIt = (each: Specialist): boolean =>
    (each.doing === 'fleeing' || behaviourOf(each.kind).tactic === 'bombard') &&
    countNear(each, enemies, TILES.company) <= SALLY.company;
  const quarry = mostUrgent(ownFoes(hud, specialists.filter(isWorthIt)), player);
  // The hut comes first.
  if (!quarry || (!quarry.doing && countNear(hut, enemies, 2 * TILES.company) > SALLY.company)) return false;
  const reach = WEAPONS[weapons.wielded].reach - TILES.spare;
  if (distance(quarry, player) <= reach) return true;
  const { x, y } = along(quarry, wayBetween(quarry, player), reach - TILES.spare);
  return isSafeWay(hud, { x, y }) && api.send({ type: 'WALK_TO', x, y }).ok;
}
