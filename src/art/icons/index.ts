import type { Icon } from '../../content/sprites.ts';
import { Picture } from '../picture.ts';
import { CORPSE_BURST, DASH, RAISE, RALLY, SPEAR } from './abilities.ts';
import { paintBloodMoon, paintMoon, paintSun } from './sky.ts';
import { paintArrowheads, paintPause } from './speed.ts';
import { HEART, HUT, SKULL, STAR, WARNING, ZOMBIE } from './status.ts';

function centred(drawing: Picture): () => Picture {
  return () => new Picture(24, 24, 12, 12).stamp(drawing, 0, drawing.height >> 1).outline();
}

/** Each is 24×24 and anchored at its middle, but for the blood moon, which is 48×48. */
export const ICON_PAINTERS: Record<Icon, () => Picture> = {
  blood_moon: paintBloodMoon,
  moon: paintMoon,
  sun: paintSun,
  warning: centred(WARNING),
  heart: centred(HEART),
  hut: centred(HUT),
  skull: centred(SKULL),
  zombie: centred(ZOMBIE),
  star: centred(STAR),
  spear: centred(SPEAR),
  dash: centred(DASH),
  corpse_burst: centred(CORPSE_BURST),
  rally: centred(RALLY),
  raise: centred(RAISE),
  pause: paintPause,
  play: () => paintArrowheads(1, 12),
  fast: () => paintArrowheads(2, 9),
  faster: () => paintArrowheads(3, 7),
};
