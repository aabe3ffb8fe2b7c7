// A look at one part of the field, whose answer stays short however large the horde is.
import type { EnemyKind } from '../content/creatures.ts';
import { DEBUTS } from '../content/debuts.ts';
import type { Point } from '../core/maths.ts';
import { unitsWithin } from '../engine/simulation.ts';
import type { Sighting, Specialist } from '../protocol/sighting.ts';
import { profileAt } from '../sim/mechanics/units.ts';
import { bodiesWithin } from '../sim/state/bodies.ts';
import { ENEMY_OR_FLYER } from '../sim/state/crowd.ts';
import type { World } from '../sim/state/world.ts';

/** At most `most` rows, spread evenly through the list. */
function sample(rows: number[], most: number): number[] {
  const length = Math.min(most, rows.length);
  return Array.from({ length }, (_, index) => rows[Math.floor((index * rows.length) / length)]);
}

function pointsOf(rows: number[], { x, y }: Record<'x' | 'y', Float32Array>): Point[] {
  return rows.map((row) => ({ x: x[row], y: y[row] }));
}

function specialistAt(world: World, row: number): Specialist {
  const { x, y, id } = world.crowd.units;
  const { litKegs, thieves } = world.battle.habits;
  const isIn = (list: { id: number }[]): boolean => list.some((each) => each.id === id[row]);
  const doing = isIn(litKegs) ? 'burning' : isIn(thieves) ? 'fleeing' : undefined;
  return { x: x[row], y: y[row], kind: profileAt(world, row).kind as EnemyKind, doing };
}

export function scout(world: World, { x, y }: Point, radius: number, most: number): Sighting {
  const { crowd, tick } = world;
  const { bodies } = world.battle;
  const enemies = unitsWithin(crowd, ENEMY_OR_FLYER, x, y, radius);
  const specialists = enemies.filter((row) => profileAt(world, row).kind in DEBUTS);
  return {
    count: enemies.length,
    enemies: pointsOf(sample(enemies, most), crowd.units),
    specialists: sample(specialists, most).map((row) => specialistAt(world, row)),
    bodies: pointsOf(sample(bodiesWithin(bodies, tick, x, y, radius), most), bodies),
  };
}
