// Attacks that are drawn on the ground first. Each hurts the friends and the buildings that are in its zone when it lands.
import type { Harm } from '../../../content/bosses.ts';
import { DIFFICULTIES } from '../../../content/difficulty.ts';
import { byId } from '../../../core/ids.ts';
import { along, centreOf, tilesOf } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { depthIn, EAST, type Zone } from '../../../core/zones.ts';
import { unitsWithin } from '../../../engine/simulation.ts';
import { MOST_TELEGRAPHS, type Telegraph } from '../../state/bosses.ts';
import { FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { Structure } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { isBuilding, rowOfStructure, structuresOn } from '../map/structures.ts';
import { isDashing } from '../players/body.ts';
import { maxHpOf, profileAt } from '../units.ts';
import { hurtStructure, hurtUnit } from './damage.ts';

/** With the list full, the attack comes to nothing. */
export function addTelegraph(world: World, owner: number, zone: Zone, harm: Harm, ticks: number, lingers = 0): void {
  const { tick, battle } = world;
  if (battle.telegraphs.length === MOST_TELEGRAPHS) return;
  const landsAt = tick + ticks;
  battle.telegraphs.push({
    zone: { ...zone },
    owner,
    from: tick,
    landsAt,
    lastsUntil: landsAt + lingers,
    harm: { ...harm },
  });
}

/** Calls off a unit's attacks that have yet to land. */
export function cancelTelegraphs({ battle, tick }: World, owner: number): void {
  battle.telegraphs = battle.telegraphs.filter((telegraph) => telegraph.owner !== owner || telegraph.landsAt < tick);
}

/** What multiplies every harm. Fury does not. */
export function severityOf({ game }: World): number {
  return DIFFICULTIES[game.difficulty].severity;
}

export function crush(world: World, structure: Structure, hp: number): void {
  const { x, y } = centreOf(structure);
  addEffect(world, 'structure_hit', x, y);
  hurtStructure(world, structure, (hp * severityOf(world)) / (1 + world.upgrades.perks.masonry));
}

function hurtFriends(world: World, zone: Zone, { players = 0, army = 0 }: Harm): void {
  const { units } = world.crowd;
  for (const row of unitsWithin(world.crowd, FRIEND, zone.x, zone.y, zone.reach + (zone.halfWidth ?? 0))) {
    if (depthIn(zone, { x: units.x[row], y: units.y[row] }) < 0) continue;
    const player = byId(world.players, units.id[row]);
    const share = player ? (isDashing(world, player) ? 0 : players) : army;
    if (share > 0) hurtUnit(world, row, share * severityOf(world) * maxHpOf(profileAt(world, row)));
  }
}

function hurtBuildings(world: World, zone: Zone, hp: number): void {
  const reach = Math.ceil(zone.reach) + 1;
  const around = { x: (zone.x | 0) - reach, y: (zone.y | 0) - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
  for (const structure of structuresOn(world, around)) {
    if (!isBuilding(structure) || structure.hp === 0 || rowOfStructure(structure).blocks === 'nobody') continue;
    if (tilesOf(structure).some(({ x, y }) => depthIn(zone, { x: x + 0.5, y: y + 0.5 }) >= 0))
      crush(world, structure, hp);
  }
}

function land(world: World, { zone, harm, landsAt }: Telegraph): void {
  if (world.tick === landsAt && harm.players) {
    const { x, y } = along(zone, zone.way ?? EAST, zone.way ? zone.reach / 2 : 0);
    addEffect(world, 'quake', Math.max(0, x), Math.max(0, y));
  }
  hurtFriends(world, zone, harm);
  if (harm.structures) hurtBuildings(world, zone, harm.structures);
}

/** A telegraph is kept this long after it has landed, to be seen to flash. */
const AFTERGLOW_TICKS = 6;

export function landTelegraphs(world: World): void {
  const { battle, tick } = world;
  if (battle.telegraphs.length === 0) return;
  for (const telegraph of battle.telegraphs) {
    const since = tick - telegraph.landsAt;
    if (since >= 0 && tick <= telegraph.lastsUntil && since % seconds(1) === 0) land(world, telegraph);
  }
  battle.telegraphs = battle.telegraphs.filter(({ lastsUntil }) => tick < lastsUntil + AFTERGLOW_TICKS);
}
