// Fits boxes into a texture with little to spare.
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A stretch of the texture's width, which is filled down to `y`. */
type Ledge = Omit<Box, 'height'>;

function highestOf(ledges: Ledge[]): number {
  let highest = 0;
  for (let at = 1; at < ledges.length; at++) if (ledges[at].y < ledges[highest].y) highest = at;
  return highest;
}

/** Joins a ledge to the one before it, if they are level. */
function join(ledges: Ledge[], at: number): void {
  if (at > 0 && ledges[at]?.y === ledges[at - 1].y) ledges[at - 1].width += ledges.splice(at, 1)[0].width;
}

/**
 * Places boxes from the top left, and returns the height that they reach. The highest ledge takes the tallest box that
 * fits on it. One that is too narrow for any is given up, and sinks to the level of the higher of its neighbours.
 */
export function pack(boxes: Box[], width: number): number {
  const waiting = boxes.toSorted((a, b) => b.height - a.height || b.width - a.width);
  const ledges: Ledge[] = [{ x: 0, y: 0, width }];
  while (waiting.length > 0) {
    const at = highestOf(ledges);
    const ledge = ledges[at];
    const fitting = waiting.findIndex((box) => box.width <= ledge.width);
    if (fitting >= 0) {
      const box = Object.assign(waiting.splice(fitting, 1)[0], { x: ledge.x, y: ledge.y });
      if (box.width < ledge.width)
        ledges.splice(at + 1, 0, { x: box.x + box.width, y: box.y, width: ledge.width - box.width });
      ledge.width = box.width;
      ledge.y += box.height;
    } else if (ledges.length === 1) {
      throw new RangeError(`A frame is wider than the atlas, which is ${width} pixels.`);
    } else {
      ledge.y = Math.min(ledges[at - 1]?.y ?? Infinity, ledges[at + 1]?.y ?? Infinity);
    }
    join(ledges, at + 1);
    join(ledges, at);
  }
  return Math.max(...ledges.map(({ y }) => y));
}
