// A clearing in a forest, with a river down its middle and a camp at each end.
import type { Area, Point, View, World } from 'gravemoon/engine';

export const SIZE = 80;
export const MIDDLE: Point = { x: 40, y: 40 };
export const CAMPS: Area[] = [5, 61].map((x) => ({ x, y: 26, width: 14, height: 28 }));

/** Where the middle of the river is, on a line of tiles. */
const riverAt = (y: number): number => MIDDLE.x + 3 * Math.sin((y - MIDDLE.y) / 6);
export const FORDS: Point[] = [27, 40, 53].map((y) => ({ x: riverAt(y), y }));

export function layOutLand(world: World, view: View): void {
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const tile = { x, y, width: 1, height: 1 };
      const [across, down] = [x + 0.5 - MIDDLE.x, y + 0.5 - MIDDLE.y];
      const fromRiver = Math.abs(x + 0.5 - riverAt(y + 0.5));
      const isFord = FORDS.some((ford) => Math.abs(y + 0.5 - ford.y) < 3);
      const isForest = (across / 38) ** 4 + (down / 20) ** 4 + 0.15 * Math.sin(x * 0.6) * Math.cos(y * 0.5) > 1;
      const isCopse = Math.hypot(Math.abs(across) - 13, Math.abs(down) - 7) < 2;
      if (fromRiver < 2.5 && !isFord) {
        view.paint(tile, 'water');
        world.addWall(tile, null);
      } else if (isForest || isCopse) {
        world.addWall(tile, fromRiver > 3.5 && (x + y) % 2 ? 'tree' : null);
      } else if (fromRiver < (isFord ? 5 : 3.5)) {
        view.paint(tile, 'sand');
      }
    }
  }
  for (const y of [31, 37, 43, 49]) {
    for (const [x, sprite] of [
      [7, 'blue/tent'],
      [73, 'red/tent'],
    ] as const) {
      world.addWall({ x: x - 1, y: y - 1, width: 2, height: 1 }, null);
      view.addSprite({ x, y, sprite });
    }
  }
}
