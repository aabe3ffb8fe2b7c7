// Paved ground. A stone that crosses a tile's edge is the same in every variant, so any two variants meet.
import { chance } from '../../core/random.ts';
import { TILE_PIXELS } from '../../protocol/atlas.ts';
import { RAMPS } from '../palette.ts';
import { Picture } from '../picture.ts';

const { moss, stone } = RAMPS;

/** Lays courses of stones. Each course has its first and last joint fixed, and the variant moves those between. */
function pave(seed: number, variant: number, height: number, stonesAcross: number, mossy: number): Picture {
  const tile = new Picture(TILE_PIXELS, TILE_PIXELS, 0, 0).box(0, 0, TILE_PIXELS, TILE_PIXELS, stone[1]);
  const pitch = TILE_PIXELS / stonesAcross;
  for (let course = 0; course * height < TILE_PIXELS; course++) {
    const top = course * height;
    const stream = seed + variant * 16 + course;
    for (let joint = 0; joint < stonesAcross; joint++) {
      const stray = (chance(stream, joint) - 0.5) * pitch * 0.36;
      const x = Math.min(30, Math.max(1, Math.round((joint + (course % 2 ? 0.75 : 0.25)) * pitch + stray)));
      tile
        .box(x, top, 1, height, stone[0])
        .set(x - 1, top, stone[0])
        .set(x + 1, top, stone[0])
        .set(x - 1, top + height - 2, stone[0]);
      const gleam = Math.floor(chance(stream, joint, 1) * pitch * 0.7) - 1;
      if (gleam > 1) tile.box(x + 2, top + 1, gleam, 1, stone[2]).set(x + 1, top + 2, stone[2]);
      if (chance(stream, joint, 2) < mossy)
        tile.grid(x - 1, top + height - 4, ['.a..', '.aa.', 'aaba', 'abaa'], { a: moss[1], b: moss[2] });
    }
    tile.box(0, top + height - 1, TILE_PIXELS, 1, (_u, _v, x) =>
      chance(stream, x >> 2, 3) < mossy ? moss[1] : stone[0],
    );
  }
  return tile;
}

export function paintCobbles(variant: number): Picture {
  return pave(100, variant, 8, 3, 0.16);
}

export function paintRuins(variant: number): Picture {
  const tile = pave(400, variant, 16, 2, 0.45);
  const [x, y] = [4 + Math.floor(chance(variant, 1) * 18), 2 + (variant % 2) * 16];
  if (variant % 4 < 3) tile.line(x, y, x + 2, y + 4, stone[0]).line(x + 2, y + 4, x + 7, y + 7, stone[0]);
  for (let pit = 0; pit < 6; pit++)
    tile.set(chance(variant, pit, 2) * 32, chance(variant, pit, 3) * 32, stone[pit % 2 ? 0 : 2]);
  return tile;
}
