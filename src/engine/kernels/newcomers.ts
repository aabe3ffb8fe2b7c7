// Before a sort: groups the rows added since the last one by line, and works out where each line will start.
import { DROPPED, MOVED_DOWN } from './changes';
import { FLAGS, GONE, STATE } from './layout';
import { at, changes, columns, newcomerStarts, nextLineStarts, nextX, nextY, size, stride } from './memory';
import { traffic, xOf, yOf } from './memory';

function add(address: usize, amount: i32): i32 {
  store<i32>(address, load<i32>(address) + amount);
  return load<i32>(address);
}

/** The newcomers are the rows `sorted` to `total`. Those of a line keep their order. */
export function planSort(bank: usize, spare: usize, sorted: i32, total: i32): void {
  for (let line = 0; line <= size; line++) store<i32>(at(newcomerStarts, line), 0);
  for (let row = sorted; row < total; row++) add(at(newcomerStarts, yOf(row) as i32), 1);
  for (let line = 0, end = sorted; line <= size; line++) end = add(at(newcomerStarts, line), end);

  for (let row = total - 1; row >= sorted; row--) {
    const line = yOf(row) as i32;
    const place = add(at(newcomerStarts, line), -1);
    const gone = load<u8>(at(bank + STATE * stride, row) + FLAGS) & GONE;
    store<f32>(at(nextX, place), xOf(row));
    store<f32>(at(nextY, place), yOf(row));
    store<u8>(changes + place, gone ? DROPPED : MOVED_DOWN);
    if (!gone) add(at(traffic, line * 3 + 1), 1);
    for (let column = 0; column < columns; column++) {
      store<u32>(at(spare + column * stride, place), load<u32>(at(bank + column * stride, row)));
    }
  }
  for (let column = 0; column < columns && sorted < total; column++) {
    memory.copy(at(bank + column * stride, sorted), at(spare + column * stride, sorted), (total - sorted) << 2);
  }

  let start = 0;
  for (let line = 1; line < size - 1; line++) {
    const counts = at(traffic, line * 3);
    start += load<i32>(counts - 4) + load<i32>(counts + 4) + load<i32>(counts + 12);
    store<i32>(at(nextLineStarts, line + 1), start);
  }
  store<i32>(at(nextLineStarts, size), start);
}
