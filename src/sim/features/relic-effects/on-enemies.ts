// What relics do to the horde.
import { MOST_RAISED } from '../../../content/relic-rules.ts';
import { byId } from '../../../core/ids.ts';
import { lengthOf } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { slow } from '../../../engine/simulation.ts';
import { blast as blastAround } from '../../mechanics/combat/blasts.ts';
import { enemiesWithin } from '../../mechanics/combat/bulk.ts';
import { dealBlow } from '../../mechanics/combat/damage.ts';
import { spillPool } from '../../mechanics/combat/pools.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { bestRows } from '../../mechanics/combat/targets.ts';
import { attackOfPlayer } from '../../mechanics/players/abilities.ts';
import { leaderOf } from '../../mechanics/run.ts';
import { ENEMY, ENEMY_OR_FLYER } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { Cue } from '../../state/relics.ts';
import type { World } from '../../state/world.ts';
import type { Effect } from './effect.ts';

/** That of the player who set a relic off, who is credited with what it slays, or else the host's. */
function attackOf(world: World, { subject }: Cue): number {
  return attackOfPlayer(world, byId(world.players, subject) ?? leaderOf(world));
}

export const blast: Effect<'blast'> = (world, cue, { tiles, power }) => {
  addEffect(world, tiles > 2 ? 'boom' : 'pop', cue.x, cue.y, tiles);
  blastAround(world, cue.x, cue.y, tiles, attackOf(world, cue) * power, byId(world.players, cue.subject));
  return true;
};

export const burn: Effect<'burn'> = (world, cue, row) => {
  const [damage, until] = [attackOf(world, cue) * row.power, world.tick + seconds(row.seconds)];
  const by = byId(world.players, cue.subject)?.id;
  spillPool(world, { kind: 'pitch', x: cue.x, y: cue.y, radius: row.tiles, damage, until, by });
  return true;
};

export const chill: Effect<'chill'> = (world, { x, y }, row) => {
  const victims = enemiesWithin(world, ENEMY, x, y, row.tiles);
  for (const victim of victims) slow(world.crowd.units, victim, seconds(row.seconds));
  addEffect(world, 'rime', x, y);
  return victims.length > 0;
};

export const lightning: Effect<'lightning'> = (world, cue, { tiles, power, targets }) => {
  const { x, y } = world.crowd.units;
  const near = enemiesWithin(world, ENEMY_OR_FLYER, cue.x, cue.y, tiles);
  for (const row of bestRows(near, targets, (each) => -lengthOf(x[each] - cue.x, y[each] - cue.y))) {
    addEffect(world, 'arc', cue.x, cue.y, x[row] - cue.x, y[row] - cue.y);
    dealBlow(world, row, attackOf(world, cue) * power, byId(world.players, cue.subject));
  }
  return near.length > 0;
};

export const mark: Effect<'mark'> = (world, cue, row) => {
  const { id, x, y, hp } = world.crowd.units;
  const near = enemiesWithin(world, ENEMY_OR_FLYER, cue.x, cue.y, row.tiles);
  for (const prey of bestRows(near, 1, (each) => hp[each])) {
    world.battle.marks.push({ id: id[prey], x: x[prey], y: y[prey], until: world.tick + seconds(row.seconds) });
    addEffect(world, 'marked', x[prey], y[prey]);
  }
  return near.length > 0;
};

export const raise: Effect<'raise'> = (world, cue, { tiles, count }) => {
  const bodies = raisable(world, cue, tiles, Math.min(count, MOST_RAISED - world.battle.heads.raised));
  for (const body of bodies) raiseBody(world, body);
  return bodies.length > 0;
};
