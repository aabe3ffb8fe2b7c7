import type { Killer } from '../../state/battle.ts';
import { ENEMY } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { World } from '../../state/world.ts';
import { enemiesWithin } from './bulk.ts';
import { dealBlow } from './damage.ts';

/** Hits every enemy within a radius: those on the ground, unless it is given a wider `side`. */
export function blast(
  world: World,
  x: number,
  y: number,
  radius: number,
  attack: number,
  by?: Killer,
  side = ENEMY,
): void {
  for (const row of enemiesWithin(world, side, x, y, radius)) dealBlow(world, row, attack, by);
}

export function explodeFuses(world: World): void {
  if (world.battle.fuses.length === 0) return;
  const due = world.battle.fuses.filter(({ at }) => at <= world.tick);
  world.battle.fuses = world.battle.fuses.filter(({ at }) => at > world.tick);
  for (const { x, y, radius, attack, look } of due) {
    addEffect(world, look, x, y, radius);
    blast(world, x, y, radius, attack);
  }
}
