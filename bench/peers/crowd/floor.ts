// The least code that does the bare job: a heading for each tile, a counting sort by tile, and a push between each pair
// within 3×3 tiles. The tick is one closure over its arrays, the form that V8 compiles best.
import { sharedColumn } from '../shared-column.ts';
import { RADIUS, TICK_SECONDS, TILES_A_SECOND, type Ground, type Tick } from './workload.ts';

/** A tick's step toward the middle, from each tile. */
function headings({ side, middle }: Ground): [Float32Array, Float32Array] {
  const stepX = sharedColumn(side * side);
  const stepY = sharedColumn(side * side);
  for (let tile = 0; tile < side * side; tile++) {
    const dx = middle - ((tile % side) + 0.5);
    const dy = middle - (Math.floor(tile / side) + 0.5);
    const scale = (TILES_A_SECOND * TICK_SECONDS) / (Math.hypot(dx, dy) || 1);
    stepX[tile] = dx * scale;
    stepY[tile] = dy * scale;
  }
  return [stepX, stepY];
}

export function floor(ground: Ground): Tick {
  const { agents, side, place } = ground;
  const [stepX, stepY] = headings(ground);
  const x = sharedColumn(agents).map(place);
  const y = sharedColumn(agents).map(place);
  const sortedX = sharedColumn(agents);
  const sortedY = sharedColumn(agents);
  /** After the sort, a tile's agents run from its entry to the next one's. */
  const firstOn = new Int32Array(side * side + 2);

  return () => {
    // Counting two entries ahead and filling one ahead leaves each tile's start in its own entry.
    firstOn.fill(0);
    for (let agent = 0; agent < agents; agent++) firstOn[(y[agent] | 0) * side + (x[agent] | 0) + 2]++;
    for (let entry = 2; entry < firstOn.length; entry++) firstOn[entry] += firstOn[entry - 1];
    for (let agent = 0; agent < agents; agent++) {
      const slot = firstOn[(y[agent] | 0) * side + (x[agent] | 0) + 1]++;
      sortedX[slot] = x[agent];
      sortedY[slot] = y[agent];
    }

    // Local, because the bundler turns a module's constants into variables that the inner loop would reload.
    const touchingSquared = 4 * RADIUS * RADIUS;
    const stiffness = 0.4;
    // Reads the sorted positions and writes the new ones. Three tiles of a row are one run in memory.
    for (let agent = 0; agent < agents; agent++) {
      const ownX = sortedX[agent];
      const ownY = sortedY[agent];
      const tile = (ownY | 0) * side + (ownX | 0);
      let moveX = stepX[tile];
      let moveY = stepY[tile];
      for (let centre = tile - side; centre <= tile + side; centre += side) {
        const end = firstOn[centre + 2];
        for (let other = firstOn[centre - 1]; other < end; other++) {
          const dx = ownX - sortedX[other];
          const dy = ownY - sortedY[other];
          const overlap = touchingSquared - dx * dx - dy * dy;
          // Twice the overlap where there is one and 0 where there is none, with no branch.
          const push = (overlap + Math.abs(overlap)) * stiffness;
          moveX += dx * push;
          moveY += dy * push;
        }
      }
      x[agent] = ownX + moveX;
      y[agent] = ownY + moveY;
    }
  };
}
