import { namesOf, tableOf } from '../../core/table.ts';
import { Picture } from '../picture.ts';
import { ABILITY_ICONS } from './abilities.ts';
import { ACTION_ICONS } from './actions.ts';
import { DEFENCES } from './boons/defences.ts';
import { EVOLUTION_ICONS } from './boons/evolutions.ts';
import { HUSBANDRY } from './boons/husbandry.ts';
import { POWERS } from './boons/powers.ts';
import { DUTIES } from './duties.ts';
import { ITEMS } from './items.ts';
import { MOODS } from './moods.ts';
import { MUTATION_ICONS } from './mutations.ts';
import { PANELS } from './panels.ts';
import { PARTY_ICONS } from './party.ts';
import { RELIC_ICONS } from './relics/index.ts';
import { paintBloodMoon, paintMoon, paintSun } from './sky.ts';
import { SOUND_ICONS } from './sound.ts';
import { paintArrowheads, paintPause } from './speed.ts';
import { SPELL_ICONS } from './spells.ts';
import { STATUS_ICONS } from './status.ts';
import { TOOL_ICONS } from './tools.ts';
import { VISITORS } from './visitors.ts';
import { WEAPON_ICONS } from './weapons.ts';
import { WEATHER_ICONS } from './weather.ts';

function centred(drawing: Picture): () => Picture {
  return () => {
    const { left, top, width, height } = drawing.bounds();
    return new Picture(24, 24, 12, 12).stamp(drawing, -left - (width >> 1), -top - ((height + 1) >> 1)).outline();
  };
}

const DRAWINGS = {
  ...ITEMS,
  ...ABILITY_ICONS,
  ...SPELL_ICONS,
  ...ACTION_ICONS,
  ...STATUS_ICONS,
  ...TOOL_ICONS,
  ...WEATHER_ICONS,
  ...SOUND_ICONS,
  ...MOODS,
  ...DUTIES,
  ...MUTATION_ICONS,
  ...WEAPON_ICONS,
  ...PANELS,
  ...PARTY_ICONS,
  ...VISITORS,
  ...HUSBANDRY,
  ...POWERS,
  ...EVOLUTION_ICONS,
  ...DEFENCES,
  ...RELIC_ICONS,
};

/** Each is 24×24 and anchored at its middle, but for the blood moon, which is 48×48. */
export const ICON_PAINTERS = {
  blood_moon: paintBloodMoon,
  moon: paintMoon,
  sun: paintSun,
  pause: paintPause,
  play: () => paintArrowheads(1, 12),
  fast: () => paintArrowheads(2, 9),
  faster: () => paintArrowheads(3, 7),
  ...tableOf(namesOf(DRAWINGS), (name) => centred(DRAWINGS[name])),
} satisfies Record<string, () => Picture>;

/** The name of a picture for the HUD. A creature's portrait is named by its kind instead. */
export type Icon = keyof typeof ICON_PAINTERS;
