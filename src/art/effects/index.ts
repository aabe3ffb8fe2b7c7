import type { EffectSprite } from '../../content/sprites.ts';
import type { Painter } from '../picture.ts';
import {
  paintAura,
  paintFertilized,
  paintNeglected,
  paintProgressBar,
  paintQueued,
  paintReady,
  paintWatered,
} from './badges.ts';
import { paintBlast } from './blast.ts';
import { paintDigit, paintPlus, paintSlash } from './digits.ts';
import { paintDust, paintSpark, paintStain } from './impacts.ts';
import { paintLoot } from './loot.ts';
import { paintMend, paintSigil, paintSoul, paintThrallMark } from './magic.ts';
import { paintMound } from './mound.ts';
import { paintArrow, paintBolt, paintHex, paintRockShot, paintSpit, paintThrust } from './shots.ts';

export const EFFECT_PAINTERS: Record<EffectSprite, Painter> = {
  arrow: paintArrow,
  rock_shot: paintRockShot,
  spit: paintSpit,
  hex: paintHex,
  bolt: paintBolt,
  thrust: paintThrust,
  spark: paintSpark,
  blast: paintBlast,
  dust: paintDust,
  mend: paintMend,
  soul: paintSoul,
  thrall_mark: paintThrallMark,
  sigil: paintSigil,
  stain: paintStain,
  digit: paintDigit,
  slash: paintSlash,
  plus: paintPlus,
  'badge.watered': paintWatered,
  'badge.fertilized': paintFertilized,
  'badge.neglected': paintNeglected,
  'badge.ready': paintReady,
  'badge.queued': paintQueued,
  aura: paintAura,
  progress_bar: paintProgressBar,
  mound: paintMound,
  loot: paintLoot,
};
