// Puts a save's units, shots, bodies and searches back, refusing any that would send a kernel off the map.
import { COMPANIONS, isEnemyKind, isZombieKind, type CreatureKind } from '../content/creatures.ts';
import { SHOT_KINDS } from '../content/shots.ts';
import { FLAGS, GONE, isSoundSearch, settleCrowd, SIDES } from '../engine/simulation.ts';
import { solveRoutes } from '../sim/mechanics/map/routes.ts';
import { addProfile, isHostile, profileFor } from '../sim/mechanics/units.ts';
import type { Origin } from '../sim/state/battle.ts';
import { BODY_TICKS, type Bodies } from '../sim/state/bodies.ts';
import { ENEMY, FRIEND } from '../sim/state/crowd.ts';
import { FIRST_SEAT, TOWER } from '../sim/state/shot-columns.ts';
import type { World } from '../sim/state/world.ts';
import { copyColumns, demand } from './demand.ts';
import type { Save } from './schema.ts';
import { fieldsOf } from './snapshot.ts';

/** The kinds that can come from each origin. */
const KINDS: Record<Origin, (kind: CreatureKind) => boolean> = {
  wave: isEnemyKind,
  stray: isEnemyKind,
  escort: isEnemyKind,
  wild: isEnemyKind,
  raised: (kind) => isEnemyKind(kind) || isZombieKind(kind),
  farm: isZombieKind,
  companion: (kind) => kind in COMPANIONS,
  player: (kind) => kind === 'necromancer',
};

export function restoreProfiles(world: World, profiles: Save['battle']['profiles']): void {
  profiles.forEach((profile, index) => {
    const { kind, origin, might, giant, variant, own } = profile;
    const fits = KINDS[origin](kind) && (origin === 'farm' || (origin === 'companion') === (own !== undefined));
    const place = own ? addProfile(world, profile) : profileFor(world, kind, origin, might, giant, variant);
    demand(fits && place === index, 'a creature has impossible stats');
  });
}

export function restoreUnits(world: World, save: Save['crowd']): void {
  const { crowd } = world;
  const { size, units } = crowd;
  const rows = save.units.id.length;
  copyColumns('units', save.units, units, (column) => (rows * 4) / column.BYTES_PER_ELEMENT);

  const gone: number[] = [];
  let lastTile = 0;
  for (let row = 0; row < rows; row++) {
    const [x, y, flags, profile] = [
      units.x[row],
      units.y[row],
      units.state[row * 4 + FLAGS],
      world.battle.profiles[units.profile[row]],
    ];
    demand(x >= 1 && y >= 1 && x < size - 1 && y < size - 1, 'a unit is off the map');
    demand((y | 0) * size + (x | 0) >= lastTile, 'the units are out of order');
    demand(profile && (flags & SIDES) === (isHostile(profile) ? ENEMY : FRIEND), 'a unit is on no side');
    demand(units.id[row] > 0 && units.id[row] < world.game.nextId, 'a unit has an impossible id');
    demand(flags & GONE || (units.hp[row] > 0 && units.hp[row] < Infinity), 'a unit has impossible health');
    lastTile = (y | 0) * size + (x | 0);
    if (flags & GONE) gone.push(row);
    else {
      profile.alive++;
      world.battle.heads[profile.origin]++;
    }
  }

  // Those killed since the last tick keep their rows until the next, so the sort must not see that they are gone.
  for (const row of gone) units.state[row * 4 + FLAGS] &= ~GONE;
  crowd.count = rows;
  settleCrowd(crowd);
  for (const row of gone) crowd.units.state[row * 4 + FLAGS] |= GONE;
}

export function restoreShots(
  { crowd: { shots, size }, battle: { profiles }, players }: World,
  { shots: { kinds, columns } }: Save['crowd'],
): void {
  const onMap = (from: number, step: number, ticks: number): boolean =>
    Math.abs(step) < 1 && [from, from + step * ticks].every((at) => at > 0.25 && at < size - 0.25);
  shots.count = columns.x.length;
  copyColumns('shots', columns, shots, () => shots.count);
  for (let row = 0; row < shots.count; row++) {
    const shooter = shots.shooter[row];
    const left = shots.flight[row] - shots.age[row];
    demand(
      left > 0 && onMap(shots.x[row], shots.dx[row], left) && onMap(shots.y[row], shots.dy[row], left),
      'a shot flies off the map',
    );
    demand(
      shots.kind[row] < kinds.length && (shooter === TOWER || profiles[shooter] || players[FIRST_SEAT - shooter]),
      'nobody fired a shot',
    );
    demand(shots.attack[row] >= 0 && shots.attack[row] < Infinity, 'a shot has an impossible strength');
    shots.kind[row] = SHOT_KINDS.indexOf(kinds[shots.kind[row]]);
  }
}

export function restoreBodies(
  { battle: { bodies, profiles }, crowd: { size }, tick }: World,
  { total, ...columns }: Bodies,
): void {
  bodies.total = total;
  copyColumns('bodies', columns, bodies, ({ length }) => length);
  bodies.rotsAt.forEach((rotsAt, row) => {
    const lies = bodies.x[row] >= 0 && bodies.y[row] >= 0 && bodies.x[row] < size && bodies.y[row] < size;
    demand(
      lies && (rotsAt <= tick || (rotsAt <= tick + BODY_TICKS && profiles[bodies.profile[row]])),
      'a body is impossible',
    );
  });
}

export function restoreSearches(world: World, { searches }: Save['crowd']): void {
  if (!searches) return solveRoutes(world);
  const fields = fieldsOf(world);
  const quarries = world.crowd.chased;
  copyColumns('searches', { quarries: searches.quarries }, { quarries }, ({ length }) => length);
  demand(
    quarries.every((at) => at >= 0 && at < world.crowd.size) && searches.fields.length === fields.length,
    'a search is missing',
  );
  fields.forEach((field, index) => {
    copyColumns('searches', searches.fields[index], field, ({ length }) => length);
    demand(isSoundSearch(field, world.crowd.size), 'a search could never end');
  });
}
