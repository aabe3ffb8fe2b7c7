/**
 * Offsets between tiles as x, y, gap triples, nearest first. The gap is the least distance that can lie between a point
 * in one tile and a point in the other, so a search may stop once the gap passes the best that it has found.
 */
export function offsetsByGap(radius: number): Float32Array {
  const offsets: [x: number, y: number, gap: number][] = [];
  for (let y = -radius - 1; y <= radius + 1; y++) {
    for (let x = -radius - 1; x <= radius + 1; x++) {
      const across = Math.max(0, Math.abs(x) - 1);
      const down = Math.max(0, Math.abs(y) - 1);
      offsets.push([x, y, Math.sqrt(across * across + down * down)]);
    }
  }
  const order = ([x, y, gap]: number[]): number => gap * 1e4 + x * x + y * y;
  return new Float32Array(offsets.sort((a, b) => order(a) - order(b)).flat());
}
