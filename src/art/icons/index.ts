import { ITEM_ICONS, type Icon } from '../../content/icons.ts';
import { namesOf, tableOf } from '../../core/table.ts';
import { Picture } from '../picture.ts';
import { CORPSE_BURST, DASH, RAISE, RALLY, SPEAR } from './abilities.ts';
import { BAG, BOON, BUILD, CROSS, CRYPT, HELP, MAP, OMEN, REPAIR, SETTINGS, SHOP } from './actions.ts';
import { DEFENCES } from './boons/defences.ts';
import { HUSBANDRY } from './boons/husbandry.ts';
import { POWERS } from './boons/powers.ts';
import { DUTIES } from './duties.ts';
import { ITEMS } from './items.ts';
import { MOODS } from './moods.ts';
import { MUTATION_ICONS } from './mutations.ts';
import { PANELS } from './panels.ts';
import { paintBloodMoon, paintMoon, paintSun } from './sky.ts';
import { MUTED, SOUND } from './sound.ts';
import { paintArrowheads, paintPause } from './speed.ts';
import { HEART, HUT, SKULL, STAR, WARNING, ZOMBIE } from './status.ts';
import { AXE, BUCKET, FERTILIZER, HAND, SCYTHE, SHOVEL } from './tools.ts';
import { VISITORS } from './visitors.ts';
import { WEAPON_ICONS } from './weapons.ts';
import { BLOOD_RAIN, BONE_STORM, BRIGHT_SUN, CLEAR, FOG } from './weather.ts';

function centred(drawing: Picture): () => Picture {
  return () => {
    const { left, top, width, height } = drawing.bounds();
    return new Picture(24, 24, 12, 12).stamp(drawing, -left - (width >> 1), -top - ((height + 1) >> 1)).outline();
  };
}

const DRAWINGS = {
  ...MOODS,
  ...DUTIES,
  ...MUTATION_ICONS,
  ...WEAPON_ICONS,
  ...PANELS,
  ...VISITORS,
  ...HUSBANDRY,
  ...POWERS,
  ...DEFENCES,
};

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
  ...tableOf(ITEM_ICONS, (item) => centred(ITEMS[item])),
  shovel: centred(SHOVEL),
  scythe: centred(SCYTHE),
  axe: centred(AXE),
  bucket: centred(BUCKET),
  fertilizer: centred(FERTILIZER),
  hand: centred(HAND),
  clear: centred(CLEAR),
  blood_rain: centred(BLOOD_RAIN),
  fog: centred(FOG),
  bright_sun: centred(BRIGHT_SUN),
  bone_storm: centred(BONE_STORM),
  build: centred(BUILD),
  crypt: centred(CRYPT),
  settings: centred(SETTINGS),
  help: centred(HELP),
  bag: centred(BAG),
  shop: centred(SHOP),
  repair: centred(REPAIR),
  map: centred(MAP),
  omen: centred(OMEN),
  boon: centred(BOON),
  cross: centred(CROSS),
  sound: centred(SOUND),
  muted: centred(MUTED),
  ...tableOf(namesOf(DRAWINGS), (name) => centred(DRAWINGS[name])),
};
