// The buildings that wield a power. Like the powers, each keeps time by the tick and has no state.
import { POWERS } from '../../../content/endless.ts';
import { PLAGUE, WARD_MENDS, type Monument, type MonumentPower } from '../../../content/monuments.ts';
import { DEATH_MARK } from '../../../content/spells.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { centreOf, distance, distanceTo, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { hasten, nearestUnit, NOBODY, slow, unitsWithin } from '../../../engine/simulation.ts';
import { blast } from '../../mechanics/combat/blasts.ts';
import { enemiesWithin } from '../../mechanics/combat/bulk.ts';
import { isMarked } from '../../mechanics/combat/marks.ts';
import { spillPool } from '../../mechanics/combat/pools.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { fireAhead } from '../../mechanics/combat/shots.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { isWorking, setHp } from '../../mechanics/map/structures.ts';
import { recoverSpells } from '../../mechanics/players/abilities.ts';
import { enemiesAlive, profileAt } from '../../mechanics/units.ts';
import { ENEMY, ENEMY_OR_FLYER, FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp } from '../../state/players.ts';
import { TOWER } from '../../state/shot-columns.ts';
import type { World } from '../../state/world.ts';
import { chainLightning, dropStar, thickest } from './powers.ts';
import { damageOf } from './remains.ts';

const monuments = buildingsWhere(({ type }) => BUILDINGS[type].monument);
const towers = buildingsWhere(({ type }) => BUILDINGS[type].turret);

const ACTS: Record<MonumentPower, (world: World, at: Point, monument: Monument) => void> = {
  plague(world, at, { rank, tiles }) {
    const row = thickest(world, at, tiles, 4);
    if (row === NOBODY) return;
    const [x, y] = [world.crowd.units.x[row], world.crowd.units.y[row]];
    const until = world.tick + seconds(PLAGUE.seconds);
    addEffect(world, 'sizzle', x, y);
    spillPool(world, { kind: 'acid', x, y, radius: PLAGUE.radius, damage: PLAGUE.damage * rank, until });
  },

  lightning: (world, at, { rank }) => chainLightning(world, at, rank),
  stars: (world, at, { rank }) => dropStar(world, at, rank),

  mending(world, at, { rank, tiles }) {
    for (const building of world.map.buildings) {
      const { hp, conjured } = BUILDINGS[building.type];
      if (building.hp === 0 || building.hp === hp || conjured || distanceTo(building, at) > tiles) continue;
      const { x, y } = centreOf(building);
      setHp(world, building, Math.min(hp, building.hp + hp * WARD_MENDS * rank));
      addEffect(world, 'mend', x, y);
    }
  },

  frost(world, { x, y }, { rank, tiles }) {
    const rows = enemiesWithin(world, ENEMY_OR_FLYER, x, y, tiles);
    if (rows.length > 0) addEffect(world, 'freeze', x, y, tiles);
    for (const row of rows) slow(world.crowd.units, row, seconds(rank));
  },

  rally(world, { x, y }, { rank, tiles }) {
    const { units } = world.crowd;
    for (const row of unitsWithin(world.crowd, FRIEND, x, y, tiles)) {
      if (profileAt(world, row).origin === 'player') continue;
      hasten(units, row, seconds(rank));
      addEffect(world, 'mend', units.x[row], units.y[row]);
    }
  },

  recovery(world, at, { rank, tiles }) {
    for (const player of world.players) {
      if (isUp(player) && distance(player, at) <= tiles && recoverSpells(world, player, rank))
        addEffect(world, 'soul', player.x, player.y);
    }
  },

  graveCall(world, at, { rank, tiles }) {
    const most = Math.min(rank, 10 * rank - world.battle.heads.raised);
    for (const body of raisable(world, at, tiles, most)) raiseBody(world, body);
  },

  mark(world, at, { tiles }) {
    const { id, x, y, hp } = world.crowd.units;
    const rows = enemiesWithin(world, ENEMY, at.x, at.y, tiles).filter((row) => !isMarked(world, row));
    if (rows.length === 0) return;
    const row = rows.reduce((best, other) => (hp[other] > hp[best] ? other : best));
    world.battle.marks.push({ id: id[row], x: x[row], y: y[row], until: world.tick + seconds(DEATH_MARK.seconds) });
    addEffect(world, 'marked', x[row], y[row]);
  },

  nova(world, { x, y }, { rank, tiles }) {
    if (nearestUnit(world.crowd, ENEMY, x, y, tiles) === NOBODY) return;
    addEffect(world, 'nova', x, y, tiles);
    blast(world, x, y, tiles, damageOf(world, POWERS.nova, rank));
  },

  mortars(world, at, { rank, tiles }) {
    const attack = damageOf(world, POWERS.mortars, rank);
    for (const tower of towers(world)) {
      if (!isWorking(world, tower) || distanceTo(tower, at) > tiles) continue;
      const { x, y } = centreOf(tower);
      const target = thickest(world, { x, y }, POWERS.mortars.range, 3);
      if (target !== NOBODY) fireAhead(world, { kind: 'shell', shooter: TOWER, attack, x, y }, target);
    }
  },
};

export function runMonuments(world: World): void {
  if (enemiesAlive(world) === 0 || world.game.outcome === 'lost') return;
  for (const building of monuments(world)) {
    const monument = BUILDINGS[building.type].monument!;
    if ((world.tick + building.id) % seconds(monument.seconds) === 0 && isWorking(world, building))
      ACTS[monument.power](world, centreOf(building), monument);
  }
}
