import { PNG } from 'pngjs';
import { paintBloodMoon } from '../art/icons/sky.ts';
import { INK, RAMPS } from '../art/palette.ts';
import { CLEAR } from '../art/picture.ts';

/** The blood moon in a night sky, as a square PNG `size` pixels wide. Each pixel of the art is `scale` wide. */
export function paintAppIcon(size: number, scale: number): Buffer {
  const moon = paintBloodMoon();
  const icon = new PNG({ width: size, height: size });
  const toArt = (pixel: number): number => Math.floor((pixel - size / 2) / scale);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [x, y] = [toArt(column), toArt(row)];
      const sky = Math.hypot(x + 0.5, y + 1.5) + ((x + y) & 1) * 2 < 26.5 ? RAMPS.violet[0] : INK;
      const colour = moon.get(x, y) === CLEAR ? sky : moon.get(x, y);
      icon.data.writeUInt32BE(((colour << 8) | 255) >>> 0, (row * size + column) * 4);
    }
  }
  // Rows repeat, so one filter (each row less the one above) packs as well as a search among all five.
  return PNG.sync.write(icon, { filterType: 2, deflateStrategy: 0 });
}
