// The addresses of the columns. Globals belong to an instance, so each thread sets its own.
/* oxlint-disable prefer-const -- They are assigned from outside the module, by crowd/kernels.ts. */

/** Tiles along the map, and coarse cells along it. */
export let size: i32 = 0;
export let cellsAlong: i32 = 0;
/** Bytes from one column of a bank to the next. */
export let stride: usize = 0;
/** How many columns a bank has, with the game's own. */
export let columns: i32 = 0;

/** i32 a tile, and one more: the first row on it. */
export let tileStarts: usize = 0;
/** i32 a line of tiles, and one more: its first row now, its first after the sort, and its first newcomer. */
export let lineStarts: usize = 0;
export let nextLineStarts: usize = 0;
export let newcomerStarts: usize = 0;
/** u8 a tile: the sides that it stops, and the sides that stand on it. */
export let blocks: usize = 0;
export let sides: usize = 0;
/** u8 a cell: whether a unit of `SIDE_B` stands in it. */
export let sideBCells: usize = 0;

/** f32 a row: where a unit is, and where it has moved to. */
export let xs: usize = 0;
export let ys: usize = 0;
export let nextX: usize = 0;
export let nextY: usize = 0;
/** u8 a row: how the move changed its tile. See changes.ts. */
export let changes: usize = 0;
/** Three i32 for each line of tiles: how many of its units moved up a line, stayed on it and moved down. */
export let traffic: usize = 0;
/** This thread's own three lists of an i32 for each tile of a line, `tallyStride` bytes apart. */
export let tallies: usize = 0;
export let tallyStride: usize = 0;
/** This thread's own two lists of four bytes for each of `BATCH_ROWS`. */
export let batch: usize = 0;

/** The address of a four-byte element. */
export function at(column: usize, index: i32): usize {
  return column + ((index as usize) << 2);
}

export function xOf(row: i32): f32 {
  return load<f32>(at(xs, row));
}

export function yOf(row: i32): f32 {
  return load<f32>(at(ys, row));
}

export function startOfLine(line: i32): i32 {
  return load<i32>(at(lineStarts, line));
}
