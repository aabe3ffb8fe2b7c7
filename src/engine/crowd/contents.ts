// Putting profiles, units and obstacles into a crowd, and reading the units back.
import type { Column } from '../../core/arena.ts';
import type { Area } from '../../core/maths.ts';
import { namesOf, tableOf } from '../../core/table.ts';
import { FLAGS } from '../kernels/layout.ts';
import type { Stats, Units } from './columns.ts';
import type { Crowd } from './crowd.ts';

export function setStats({ stats }: Crowd, profile: number, values: Record<keyof Stats, number>): void {
  for (const name of namesOf(stats)) stats[name][profile] = values[name];
}

/**
 * Adds a standing unit and returns its row, in which the caller fills any added columns. There must be room, and the
 * place must be inside the rim. Two units on the same spot, to 1/128 tile, never push each other apart.
 */
export function insertUnit(
  crowd: Crowd,
  id: number,
  profile: number,
  flags: number,
  hp: number,
  x: number,
  y: number,
): number {
  const { units } = crowd;
  const row = crowd.count++;
  units.x[row] = x;
  units.y[row] = y;
  units.velocity[row * 2] = units.velocity[row * 2 + 1] = 0;
  for (let at = row * 4; at < row * 4 + 4; at++) units.state[at] = units.timers[at] = 0;
  units.state[row * 4 + FLAGS] = flags;
  units.hp[row] = hp;
  units.profile[row] = profile;
  units.id[row] = id;
  return row;
}

/** The rows in use of each column. */
export function unitsInUse({ units, count }: Crowd): Record<keyof Units, Column> {
  return tableOf(namesOf(units), (name) => units[name].subarray(0, (count * 4) / units[name].BYTES_PER_ELEMENT));
}

/** Sets which sides an area of tiles stops (0 clears it), and the HP by which a field prices a way through. */
export function setObstacle({ size, tiles }: Crowd, area: Area, stops: number, hp: number): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      tiles.blocks[y * size + x] = stops;
      tiles.strength[y * size + x] = Math.ceil(hp);
    }
  }
}
