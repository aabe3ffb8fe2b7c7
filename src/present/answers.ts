// The answers to queries.
import * as v from 'valibot';
import { ENEMY_KINDS, ZOMBIE_KINDS } from '../content/creatures.ts';
import { NODE_TYPES } from '../content/nodes.ts';
import { BUILDING_TYPES } from '../content/structures.ts';
import { byId } from '../core/ids.ts';
import { centreOf } from '../core/maths.ts';
import type { BuildingReport, NodeReport, Report, UnitReport } from '../protocol/queries.ts';
import { validated } from '../protocol/validation.ts';
import { dateOf } from '../sim/calendar/calendar.ts';
import { AIRBORNE, COOLDOWN, FLAGS, POSE, POSED, RISING, type Units } from '../sim/crowd/columns.ts';
import { isReady } from '../sim/farm/nodes.ts';
import { countZombies, cryptOf, maxHpOfZombie, nameOf, zombieCapacity } from '../sim/farm/zombies.ts';
import { hpOfPlayer } from '../sim/player/body.ts';
import { headcount, isGone, isHostile, profileAt } from '../sim/units.ts';
import { hashWorld, type World } from '../sim/world.ts';
import { inspectBuilding } from './inspection.ts';

/** Hides the noise of a 32-bit float, and never shows the living at 0. */
function roundHp(hp: number): number {
  return hp > 0 ? Math.max(0.001, Math.round(hp * 1000) / 1000) : 0;
}

export function report(world: World): Report {
  return {
    tick: world.tick,
    hash: hashWorld(world),
    outcome: world.outcome,
    calendar: dateOf(world.clock),
    weather: world.weather.now,
    players: world.players.map((player) => {
      const { id, x, y, level, xp } = player;
      return { id, x, y, hp: roundHp(hpOfPlayer(world, player)), level, xp };
    }),
    inventory: { ...world.inventory },
    enemies: {
      alive: headcount(world, 'wave', 'stray'),
      killed: world.events.enemy_slain ?? 0,
      wave: { ...world.wave },
    },
    zombies: {
      active: headcount(world, 'farm'),
      stored: countZombies(world, 'stored'),
      capacity: zombieCapacity(world),
    },
  };
}

function stateOf({ state, timers, velocity }: Units, row: number): UnitReport['state'] {
  if (state[row * 4 + FLAGS] & AIRBORNE) return 'leaping';
  if (timers[row * 4 + POSED] > 0) return state[row * 4 + POSE] === RISING ? 'rising' : 'attacking';
  if (velocity[row * 2] !== 0 || velocity[row * 2 + 1] !== 0) return 'walking';
  return timers[row * 4 + COOLDOWN] > 0 ? 'attacking' : 'idle';
}

/** In order of id. */
export function listUnits(world: World, wanted?: string): UnitReport[] {
  validated('units', v.optional(v.picklist([...ENEMY_KINDS, ...ZOMBIE_KINDS])), wanted);
  const { units, count } = world.crowd;
  const list: UnitReport[] = [];
  for (let row = 0; row < count; row++) {
    const profile = profileAt(world, row);
    if (isGone(world, row) || profile.origin === 'player' || (wanted && profile.kind !== wanted)) continue;
    const zombie = profile.origin === 'farm' ? byId(world.zombies, units.id[row]) : undefined;
    list.push({
      id: units.id[row],
      kind: profile.kind,
      side: isHostile(profile) ? 'enemy' : 'friend',
      x: units.x[row],
      y: units.y[row],
      hp: roundHp(units.hp[row]),
      state: stateOf(units, row),
      ...(zombie && { name: nameOf(zombie), quality: zombie.quality }),
    });
  }
  for (const zombie of world.zombies) {
    const { id, kind, quality, state, health } = zombie;
    if (state !== 'stored' || (wanted && kind !== wanted)) continue;
    const hp = roundHp(health * maxHpOfZombie(zombie));
    list.push({ id, kind, side: 'friend', ...centreOf(cryptOf(world)), hp, state, name: nameOf(zombie), quality });
  }
  return list.sort((a, b) => a.id - b.id);
}

export function listBuildings(world: World, wanted?: string): BuildingReport[] {
  validated('buildings', v.optional(v.picklist(BUILDING_TYPES)), wanted);
  return world.buildings
    .filter(({ type }) => !wanted || type === wanted)
    .map((building) => {
      const { id, type, x, y, width, height, rotation, hp, state, construction, plot, batch } = inspectBuilding(
        world,
        building,
      );
      const work = construction ?? plot?.crop ?? batch;
      return {
        id,
        type,
        x,
        y,
        width,
        height,
        rotation,
        hp: roundHp(hp),
        state,
        ...(work && { progress: work.progress }),
      };
    });
}

export function listNodes(world: World, wanted?: string): NodeReport[] {
  validated('nodes', v.optional(v.picklist(NODE_TYPES)), wanted);
  return world.nodes
    .filter(({ type, hp }) => hp > 0 && (!wanted || type === wanted))
    .map((node) => ({ id: node.id, type: node.type, x: node.x, y: node.y, ready: isReady(node) }));
}
