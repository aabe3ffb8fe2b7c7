// What each evolution does. Like the powers, each keeps time by the tick.
import { POWERS } from '../../../content/endless.ts';
import { EVOLVED } from '../../../content/evolutions.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { along, centreOf, heading, type Point } from '../../../core/maths.ts';
import { pick } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { nearestUnit, NOBODY, slow } from '../../../engine/simulation.ts';
import { blast } from '../../mechanics/combat/blasts.ts';
import { enemiesWithin } from '../../mechanics/combat/bulk.ts';
import { spillPool } from '../../mechanics/combat/pools.ts';
import { raisable } from '../../mechanics/combat/raising.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { wayOutNear } from '../../mechanics/map/exits.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import { profileFor, raiseUnit } from '../../mechanics/units.ts';
import { useBody } from '../../state/bodies.ts';
import { ENEMY, ENEMY_OR_FLYER } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';
import { chainLightning, isDue, radiusOf } from './powers.ts';
import { damageOf } from './remains.ts';

const towers = buildingsWhere(({ type }) => BUILDINGS[type].turret);

function strikeFromTowers(world: World): void {
  const isEngaged = ({ x, y }: Point): boolean =>
    nearestUnit(world.crowd, ENEMY, x, y, POWERS.lightning.range) !== NOBODY;
  const standing = towers(world).filter((tower) => isWorking(world, tower));
  for (let left = standing.length > 0 ? EVOLVED.thunderheads.towers : 0; left > 0; left--) {
    const from = centreOf(pick(world.dice, standing));
    if (isEngaged(from)) chainLightning(world, from, world.upgrades.perks.lightning);
  }
}

/** Where the orrery's stars are at a tick, round a point. */
export function orreryStars(round: Point, tick: number): Point[] {
  const { stars, orbit, turnSeconds } = EVOLVED.orrery;
  const turn = (tick % seconds(turnSeconds)) / seconds(turnSeconds);
  return Array.from({ length: stars }, (_, star) => along(round, heading(turn + star / stars), orbit));
}

function turnOrrery(world: World, round: Point): void {
  const { perks } = world.upgrades;
  const { radius, share } = EVOLVED.orrery;
  const attack = share * damageOf(world, POWERS.lightning, perks.lightning);
  for (const { x, y } of orreryStars(round, world.tick)) blast(world, x, y, radius * (1 + perks.reach), attack);
}

function crownWithStars(world: World, hut: Point): void {
  const { perks } = world.upgrades;
  const { stars, orbit, share } = EVOLVED.star_crown;
  const radius = EVOLVED.star_crown.radius * (1 + perks.reach);
  const attack = share * damageOf(world, POWERS.nova, perks.nova);
  const at = world.tick + seconds(POWERS.stars.fallSeconds);
  for (let star = 0; star < stars; star++) {
    const { x, y } = along(hut, heading(star / stars), orbit * radiusOf(world, 'nova'));
    addEffect(world, 'star', x, y, radius);
    world.battle.fuses.push({ x, y, at, radius, attack, look: 'boom' });
  }
}

function spreadFrost(world: World, { x, y }: Point): void {
  const radius = radiusOf(world, 'nova');
  addEffect(world, 'freeze', x, y, radius);
  for (const row of enemiesWithin(world, ENEMY_OR_FLYER, x, y, radius))
    slow(world.crowd.units, row, seconds(EVOLVED.hoarfrost.seconds));
}

function leaveAcid(world: World, { x, y }: Point): void {
  const { perks } = world.upgrades;
  const { lasts, radius, share } = EVOLVED.plague_wake;
  const damage = share * damageOf(world, POWERS.miasma, perks.miasma);
  spillPool(world, {
    kind: 'acid',
    x,
    y,
    radius: radius * (1 + perks.reach),
    damage,
    until: world.tick + seconds(lasts),
  });
}

function raiseColossus(world: World, hut: Point): void {
  const { bodies, profiles } = world.battle;
  const giants = profiles.reduce(
    (sum, { origin, giant, alive }) => sum + (origin === 'raised' && giant ? alive : 0),
    0,
  );
  for (const body of raisable(world, hut, POWERS.graveCall.range, Math.min(1, EVOLVED.colossus.most - giants))) {
    const { x, y } = wayOutNear(world, { x: bodies.x[body], y: bodies.y[body] });
    useBody(bodies, body);
    raiseUnit(world, profileFor(world, 'zombie_crawler', 'raised', furyOf(world) * EVOLVED.colossus.might, true), x, y);
    addEffect(world, 'sigil', x, y);
  }
}

/** It runs before the powers, so that a toll which slays all that it reaches still counts. Wildfire is in `lobSkulls`. */
export function useEvolutions(world: World): void {
  if (!world.endless || world.game.outcome === 'lost') return;
  const { held } = world.upgrades.boons;
  const hut = centreOf(hutOf(world));
  if (held.thunderheads && isDue(world, EVOLVED.thunderheads.seconds)) strikeFromTowers(world);
  if (held.colossus && isDue(world, POWERS.graveCall.seconds)) raiseColossus(world, hut);
  for (const player of world.players) {
    if (!isUp(player)) continue;
    if (held.orrery && world.tick % seconds(EVOLVED.orrery.seconds) === 0) turnOrrery(world, player);
    if (held.plague_wake && world.tick % seconds(EVOLVED.plague_wake.seconds) === 0) leaveAcid(world, player);
  }
  if (!(held.star_crown || held.hoarfrost) || !isDue(world, POWERS.nova.seconds)) return;
  if (nearestUnit(world.crowd, ENEMY, hut.x, hut.y, radiusOf(world, 'nova')) === NOBODY) return;
  if (held.star_crown) crownWithStars(world, hut);
  if (held.hoarfrost) spreadFrost(world, hut);
}
