// Lines of sight over the tiles.
import { blocks, size, xOf, yOf } from './memory';

/** The first tile after the starting one that stops a side on the line between two points, or −1. */
export function firstBlock(side: i32, x0: f32, y0: f32, x1: f32, y1: f32): i32 {
  const dx = abs(x1 - x0);
  const dy = abs(y1 - y0);
  let across = abs((x1 as i32) - (x0 as i32));
  let down = abs((y1 as i32) - (y0 as i32));
  let tile = (y0 as i32) * size + (x0 as i32);
  // Below 0, the line meets a tile's side before its top or bottom. It never steps diagonally, so it sees corners.
  let lead =
    (x1 > x0 ? floor(x0) + 1 - x0 : x0 - floor(x0)) * dy - (y1 > y0 ? floor(y0) + 1 - y0 : y0 - floor(y0)) * dx;
  while (across + down > 0) {
    if (down === 0 || (across > 0 && lead < 0)) {
      tile += x1 > x0 ? 1 : -1;
      lead += dy;
      across--;
    } else {
      tile += y1 > y0 ? size : -size;
      lead -= dx;
      down--;
    }
    if (load<u8>(blocks + tile) & side) return tile;
  }
  return -1;
}

/** Whether nothing that stops a side lies between two points. The last tile may: it hides nobody who stands in it. */
export function inSight(side: i32, x0: f32, y0: f32, x1: f32, y1: f32): bool {
  const tile = firstBlock(side, x0, y0, x1, y1);
  return tile < 0 || tile === (y1 as i32) * size + (x1 as i32);
}

export function sees(row: i32, side: i32, other: i32): bool {
  return inSight(side, xOf(row), yOf(row), xOf(other), yOf(other));
}

export function seesTile(row: i32, side: i32, tile: i32): bool {
  return inSight(side, xOf(row), yOf(row), ((tile % size) as f32) + 0.5, ((tile / size) as f32) + 0.5);
}
