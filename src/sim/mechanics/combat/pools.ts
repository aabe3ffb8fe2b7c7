// Acid and burning pitch, which lie on the ground and hurt whatever enemy stands in them, through armour and shields.
import { POOL_PULSE_SECONDS } from '../../../content/shots.ts';
import { byId } from '../../../core/ids.ts';
import { seconds } from '../../../core/time.ts';
import { MOST_POOLS, type Pool } from '../../state/battle.ts';
import { bodiesWithin, useBody } from '../../state/bodies.ts';
import { ENEMY } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';
import { enemiesWithin } from './bulk.ts';
import { hurtUnit } from './damage.ts';

/** With too many on the ground, the oldest pitch goes out. */
export function spillPool({ battle: { pools } }: World, pool: Pool): void {
  if (pools.length === MOST_POOLS)
    pools.splice(
      Math.max(
        0,
        pools.findIndex(({ kind }) => kind === 'pitch'),
      ),
      1,
    );
  pools.push(pool);
}

export function seethePools(world: World): void {
  const { battle, tick } = world;
  if (battle.pools.length === 0) return;
  for (const { kind, x, y, radius, damage, until, by } of battle.pools) {
    if ((until - tick) % seconds(POOL_PULSE_SECONDS) !== 0) continue;
    const caster = by === undefined ? undefined : byId(world.players, by);
    for (const row of enemiesWithin(world, ENEMY, x, y, radius)) hurtUnit(world, row, damage, caster);
    if (kind === 'acid')
      for (const body of bodiesWithin(battle.bodies, tick, x, y, radius)) useBody(battle.bodies, body);
  }
  battle.pools = battle.pools.filter(({ until }) => until > tick);
}
