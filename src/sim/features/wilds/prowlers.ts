// Angry ghosts, which haunt the graves by night, and the rats that the companion hunts by day.
import { DAYS_PER_WEEK } from '../../../content/calendar.ts';
import type { EnemyKind } from '../../../content/creatures.ts';
import { modeOf } from '../../../content/modes.ts';
import { NODES } from '../../../content/nodes.ts';
import { ANGRY_GHOSTS } from '../../../content/wildlife.ts';
import { along, centreOf, distance, heading, nearestTo, wayBetween, type Point } from '../../../core/maths.ts';
import { chance, rollWhole } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { fight, NOBODY } from '../../../engine/simulation.ts';
import { dateOf, dayOf, isDaytime } from '../../mechanics/calendar.ts';
import { isRising } from '../../mechanics/crowd/poses.ts';
import { halt, locate, stride } from '../../mechanics/crowd/walkers.ts';
import { wildFuryOf } from '../../mechanics/fury.ts';
import { isOwned } from '../../mechanics/map/land.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { crumbleUnit, profileAt, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp, type Player } from '../../state/players.ts';
import type { Prowler } from '../../state/wilds.ts';
import type { World } from '../../state/world.ts';

const THINK_TICKS = 5;
/** With nobody to go for, it drifts to a new point within some tiles of its home so often, at a share of its pace. */
const DRIFT = { ticks: seconds(3), tiles: 3, share: 0.35 };
/** It keeps this many tiles from owned land. */
const SHYNESS = 1;

export function addProwler(world: World, kind: EnemyKind, might: number, near: Point): void {
  if (roomForUnits(world) < 1) return;
  const { x, y } = nearestFreePoint(world, near, (column, line) => !isOwned(world, column, line));
  const row = raiseUnit(world, profileFor(world, kind, 'wild', might), x, y);
  world.wilds.prowlers.push({ id: world.crowd.units.id[row], x, y, home: { x, y } });
}

/** Ghosts walk on a campaign's ordinary nights. */
export function isGhostHour(world: World): boolean {
  return (
    modeOf(world).wildlife === true &&
    !isDaytime(world.calendar.clock) &&
    dateOf(world.calendar.clock).day !== DAYS_PER_WEEK
  );
}

export function raiseAngryGhosts(world: World): void {
  if (world.wilds.hauntedOn === dayOf(world.calendar.clock) || !isGhostHour(world)) return;
  world.wilds.hauntedOn = dayOf(world.calendar.clock);
  const middle = centreOf(world.map.farm);
  const graves = world.map.nodes
    .filter(({ type }) => NODES[type].cursed && type !== 'blight')
    .sort((a, b) => distance(a, middle) - distance(b, middle))
    .slice(0, 3 * ANGRY_GHOSTS.graves);
  // The calendar may have been turned from one night to another.
  const abroad = world.battle.profiles.filter(({ kind, origin }) => kind === 'angry_ghost' && origin === 'wild');
  const wanted = abroad.reduce((rest, { alive }) => rest - alive, ANGRY_GHOSTS.graves);
  for (let left = Math.min(wanted, graves.length); left > 0; left--) {
    const [grave] = graves.splice(rollWhole(world.dice, 0, graves.length - 1), 1);
    addProwler(world, 'angry_ghost', wildFuryOf(world), centreOf(grave));
  }
}

function think(world: World, prowler: Prowler, row: number, haunts: boolean): void {
  const { id, home } = prowler;
  const isAtLarge = distance(prowler, home) < ANGRY_GHOSTS.leash && !isOwned(world, prowler.x, prowler.y);
  if (isAtLarge && fight(world.crowd, row)) return;
  const isInSight = (player: Player): boolean =>
    isUp(player) && distance(player, prowler) <= ANGRY_GHOSTS.sight && !isOwned(world, player.x, player.y);
  const prey = nearestTo(prowler, world.players.filter(isInSight));
  const chases = haunts && isAtLarge && prey;
  const turn = Math.floor((world.tick + id * 11) / DRIFT.ticks);
  const to = chases ? prey : along(home, heading(chance(id, turn)), DRIFT.tiles * chance(id, turn, 1));
  const ahead = along(prowler, wayBetween(prowler, to), SHYNESS);
  if (chases && (world.tick + id * 11) % DRIFT.ticks < THINK_TICKS) addEffect(world, 'wail', prowler.x, prowler.y);
  if (distance(prowler, to) < 0.5 || (isAtLarge && isOwned(world, ahead.x, ahead.y))) halt(world, row);
  else stride(world, row, wayBetween(prowler, to), chases || !isAtLarge ? 1 : DRIFT.share);
}

export function steerProwlers(world: World): void {
  const { wilds } = world;
  if (wilds.prowlers.length === 0 || world.tick % THINK_TICKS !== 0) return;
  wilds.prowlers = wilds.prowlers.filter((prowler) => {
    const row = locate(world, prowler.id, prowler);
    if (row === NOBODY) return false;
    const haunts = profileAt(world, row).kind === 'angry_ghost';
    const stays = haunts ? isGhostHour(world) : isDaytime(world.calendar.clock);
    if (!stays) crumbleUnit(world, row);
    else if (!isRising(world.crowd.units, row)) think(world, prowler, row, haunts);
    return stays;
  });
}
