// Coarse cells say what an enemy in them might have to deal with, so that the rest of the horde looks for nothing.
import { CELL_SHIFT, type Job, type Split } from '../../../engine/simulation.ts';
import { CHASE_SIDE, type GameCrowd } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';
import { enemiesAlive } from '../units.ts';

/** Bits of a cell's alert: a friend or a building may be within a step or two, or within a shot; a player may be chased. */
export const AT_HAND = 1;
export const IN_RANGE = 2;
export const NEAR_PLAYER = 4;

/** Tiles beyond which no behaviour may notice an opponent, and no enemy may shoot. */
export const NOTICE_RANGE = 3;
export const FURTHEST_SHOT = 8;

/** How many cells away something within so many tiles can be. */
function cellsWithin(tiles: number): number {
  return ((tiles - 1) >> CELL_SHIFT) + 1;
}

/** The lines of cells that this thread is to fill. */
const band = { top: 0, bottom: 0 };

/** Alerts the cells within so many tiles of those from `left` up to `right` on a line. */
function alertAround(crowd: GameCrowd, left: number, right: number, line: number, tiles: number, bit: number): void {
  const { cellsAlong } = crowd;
  const { alert } = crowd.cells;
  const reach = cellsWithin(tiles);
  const end = Math.min(cellsAlong, right + reach);
  for (let y = Math.max(band.top, line - reach); y < Math.min(band.bottom, line + reach + 1); y++) {
    for (let x = Math.max(0, left - reach); x < end; x++) alert[y * cellsAlong + x] |= bit;
  }
}

/** A band fills the lines of cells whose first line of tiles it has. */
export const alertLines: Job<GameCrowd> = (crowd, top, bottom) => {
  const { cellsAlong, sideBCells: friends, chased } = crowd;
  const { alert, built } = crowd.cells;
  band.top = cellsWithin(top);
  band.bottom = cellsWithin(bottom);
  alert.fill(0, band.top * cellsAlong, band.bottom * cellsAlong);
  const reach = cellsWithin(FURTHEST_SHOT);
  for (let line = Math.max(0, band.top - reach); line < Math.min(cellsAlong, band.bottom + reach); line++) {
    const first = line * cellsAlong;
    for (let right = 0; right < cellsAlong; right++) {
      if ((friends[first + right] | built[first + right]) === 0) continue;
      const left = right;
      while (right < cellsAlong && (friends[first + right] | built[first + right]) !== 0) right++;
      alertAround(crowd, left, right, line, NOTICE_RANGE, AT_HAND);
      alertAround(crowd, left, right, line, FURTHEST_SHOT, IN_RANGE);
    }
  }
  for (let at = 0; at < chased.length; at += 2) {
    const column = chased[at] >> CELL_SHIFT;
    if (chased[at] > 0)
      alertAround(crowd, column, column + 1, chased[at + 1] >> CELL_SHIFT, CHASE_SIDE >> 1, NEAR_PLAYER);
  }
};

export function alertEnemies(world: World, split: Split): void {
  if (enemiesAlive(world) > 0) split(alertLines, world.crowd, 0);
}
