import { SPELL_NAMES } from '../content/spells.ts';
import { WEAPONS } from '../content/weapons.ts';
import { distance } from '../core/maths.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { Seat } from './bot.ts';

/** It goes for enemies within this many tiles of the hut or of itself. */
const GUARDS = { hut: 12, self: 5 };
/** It casts at a knot of this many, within this many tiles of each other. */
const KNOT = { enemies: 3, tiles: 3 };

/** Fights what is near, and otherwise waits at the hut while a wave is about. Says whether that has kept it busy. */
export function fight(seat: Seat, { player, hut, moon, enemies: alive }: WorldHud): boolean {
  if (Object.keys(alive).length === 0) return false;
  const enemies = seat
    .units()
    .filter(
      (unit) => unit.side === 'enemy' && (distance(unit, hut) < GUARDS.hut || distance(unit, player) < GUARDS.self),
    );
  if (enemies.length === 0) {
    if (moon.phase === 'raging') seat.send({ type: 'WALK_TO', x: hut.x, y: hut.y + 2 });
    return moon.phase === 'raging';
  }
  const [nearest] = enemies.toSorted((a, b) => distance(a, player) - distance(b, player));
  const [deepest] = enemies.toSorted((a, b) => distance(a, hut) - distance(b, hut));
  const { x, y } =
    distance(nearest, player) <= WEAPONS.spear.reach || distance(deepest, hut) >= GUARDS.hut ? nearest : deepest;
  seat.send({ type: 'ATTACK', x, y });
  if (enemies.filter((enemy) => distance(enemy, nearest) < KNOT.tiles).length >= KNOT.enemies) {
    for (const spell of SPELL_NAMES) seat.send({ type: 'CAST', spell, x: nearest.x, y: nearest.y });
  }
  return true;
}
