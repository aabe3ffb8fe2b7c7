// What each boss does in a tick. The crowd neither thinks for one nor pushes it.
import { ACOLYTES, BOSSES } from '../../../content/bosses.ts';
import { COMPASS } from '../../../content/omens.ts';
import { along, heading } from '../../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { drive, DRIVEN, FLAGS, NOBODY } from '../../../engine/simulation.ts';
import { isRising } from '../../mechanics/crowd/poses.ts';
import { locate } from '../../mechanics/crowd/walkers.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce } from '../../mechanics/news.ts';
import { besideOf } from '../../mechanics/fury.ts';
import { maxHpOf, profileAt, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import type { Boss } from '../../state/bosses.ts';
import type { World } from '../../state/world.ts';
import { beginMove, goOnCharging, holdMove } from './moves.ts';
import { forgetBoss } from './rising.ts';
import { isPatient, walkBoss } from './walking.ts';

/** A boss with nothing to aim at looks again after this many ticks. */
const LOOK_TICKS = 10;
/** The share of a turn between two acolytes, and the seconds of the army's limit that can be dealt at once. */
const ACOLYTE_TURNS = 0.2;
const ALLOWANCE_SECONDS = 2;

/** They stand between it and the hut, and never move. */
function raiseAcolytes(world: World, boss: Boss, count: number, might: number): void {
  const { units } = world.crowd;
  const profile = profileFor(world, ACOLYTES.kind, 'escort', might * ACOLYTES.might);
  for (let index = 0; index < count && roomForUnits(world) > 0; index++) {
    const way = heading(boss.side / COMPASS.length + 0.5 + (index - (count - 1) / 2) * ACOLYTE_TURNS);
    const { x, y } = nearestFreePoint(world, along(boss, way, ACOLYTES.tiles));
    const row = raiseUnit(world, profile, x, y);
    units.state[row * 4 + FLAGS] |= DRIVEN;
    boss.acolytes.push({ id: units.id[row], x, y });
  }
}

/** A boss that heals stays in the phase that it has reached. */
function enterNextPhase(world: World, boss: Boss, row: number): void {
  const profile = profileAt(world, row);
  const next = BOSSES[boss.kind].phases.at(boss.phase + 1);
  if (!next || (world.crowd.units.hp[row] > next.from * maxHpOf(profile) && isPatient(world, boss))) return;
  boss.phase++;
  boss.turn = 0;
  raiseAcolytes(world, boss, next.acolytes ?? 0, profile.might);
  announce(world, 'boss_changed');
}

function steerBoss(world: World, boss: Boss, row: number): void {
  const { units } = world.crowd;
  // What makes a boss frailer does not make the army slower.
  const limit = (BOSSES[boss.kind].armyLimit * maxHpOf(profileAt(world, row))) / besideOf(world);
  boss.allowance = Math.min(limit * ALLOWANCE_SECONDS, boss.allowance + limit / TICKS_PER_SECOND);
  boss.acolytes = boss.acolytes.filter((acolyte) => locate(world, acolyte.id, acolyte) !== NOBODY);
  units.state[row * 4 + FLAGS] |= DRIVEN;
  drive(units, row, 0, 0);
  enterNextPhase(world, boss, row);
  if (boss.charge) return goOnCharging(world, boss, row, boss.charge);
  if (boss.move) return holdMove(world, boss, row, boss.move);
  if (world.tick < boss.stunnedUntil || isRising(units, row)) return;
  if (world.tick >= boss.readyAt && isPatient(world, boss)) {
    if (beginMove(world, boss, row)) return;
    boss.readyAt = world.tick + LOOK_TICKS;
  }
  walkBoss(world, boss, row);
}

export function steerBosses(world: World): void {
  for (const boss of world.battle.bosses) {
    const row = locate(world, boss.id, boss);
    if (row === NOBODY) forgetBoss(world, boss);
    else steerBoss(world, boss, row);
  }
}
