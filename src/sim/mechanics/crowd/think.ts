// The game's job for the pool: each unit chooses a velocity or a target, by the tactic in its profile.
import { TACTIC_NAMES } from '../../../content/behaviours.ts';
import { CELL_SHIFT, DRIVEN, FLAGS, GONE, march, type Job, type Units } from '../../../engine/simulation.ts';
import type { GameCrowd } from '../../state/crowd.ts';
import { alertLines } from './alerts.ts';
import { isRising } from './poses.ts';
import { TACTICS } from './tactics.ts';

/** A unit thinks once in this many ticks. It divides a second, so that blows fall a second apart. */
const THINK_TICKS = 5;
const BY_CODE = TACTIC_NAMES.map((name) => TACTICS[name]);
const BUSY = -1;

function tacticOf(units: Units, tactics: Uint8Array, row: number): number {
  return units.state[row * 4 + FLAGS] & (GONE | DRIVEN) || isRising(units, row) ? BUSY : tactics[units.profile[row]];
}

/**
 * Lines take turns to think, so the units whose turn it is lie together, and the rest cost nothing. A kernel marches
 * those with nothing near them. For the others, a tactic is called once for each run of neighbours that share it.
 */
export const thinkLines: Job<GameCrowd> = (crowd, top, bottom, tick) => {
  const { lineStarts, units, behaviours, fields, cellsAlong } = crowd;
  const { alert } = crowd.cells;
  for (let line = top; line < bottom; line++) {
    if ((line + tick) % THINK_TICKS !== 0) continue;
    const cells = (line >> CELL_SHIFT) * cellsAlong;
    for (let row = lineStarts[line], end = lineStarts[line + 1]; row < end;) {
      if (!alert[cells + (units.x[row] >> CELL_SHIFT)]) {
        row = march(crowd, row, end, line, fields.toHut, behaviours.march, alert);
        if (row === end) break;
      }
      const first = row++;
      const tactic = tacticOf(units, behaviours.tactic, first);
      while (row < end && alert[cells + (units.x[row] >> CELL_SHIFT)]) {
        if (tacticOf(units, behaviours.tactic, row) !== tactic) break;
        row++;
      }
      if (tactic !== BUSY) BY_CODE[tactic](crowd, first, row, line, tick);
    }
  }
};

/** Every thread of the pool is given these. */
export const GAME_JOBS = [alertLines, thinkLines];
