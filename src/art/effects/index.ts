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
import {
  paintAcidPool,
  paintCrow,
  paintDeathMark,
  paintIce,
  paintPitchPool,
  paintRank,
  paintTongue,
} from './defences.ts';
import { paintDamage, paintDigit, paintPlus, paintSlash } from './digits.ts';
import {
  paintAlert,
  paintAngry,
  paintChat,
  paintChomp,
  paintFrown,
  paintGuard,
  paintHeart,
  paintHelp,
  paintHungry,
  paintSleep,
} from './emotes.ts';
import { paintBoom, paintFlare, paintPop, paintVapour } from './fire.ts';
import { paintBeamMote, paintBoulder, paintBurrow, paintFuseSpark, paintKeg, paintPulseDot } from './habits.ts';
import { paintDust, paintGash, paintLastBreath, paintSpark, paintStain } from './impacts.ts';
import { paintLoot } from './loot.ts';
import { paintMend, paintSigil, paintSoul, paintThrallMark } from './magic.ts';
import { paintAirShadow, paintChargeMark, paintHalo, paintHeroMark, paintHeroRing } from './marks.ts';
import { paintBat, paintFissure } from './moonrise.ts';
import { paintMound } from './mound.ts';
import { paintStitches, paintWithering, paintWorksSpark } from './necromancers.ts';
import {
  paintArrow,
  paintBolt,
  paintHex,
  paintOrb,
  paintRockShot,
  paintShell,
  paintSpit,
  paintThrust,
} from './shots.ts';
import { paintLightning, paintStar } from './sky.ts';
import { paintFallenWalnut, paintWalnut } from './walnuts.ts';
import { paintBossMark, paintWeakPoint } from './warnings.ts';

export const EFFECT_PAINTERS: Record<EffectSprite, Painter> = {
  arrow: paintArrow,
  rock_shot: paintRockShot,
  spit: paintSpit,
  hex: paintHex,
  bolt: paintBolt,
  orb: paintOrb,
  shell: paintShell,
  crow: paintCrow,
  tongue: paintTongue,
  ice: paintIce,
  acid_pool: paintAcidPool,
  pitch_pool: paintPitchPool,
  death_mark: paintDeathMark,
  rank: paintRank,
  walnut: paintWalnut,
  fallen_walnut: paintFallenWalnut,
  air_shadow: paintAirShadow,
  charge_mark: paintChargeMark,
  lightning: paintLightning,
  star: paintStar,
  boom: paintBoom,
  pop: paintPop,
  flare: paintFlare,
  vapour: paintVapour,
  thrust: paintThrust,
  spark: paintSpark,
  gash: paintGash,
  last_breath: paintLastBreath,
  chomp: paintChomp,
  bat: paintBat,
  fissure: paintFissure,
  hero_ring: paintHeroRing,
  hero_mark: paintHeroMark,
  boss_mark: paintBossMark,
  weak_point: paintWeakPoint,
  blast: paintBlast,
  dust: paintDust,
  mend: paintMend,
  soul: paintSoul,
  stitches: paintStitches,
  withering: paintWithering,
  works_spark: paintWorksSpark,
  thrall_mark: paintThrallMark,
  sigil: paintSigil,
  stain: paintStain,
  damage: paintDamage,
  digit: paintDigit,
  slash: paintSlash,
  plus: paintPlus,
  'badge.watered': paintWatered,
  'badge.fertilized': paintFertilized,
  'badge.neglected': paintNeglected,
  'badge.ready': paintReady,
  'badge.queued': paintQueued,
  'emote.heart': paintHeart,
  'emote.frown': paintFrown,
  'emote.angry': paintAngry,
  'emote.chat': paintChat,
  'emote.hungry': paintHungry,
  'emote.alert': paintAlert,
  'emote.guard': paintGuard,
  'emote.sleep': paintSleep,
  'emote.help': paintHelp,
  halo: paintHalo,
  aura: paintAura,
  progress_bar: paintProgressBar,
  mound: paintMound,
  burrow: (frame) => paintBurrow(frame % 4),
  keg: paintKeg,
  fuse_spark: paintFuseSpark,
  pulse_dot: paintPulseDot,
  beam_mote: paintBeamMote,
  boulder: paintBoulder,
  loot: paintLoot,
};
