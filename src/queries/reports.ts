// The answers to queries.
import * as v from 'valibot';
import { isBossKind } from '../content/bosses.ts';
import { COMPANION_KINDS, ENEMY_KINDS, ZOMBIE_KINDS } from '../content/creatures.ts';
import { NODE_TYPES } from '../content/nodes.ts';
import { BUILDING_TYPES } from '../content/structures.ts';
import { PREDATOR_KINDS } from '../content/wildlife.ts';
import { byId } from '../core/ids.ts';
import { centreOf } from '../core/maths.ts';
import { AIRBORNE, COOLDOWN, FLAGS, HIDDEN, POSE, POSED, type Units } from '../engine/simulation.ts';
import type { BuildingReport, NodeReport, PlayerReport, Report, UnitReport } from '../protocol/reports.ts';
import { validated } from '../protocol/validation.ts';
import { countZombies, cryptOf, zombieCapacity } from '../sim/features/zombies/roster.ts';
import { happinessOf, statsOf } from '../sim/features/zombies/stats.ts';
import { nameOf } from '../sim/features/zombies/zombie.ts';
import { dateOf } from '../sim/mechanics/calendar.ts';
import { RISING } from '../sim/mechanics/crowd/poses.ts';
import { isNodeReady } from '../sim/mechanics/map/nodes.ts';
import { hpOfPlayer } from '../sim/mechanics/players/body.ts';
import { presentPlayers } from '../sim/mechanics/players/presence.ts';
import { enemiesAlive, isGone, profileAt, sideOf } from '../sim/mechanics/units.ts';
import type { Zombie } from '../sim/state/army.ts';
import { LEAPT } from '../sim/state/crowd.ts';
import { nameOfPlayer } from '../sim/state/players.ts';
import { hashWorld, type World } from '../sim/state/world.ts';
import { roundHp } from './health.ts';
import { progressOfWork, stateOfBuilding } from './inspection.ts';

export function listPlayers(world: World): PlayerReport[] {
  return presentPlayers(world).map((player) => {
    const { id, necromancer, x, y, level, xp } = player;
    return { id, name: nameOfPlayer(player), necromancer, x, y, hp: roundHp(hpOfPlayer(world, player)), level, xp };
  });
}

function countBeside({ battle: { profiles } }: World): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { kind, origin, alive } of profiles) {
    if (alive > 0 && (origin === 'escort' || isBossKind(kind))) counts[kind] = (counts[kind] ?? 0) + alive;
  }
  return counts;
}

export function report(world: World): Report {
  return {
    tick: world.tick,
    hash: hashWorld(world),
    outcome: world.game.outcome,
    map: world.game.map,
    rung: world.game.rung,
    calendar: dateOf(world.calendar.clock),
    weather: world.weather.now,
    players: listPlayers(world),
    inventory: { ...world.stock.inventory },
    enemies: {
      alive: enemiesAlive(world),
      killed: world.news.events.enemy_slain ?? 0,
      wave: { ...world.moon.wave },
      beside: countBeside(world),
    },
    zombies: {
      active: world.battle.heads.farm,
      stored: countZombies(world, 'stored'),
      capacity: zombieCapacity(world),
    },
    ...(world.endless && { wave: world.endless.wave }),
  };
}

function stateOf({ state, timers, velocity }: Units, row: number): UnitReport['state'] {
  if (state[row * 4 + POSE] & HIDDEN) return 'burrowing';
  if (state[row * 4 + FLAGS] & AIRBORNE && state[row * 4 + FLAGS] & LEAPT) return 'leaping';
  if (timers[row * 4 + POSED] > 0) return state[row * 4 + POSE] & RISING ? 'rising' : 'attacking';
  if (velocity[row * 2] !== 0 || velocity[row * 2 + 1] !== 0) return 'walking';
  return timers[row * 4 + COOLDOWN] > 0 ? 'attacking' : 'idle';
}

function describeZombie(world: World, zombie: Zombie): Partial<UnitReport> {
  const { quality, level, activity } = zombie;
  return {
    name: nameOf(zombie),
    quality,
    level,
    happiness: happinessOf(world, zombie),
    ...(activity && { duty: activity.duty, pastime: activity.pastime }),
  };
}

/** They have no health to lose, and report 1. */
function listVisitors({ wilds: { predators, ghost } }: World): UnitReport[] {
  const list = predators.map(({ id, kind, x, y, state, annoyance }): UnitReport => ({
    id,
    kind,
    side: 'wild',
    x,
    y,
    hp: 1,
    state,
    ...(kind === 'wildebeest' && { annoyance }),
  }));
  if (!ghost) return list;
  return [
    ...list,
    {
      id: ghost.id,
      kind: 'friendly_ghost',
      side: 'wild',
      x: ghost.x,
      y: ghost.y,
      hp: 1,
      state: ghost.leadsTo ? 'leading' : 'idle',
    },
  ];
}

/** In order of id. */
export function listUnits(world: World, wanted?: string): UnitReport[] {
  validated(
    'units',
    v.optional(v.picklist([...ENEMY_KINDS, ...ZOMBIE_KINDS, ...COMPANION_KINDS, ...PREDATOR_KINDS, 'friendly_ghost'])),
    wanted,
  );
  const { units, count } = world.crowd;
  const list: UnitReport[] = [];
  for (let row = 0; row < count; row++) {
    const profile = profileAt(world, row);
    if (isGone(world, row) || profile.origin === 'player' || (wanted && profile.kind !== wanted)) continue;
    const zombie = profile.origin === 'farm' ? byId(world.army.zombies, units.id[row]) : undefined;
    list.push({
      id: units.id[row],
      kind: profile.kind,
      side: sideOf(profile),
      x: units.x[row],
      y: units.y[row],
      hp: roundHp(units.hp[row]),
      state: stateOf(units, row),
      ...(zombie && describeZombie(world, zombie)),
    });
  }
  for (const zombie of world.army.zombies) {
    const { id, kind, state, health } = zombie;
    if ((state !== 'stored' && state !== 'raiding') || (wanted && kind !== wanted)) continue;
    const hp = roundHp(health * statsOf(world, zombie).hp);
    list.push({ id, kind, side: 'friend', ...centreOf(cryptOf(world)), hp, state, ...describeZombie(world, zombie) });
  }
  list.push(...listVisitors(world).filter(({ kind }) => !wanted || kind === wanted));
  return list.sort((a, b) => a.id - b.id);
}

export function listBuildings(world: World, wanted?: string): BuildingReport[] {
  if (wanted !== undefined) validated('buildings', v.picklist(BUILDING_TYPES), wanted);
  return world.map.buildings
    .filter(({ type }) => !wanted || type === wanted)
    .map((building) => {
      const { id, type, x, y, width, height, rotation, hp } = building;
      const state = stateOfBuilding(world, building);
      const listed: BuildingReport = { id, type, x, y, width, height, rotation, hp: roundHp(hp), state };
      const progress = progressOfWork(world, building);
      if (progress !== undefined) listed.progress = progress;
      if (building.upgrade) listed.upgrade = { ...building.upgrade };
      if (building.soil?.replant) listed.replant = building.soil.replant;
      return listed;
    });
}

export function listNodes(world: World, wanted?: string): NodeReport[] {
  if (wanted !== undefined) validated('nodes', v.picklist(NODE_TYPES), wanted);
  return world.map.nodes
    .filter(({ type, hp }) => hp > 0 && (!wanted || type === wanted))
    .map((node) => ({ id: node.id, type: node.type, x: node.x, y: node.y, ready: isNodeReady(node) }));
}
