// A boss's great attacks: winding one up, holding it, and what follows when it lands.
import { pick } from '../../../core/random.ts';
import { BOSSES, CHANNEL_BLOWS_PER_FRIEND, MOVES, SUMMONED_MIGHT, type Move } from '../../../content/bosses.ts';
import { COMPASS } from '../../../content/omens.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { along, clamp, distance, heading, wayBetween, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { EAST, type Zone } from '../../../core/zones.ts';
import { AIRBORNE, drive, DRIVEN, face, FLAGS } from '../../../engine/simulation.ts';
import { hurtStructure } from '../../mechanics/combat/damage.ts';
import { addTelegraph, cancelTelegraphs, severityOf } from '../../mechanics/combat/telegraphs.ts';
import { holdPose, STRIKING } from '../../mechanics/crowd/poses.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce } from '../../mechanics/news.ts';
import { isSideways } from '../../mechanics/players/body.ts';
import { presentPlayers } from '../../mechanics/players/presence.ts';
import { maxHpOf, moveUnit, profileAt, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import type { Boss } from '../../state/bosses.ts';
import { addEffect } from '../../state/effects.ts';
import { hutOf, type World } from '../../state/world.ts';
import { zonesOf } from './aiming.ts';
import { postOf, stepToward } from './walking.ts';

/** Tiles a tick of a charge or a leap. */
const RUSH = 0.42;

export function stun(world: World, boss: Boss, ticks: number): void {
  boss.stunnedUntil = world.tick + ticks;
  boss.readyAt = Math.max(boss.readyAt, world.tick) + ticks;
  addEffect(world, 'stun', boss.x, boss.y);
}

/** Starts the next move of its phase that has something to aim at. Says whether there was one. */
export function beginMove(world: World, boss: Boss, row: number): boolean {
  const { moves } = BOSSES[boss.kind].phases[boss.phase];
  for (let tried = 0; tried < moves.length; tried++) {
    const name = moves[boss.turn++ % moves.length];
    const move = MOVES[name];
    const zones = zonesOf(world, boss, move);
    if (zones.length === 0) continue;
    const ticks = seconds(move.warnSeconds);
    const friends = Math.max(0, presentPlayers(world).length - 1);
    const blows = move.breaksAfter ? move.breaksAfter + CHANNEL_BLOWS_PER_FRIEND * friends : 0;
    // It may have been striding over a river, and only a leap is in the air.
    world.crowd.units.state[row * 4 + FLAGS] &= ~AIRBORNE;
    boss.move = { name, zones, landsAt: world.tick + ticks, blows };
    for (const zone of zones) addTelegraph(world, boss.id, zone, move.harm, ticks, seconds(move.lingerSeconds ?? 0));
    const way = zones[0].way ?? wayBetween(boss, zones[0]);
    if (isSideways(way)) face(world.crowd.units, row, way.x < 0);
    if (move.breaksAfter) announce(world, 'boss_channelled');
    else addEffect(world, 'wind_up', boss.x, boss.y);
    return true;
  }
  return false;
}

function summon(world: World, { kind, count }: NonNullable<Move['summons']>, zone: Zone): void {
  const profile = profileFor(world, kind, 'escort', furyOf(world) * SUMMONED_MIGHT);
  for (let index = 0; index < count && roomForUnits(world) > 0; index++) {
    const { x, y } = nearestFreePoint(world, along(zone, heading(index / count), zone.reach / 2));
    raiseUnit(world, profile, x, y);
  }
}

function blink(world: World, boss: Boss, row: number): void {
  if (roomForUnits(world) < 1) return;
  boss.side = (boss.side + pick(world.dice, [1, 3])) % COMPASS.length;
  Object.assign(boss, nearestFreePoint(world, postOf(world, boss.side)));
  const moved = moveUnit(world, row, boss);
  world.crowd.units.state[moved * 4 + FLAGS] |= DRIVEN;
  addEffect(world, 'soul', boss.x, boss.y);
}

function beginCharge(world: World, boss: Boss, { shape, stunSeconds = 0 }: Move, { way = EAST, reach }: Zone): void {
  const tiles = Math.max(0, reach - BOSSES[boss.kind].bulk - 1);
  const stunTicks = tiles < shape.reach ? seconds(stunSeconds) : 0;
  const { x, y } = along(boss, way, tiles);
  boss.charge = { x, y, until: world.tick + Math.floor(tiles / RUSH), stun: stunTicks };
}

export function goOnCharging(world: World, boss: Boss, row: number, charge: NonNullable<Boss['charge']>): void {
  if (world.tick <= charge.until && stepToward(world, boss, row, charge, RUSH).length === 0) return;
  boss.charge = undefined;
  if (charge.stun > 0) stun(world, boss, charge.stun);
}

function landMove(world: World, boss: Boss, row: number, move: Move, zones: Zone[]): void {
  const { units } = world.crowd;
  const hut = hutOf(world);
  holdPose(units, row, STRIKING);
  if (move.heals) {
    const full = maxHpOf(profileAt(world, row));
    units.hp[row] = Math.min(full, units.hp[row] + full * move.heals);
    addEffect(world, 'mend', boss.x, boss.y);
  }
  if (move.drainsHut) {
    hurtStructure(world, hut, BUILDINGS[hut.type].hp * move.drainsHut * severityOf(world));
    addEffect(world, 'quake', zones[0].x, zones[0].y);
  }
  if (move.summons) for (const zone of zones) summon(world, move.summons, zone);
  if (move.motion === 'blink') blink(world, boss, row);
  if (move.motion === 'charge') beginCharge(world, boss, move, zones[0]);
  else if (move.stunSeconds && !move.breaksAfter) stun(world, boss, seconds(move.stunSeconds));
}

/** A leaper leaves the ground just in time to come down as its move lands. */
function fly(world: World, boss: Boss, row: number, to: Point, ticksLeft: number): void {
  const { units } = world.crowd;
  const isAloft = (units.state[row * 4 + FLAGS] & AIRBORNE) !== 0;
  if (!isAloft && ticksLeft > Math.max(seconds(0.5), distance(boss, to) / RUSH)) return;
  units.state[row * 4 + FLAGS] |= AIRBORNE;
  drive(units, row, clamp((to.x - boss.x) / ticksLeft, -RUSH, RUSH), clamp((to.y - boss.y) / ticksLeft, -RUSH, RUSH));
}

export function holdMove(world: World, boss: Boss, row: number, held: NonNullable<Boss['move']>): void {
  const move = MOVES[held.name];
  const isBroken = move.breaksAfter !== undefined && held.blows === 0;
  if (!isBroken && world.tick < held.landsAt) {
    if (move.motion === 'leap') fly(world, boss, row, held.zones[0], held.landsAt - world.tick);
    return;
  }
  world.crowd.units.state[row * 4 + FLAGS] &= ~AIRBORNE;
  boss.move = undefined;
  boss.readyAt = world.tick + seconds(move.restSeconds);
  if (!isBroken) return landMove(world, boss, row, move, held.zones);
  cancelTelegraphs(world, boss.id);
  stun(world, boss, seconds(move.stunSeconds ?? 0));
}
