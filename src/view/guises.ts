// The few enemies that are drawn as another figure for a while: a charging tusker and a laden imp.
import type { EnemyKind } from '../content/creatures.ts';
import { FIRST_FRAME, type FigureName } from '../content/sprites.ts';
import type { Point } from '../core/maths.ts';
import { NOBODY, rowAround } from '../engine/simulation.ts';
import { profileAt } from '../sim/mechanics/units.ts';
import type { World } from '../sim/state/world.ts';
import { DrawList } from './draw-list.ts';
import { firstFrameOf } from './units.ts';

/** It keeps its place in its clip. */
function drawAs(world: World, draw: DrawList, unit: Point & { id: number }, kind: EnemyKind, guise: FigureName): void {
  const row = draw.shows(unit.x, unit.y) ? rowAround(world.crowd, unit.id, unit) : NOBODY;
  if (row === NOBODY || firstFrameOf(profileAt(world, row)) !== FIRST_FRAME[`${kind}.idle`]) return;
  draw.setLook(row, draw.lookOf(row) + FIRST_FRAME[`${guise}.idle`] - FIRST_FRAME[`${kind}.idle`]);
}

export function drawGuises(world: World, draw: DrawList): void {
  const { charges, thieves } = world.battle.habits;
  for (const charge of charges) drawAs(world, draw, charge, 'tusker', 'tusker_charging');
  for (const thief of thieves) drawAs(world, draw, thief, 'imp_thief', 'imp_thief_laden');
}
