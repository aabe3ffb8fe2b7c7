// An evolution's icon is half of each of its powers', with a gold seam between.
import { EVOLUTION_NAMES, EVOLUTIONS } from '../../../content/evolutions.ts';
import { tableOf } from '../../../core/table.ts';
import type { Picture } from '../../picture.ts';
import { plate, trace, TWINKLE } from '../kit.ts';
import { POWERS } from './powers.ts';

function joined(halves: Picture[]): Picture {
  const icon = plate();
  halves.forEach((half, side) => {
    const { left, top, width, height } = half.bounds();
    plate()
      .stamp(half, -left - (width >> 1), -top - ((height + 1) >> 1))
      .each((x, y, colour) => {
        if (x + y >= 0 === (side === 1)) icon.set(x, y, colour);
      });
  });
  trace(trace(icon, '-10,9 9,-10', '@'), '-10,10 10,-10', '&');
  return icon.stamp(TWINKLE, -10, 9).stamp(TWINKLE, 9, -10);
}

export const EVOLUTION_ICONS = tableOf(EVOLUTION_NAMES, (name) =>
  joined(EVOLUTIONS[name].of.map((power) => POWERS[power])),
);
