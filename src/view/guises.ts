// The few enemies that are drawn as another figure for a while: a charging tusker, a laden imp and a boss at bay.
import { BOSSES } from '../content/bosses.ts';
import { CLIPS, FIRST_FRAME, type FigureName } from '../content/sprites.ts';
import type { Point } from '../core/maths.ts';
import { FRAME_MASK } from '../engine/formats.ts';
import { NOBODY, rowAround } from '../engine/simulation.ts';
import { profileAt } from '../sim/mechanics/units.ts';
import type { Boss } from '../sim/state/bosses.ts';
import type { World } from '../sim/state/world.ts';
import { DrawList } from './draw-list.ts';
import { firstFrameOf } from './units.ts';
import { softenFlash } from './zombie-poses.ts';

/** Frames of a figure, counted from its first. */
const WINDING_UP = CLIPS.idle + CLIPS.walk;
const SLUMPED = WINDING_UP + 2;
/** A boss trembles, by so many units of a place, for the last ticks before its attack lands. */
const TREMBLE = { ticks: 15, placeUnits: 4 };

function rowInView({ crowd }: World, draw: DrawList, unit: Point & { id: number }): number {
  return draw.shows(unit.x, unit.y) ? rowAround(crowd, unit.id, unit) : NOBODY;
}

/** Without a `frame` it keeps its place in its clip. */
function drawAs(world: World, draw: DrawList, row: number, figure: FigureName, frame?: number): void {
  const look = softenFlash(draw.lookOf(row));
  frame ??= (look & FRAME_MASK) - firstFrameOf(profileAt(world, row));
  draw.setLook(row, (look & ~FRAME_MASK) | (FIRST_FRAME[`${figure}.idle`] + frame));
}

function drawBoss(world: World, draw: DrawList, boss: Boss): void {
  const { kind, move, phase, stunnedUntil } = boss;
  const row = rowInView(world, draw, boss);
  if (row === NOBODY) return;
  const figure: FigureName = phase === BOSSES[kind].phases.length - 1 ? `${kind}_enraged` : kind;
  drawAs(world, draw, row, figure, move ? WINDING_UP : world.tick < stunnedUntil ? SLUMPED : undefined);
  if (move && move.landsAt - world.tick < TREMBLE.ticks && world.tick & 2) draw.lift(row, TREMBLE.placeUnits);
}

export function drawGuises(world: World, draw: DrawList): void {
  const { bosses, habits } = world.battle;
  for (const boss of bosses) drawBoss(world, draw, boss);
  for (const [units, kind, guise] of [
    [habits.charges, 'tusker', 'tusker_charging'],
    [habits.thieves, 'imp_thief', 'imp_thief_laden'],
  ] as const) {
    for (const unit of units) {
      const row = rowInView(world, draw, unit);
      if (row !== NOBODY && profileAt(world, row).kind === kind) drawAs(world, draw, row, guise);
    }
  }
}
