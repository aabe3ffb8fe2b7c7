// The grounds and walls of the examples.
import { lit, Picture } from '../../art/picture.ts';
import { chance } from '../../core/random.ts';

/** Animations by name. */
export type Drawings = Record<string, Picture[]>;

export function frames(count: number, draw: (frame: number) => Picture): Picture[] {
  return Array.from({ length: count }, (_, frame) => draw(frame));
}

/** Tiles of one colour, strewn with dashes of others. */
export function ground(base: number, flecks: number[], count: number, dash = 2): Picture[] {
  return frames(4, (variant) => {
    const tile = new Picture(32, 32, 0, 0).box(0, 0, 32, 32, base);
    for (let fleck = 0; fleck < count; fleck++) {
      const [x, y] = [1, 2].map((axis) => Math.floor(chance(base + variant, fleck, axis) * (31 - dash)));
      tile.box(x, y, dash, 2, flecks[fleck % flecks.length]);
    }
    return tile;
  });
}

/** A block of stone that fills its tile, and a little more, so that no zoom leaves a gap. The ramp has five steps. */
export function stoneBlocks(ramp: number[]): Picture[] {
  return frames(3, (variant) =>
    new Picture(36, 60)
      .box(-18, -60, 36, 32, ramp[3])
      .box(-16, -60, 30, 3, ramp[4])
      .box(-10 + variant * 7, -50 + variant * 5, 8, 4, ramp[variant ? 4 : 2])
      .box(-18, -28, 36, 28, (_u, v, x, y) =>
        y % 9 === -1 || (x + 16 + (Math.floor(y / 9) & 1) * 8) % 16 === 0 ? ramp[0] : ramp[v < 0 ? 2 : 1],
      ),
  );
}

export function trees(): Picture[] {
  const leaves = [0x17382f, 0x22523a, 0x32713f, 0x55964a];
  return frames(5, (variant) => {
    const [lean, rise] = [Math.round(chance(variant, 1) * 16) - 8, Math.round(chance(variant, 2) * 20)];
    return new Picture(80, 96)
      .box(lean - 3, -20, 6, 18, 0x4d3030)
      .oval(lean, -30 - rise / 2, 25, 19, lit(leaves, -0.4))
      .oval(lean - 2, -46 - rise, 19, 18, lit(leaves, variant % 2 ? 0.2 : -0.2))
      .outline(0x10261f);
  });
}
