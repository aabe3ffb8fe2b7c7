// What relics do to zombies and players.
import { SEED_OF } from '../../../content/items.ts';
import { mightAtLevel } from '../../../content/levels.ts';
import { MOST_RAISED } from '../../../content/relic-rules.ts';
import { MUTATION_NAMES } from '../../../content/traits.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf } from '../../../core/maths.ts';
import { pick } from '../../../core/random.ts';
import { unitsWithin } from '../../../engine/simulation.ts';
import { wayOutNear } from '../../mechanics/map/exits.ts';
import { announce } from '../../mechanics/news.ts';
import { recoverSpells } from '../../mechanics/players/abilities.ts';
import { rowOfPlayer } from '../../mechanics/players/body.ts';
import { highestLevel } from '../../mechanics/players/experience.ts';
import { gainLoot } from '../../mechanics/stock.ts';
import { healUnit, maxHpOf, profileAt, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp } from '../../state/players.ts';
import { awardZombieXp } from '../zombies/learning.ts';
import { mutationSlots } from '../zombies/mutating.ts';
import { addZombie, deployZombie, placeZombie } from '../zombies/roster.ts';
import type { Effect } from './effect.ts';

export const summon: Effect<'summon'> = (world, cue, { kind, count, might, fromPlots }) => {
  const graves = fromPlots ? world.map.buildings.filter(({ soil, hp }) => soil?.crop && hp > 0).map(centreOf) : [cue];
  const room = Math.max(0, Math.min(MOST_RAISED - world.battle.heads.raised, roomForUnits(world)));
  const places = graves.flatMap((grave) => Array.from({ length: count }, () => grave)).slice(0, room);
  for (const place of places) {
    const { x, y } = wayOutNear(world, place);
    raiseUnit(world, profileFor(world, kind, 'raised', might * mightAtLevel(highestLevel(world))), x, y);
    addEffect(world, 'soul', x, y);
  }
  return places.length > 0;
};

export const heal: Effect<'heal'> = (world, cue, { tiles, share }) => {
  const { x, y, hp } = world.crowd.units;
  const whole = (row: number): number => Math.fround(maxHpOf(profileAt(world, row)));
  const hurt = unitsWithin(world.crowd, FRIEND, cue.x, cue.y, tiles).filter((row) => hp[row] < whole(row));
  for (const row of hurt) {
    healUnit(world, row, whole(row) * share);
    addEffect(world, 'mend', x[row], y[row]);
  }
  return hurt.length > 0;
};

export const recover: Effect<'recover'> = (world, { subject }, { seconds }) => {
  const player = byId(world.players, subject);
  return player !== undefined && recoverSpells(world, player, seconds);
};

export const bleed: Effect<'bleed'> = (world, { subject }, { share }) => {
  const player = byId(world.players, subject);
  if (!player || !isUp(player)) return false;
  const { hp } = world.crowd.units;
  const row = rowOfPlayer(world, player);
  hp[row] = Math.max(Math.min(1, hp[row]), hp[row] - maxHpOf(profileAt(world, row)) * share);
  addEffect(world, 'splash', player.x, player.y);
  return true;
};

export const twin: Effect<'twin'> = (world, cue, { kinds }) => {
  const first = byId(world.army.zombies, cue.subject);
  if (!first || !kinds.includes(first.kind)) return false;
  const second = Object.assign(addZombie(world, first.kind, first.quality), { traits: [...first.traits] });
  deployZombie(world, second, wayOutNear(world, cue));
  return true;
};

export const seed: Effect<'seed'> = (world, cue) => {
  const zombie = byId(world.army.zombies, cue.subject);
  if (zombie) gainLoot(world, { [SEED_OF[zombie.kind]]: 1 }, cue);
  return zombie !== undefined;
};

/** It keeps the place that it had, even if the building that gave room for it has fallen. */
export const revive: Effect<'revive'> = (world, cue) => {
  const zombie = byId(world.army.zombies, cue.subject);
  if ((zombie?.state !== 'fallen' && zombie?.state !== 'dead') || roomForUnits(world) <= 0) return false;
  zombie.health = 1;
  placeZombie(world, zombie, wayOutNear(world, cue), raiseUnit);
  addEffect(world, 'soul', cue.x, cue.y);
  return true;
};

export const graft: Effect<'graft'> = (world, { subject }, { xp }) => {
  const zombie = byId(world.army.zombies, subject);
  if (zombie?.state !== 'active' && zombie?.state !== 'stored') return false;
  if (zombie.mutations.length < mutationSlots(world)) {
    const mutation = pick(
      world.dice,
      MUTATION_NAMES.filter((each) => !zombie.mutations.includes(each)),
    );
    zombie.mutations.push(mutation);
    announce(world, `mutated:${mutation}`);
  }
  awardZombieXp(world, zombie, xp);
  return true;
};
