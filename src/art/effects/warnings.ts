// Signs, which keep their size at any zoom. Each is a dark plate, since every blast and flash in a fight is bright.
import { INK, RAMPS, WHITE } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { sketch } from '../sketch.ts';
import { inAir } from './air.ts';

/** A round plate on a point, with an emblem whose pixels are doubled. */
function pin(radius: number, rim: number, emblem: string): Picture {
  const picture = inAir(2 * radius);
  const tip = radius + 8;
  // prettier-ignore
  picture.polygon([[-8, tip - 11], [8, tip - 11], [0, tip]], rim);
  picture.oval(0, 0, radius, radius, rim).oval(0, 0, radius - 2, radius - 2, INK);
  const drawn = sketch(emblem, 0, 0);
  drawn.each((x, y, colour) => picture.box(2 * x - drawn.width, 2 * y - drawn.height, 2, 2, colour));
  return picture.outline().outline();
}

const ALERT = '.zz. zzzz zzzz .zz. .zz. .... .zz.';
const SPLIT_WALL = `W.W.......W.W WWWW.....WWWW ............. WW.WW...WW.WW WW.WWW..WW.WW .............
                    WWW.WW.WW.WWW WWW.W..WW.WWW`;
const SKULL = 'z..zz..z zzzzzzzz WWWWWWWW W..WW..W W..WW..W WWW..WWW .WWWWWW. .W.WW.W.';

/** A wall that is failing, and then one that is about to break. */
export function paintWeakPoint(frame: number): Picture {
  return frame === 0 ? pin(12, RAMPS.flame[1], ALERT) : pin(20, WHITE, SPLIT_WALL);
}

export function paintBossMark(): Picture {
  return pin(15, RAMPS.blood[3], SKULL);
}
