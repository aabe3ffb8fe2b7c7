// Fits boxes into a texture with little to spare.
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The first gap is the open floor, which holds anything. */
function lowestGap(gaps: Box[], width: number, height: number): Box {
  let lowest = gaps[0];
  for (let index = gaps.length - 1; index > 0 && lowest.height > height; index--) {
    const gap = gaps[index];
    if (gap.width >= width && gap.height >= height && gap.height < lowest.height) lowest = gap;
  }
  return lowest;
}

/**
 * Places boxes from the top left, tallest first, and returns the height that they reach. Each takes the corner of the
 * lowest-ceilinged gap that holds it, and leaves a gap beside it and one below.
 */
export function pack(boxes: Box[], width: number): number {
  const gaps: Box[] = [{ x: 0, y: 0, width, height: boxes.reduce((sum, box) => sum + box.height, 0) }];
  let bottom = 0;
  for (const box of boxes.toSorted((a, b) => b.height - a.height || b.width - a.width)) {
    const gap = lowestGap(gaps, box.width, box.height);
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
