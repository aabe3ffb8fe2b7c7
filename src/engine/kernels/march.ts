// The common case of steering: a unit with nothing near it walks the way that a field points.
import { wholeAt } from './lanes';
import { CELL_SHIFT, DRIVEN, FACES_LEFT, FLOW_UNITS, GONE, HASTE, POSED, PROFILE, SIDES } from './layout';
import { STATE, TIMERS, TURNING, VELOCITY, VELOCITY_UNITS } from './layout';
import { at, blocks, cellsAlong, size, stride, xs } from './memory';

/**
 * Sets the velocity of rows from `row` on, all on one line, from a flow that covers the map and an f32 pace for each
 * profile. Returns the first row that needs more thought, or else `end`. That is one in a cell with an alert, or with no
 * pace, or with a wall ahead, or who is gone, driven, posed, hastened or slowed.
 */
export function march(bank: usize, row: i32, end: i32, line: i32, flow: usize, paces: usize, alerts: usize): i32 {
  const along = size;
  const gap = stride;
  const places = xs;
  const cells = alerts + (line >> CELL_SHIFT) * cellsAlong;
  const flows = flow + ((line * along) << 1);
  const walls = blocks + line * along;
  for (; row < end; row++) {
    const unit = at(bank, row);
    const column = wholeAt(at(places, row));
    const flags = load<u8>(unit + STATE * gap) as i32;
    const pace = load<f32>(at(paces, load<i32>(unit + PROFILE * gap))) as f64;
    const dx = load<i8>(flows + (column << 1)) as i32;
    const dy = load<i8>(flows + (column << 1), 1) as i32;
    // The sign of the longer part, and 0 for the other, with no branch to mispredict.
    const across = (dy * dy - dx * dx) >> 31;
    const ahead = (((dx >> 31) | (-dx >>> 31)) & across) + (((dy >> 31) | (-dy >>> 31)) & ~across) * along;
    const timed = load<u32>(unit + TIMERS * gap) & ((255 << (HASTE * 8)) | (255 << (POSED * 8)));
    const walled = load<u8>(walls + column + ahead) & flags & SIDES;
    if (load<u8>(cells + (column >> CELL_SHIFT)) | (flags & (GONE | DRIVEN)) | timed | walled || pace === 0) break;

    // Whole numbers below 2⁵¹ lie in the low bits of their sum with this, in two's complement.
    const scale = pace * ((VELOCITY_UNITS as f64) / FLOW_UNITS);
    store<i16>(unit + VELOCITY * gap, reinterpret<i64>(trunc(dx * scale) + 6755399441055744));
    store<i16>(unit + VELOCITY * gap, reinterpret<i64>(trunc(dy * scale) + 6755399441055744), 2);
    const turns = ((TURNING * TURNING - dx * dx) >> 31) & FACES_LEFT;
    store<u8>(unit + STATE * gap, (flags & ~turns) | (turns & (dx >> 31)));
  }
  return row;
}
