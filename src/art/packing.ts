// Fits boxes into a texture with little to spare.
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Places boxes from the top left, tallest first, and returns the height that they reach. Each takes the corner of the
 * lowest-ceilinged gap that holds it, and leaves a gap beside it and one below.
 */
export function pack(boxes: Box[], width: number): number {
  const gaps: Box[] = [{ x: 0, y: 0, width, height: Infinity }];
  let bottom = 0;
  for (const box of boxes.toSorted((a, b) => b.height - a.height || b.width - a.width)) {
    let gap = gaps[0];
    for (const other of gaps) {
      if (other.height < gap.height && other.height >= box.height && other.width >= box.width) gap = other;
    }
    [box.x, box.y] = [gap.x, gap.y];
    bottom = Math.max(bottom, box.y + box.height);
    if (gap.height === box.height) {
      gap.x += box.width;
      gap.width -= box.width;
    } else {
      gaps.push({ x: gap.x + box.width, y: gap.y, width: gap.width - box.width, height: box.height });
      gap.y += box.height;
      gap.height -= box.height;
    }
  }
  return bottom;
}
