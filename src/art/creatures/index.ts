import { BOSS_KINDS, type BossKind } from '../../content/bosses.ts';
import { ZOMBIE_KINDS, type ZombieKind } from '../../content/creatures.ts';
import { QUALITY_NAMES } from '../../content/qualities.ts';
import {
  CLIPS,
  FIGHTING_CLIPS,
  figureOf,
  FRAME_COUNTS,
  HEADDRESSED,
  OUTFIT_COLOURS,
  OUTFIT_FRAMES,
  OUTFIT_PIECES,
  type CreatureSprite,
  type FigureName,
  type Headdressed,
  type OutfitColour,
  type OutfitPiece,
  type OutfitSprite,
  type OverlaySprite,
  type ZombieFigure,
} from '../../content/sprites.ts';
import { namesOf, tableOf } from '../../core/table.ts';
import type { Painter, Picture } from '../picture.ts';
import { bellTroll } from './bosses/bell-troll.ts';
import { boneBishop } from './bosses/bone-bishop.ts';
import { moonEater } from './bosses/moon-eater.ts';
import { ratKing } from './bosses/rat-king.ts';
import { paintChop, paintDig, paintPour, paintReap, paintSow } from './chores.ts';
import { DWARF } from './companions/dwarf.ts';
import { ELF } from './companions/elf.ts';
import { GOBLIN } from './companions/goblin.ts';
import { HUMAN } from './companions/human.ts';
import { paintDowned, paintLifted } from './downed.ts';
import { ANGRY_GHOST } from './enemies/angry-ghost.ts';
import { BONE_SHAMAN } from './enemies/bone-shaman.ts';
import { CARRION_BAT } from './enemies/carrion-bat.ts';
import { CHAMPION } from './enemies/champion.ts';
import { GOBLIN_GRUNT } from './enemies/goblin-grunt.ts';
import { GRAVE_WORM } from './enemies/grave-worm.ts';
import { IMP_THIEF, LADEN_IMP } from './enemies/imp-thief.ts';
import { KEG_GOBLIN } from './enemies/keg-goblin.ts';
import { KILLER_RABBIT, paintLeap } from './enemies/killer-rabbit.ts';
import { BLOOD_OOZE, OOZELING } from './enemies/oozes.ts';
import { RAT } from './enemies/rat.ts';
import { SHIELDBEARER } from './enemies/shieldbearer.ts';
import { SKELETON_ARCHER } from './enemies/skeleton-archer.ts';
import { STONE_LOBBER } from './enemies/stone-lobber.ts';
import { TROGLODYTE } from './enemies/troglodyte.ts';
import { CHARGING_TUSKER, TUSKER } from './enemies/tusker.ts';
import { WAR_DRUMMER } from './enemies/war-drummer.ts';
import { WITCH_HUNTER } from './enemies/witch-hunter.ts';
import { ZOMBIE_CRAWLER } from './enemies/zombie-crawler.ts';
import { paintPat, paintShoot, paintThrow } from './gestures.ts';
import { paintHeaddress } from './headdresses.ts';
import { GUESTS } from './guests.ts';
import { overlaysOf } from './mutations/index.ts';
import { NECROMANCER, paintCast, paintDash } from './necromancer.ts';
import { paintOutfit } from './outfits.ts';
import { clipsOf, paintPose } from './rig/clips.ts';
import type { Figure } from './rig/figure.ts';
import { SLOUCH } from './rig/poses.ts';
import { CARDINAL, TOUCAN } from './wildlife/birds.ts';
import { paintBeckon, paintFloat } from './wildlife/friendly-ghost.ts';
import { WILDEBEEST } from './wildlife/wildebeest-clips.ts';
import { ABOMINATION } from './zombies/abomination.ts';
import { BONE_KNIGHT } from './zombies/bone-knight.ts';
import { BRUTE } from './zombies/brute.ts';
import { glareOf } from './zombies/eyes.ts';
import { GHOUL } from './zombies/ghoul.ts';
import { LICH } from './zombies/lich.ts';
import { grown } from './zombies/qualities.ts';
import { RUNNER } from './zombies/runner.ts';
import { SHAMBLER } from './zombies/shambler.ts';
import { SPITTER } from './zombies/spitter.ts';
import type { Zombie } from './zombies/zombie.ts';

const ZOMBIES: Record<ZombieKind, Zombie> = {
  shambler: SHAMBLER,
  runner: RUNNER,
  brute: BRUTE,
  ghoul: GHOUL,
  spitter: SPITTER,
  bone_knight: BONE_KNIGHT,
  lich: LICH,
  abomination: ABOMINATION,
};

const zombieFigures = Object.fromEntries(
  ZOMBIE_KINDS.flatMap((kind) =>
    QUALITY_NAMES.map((quality) => [figureOf(kind, quality), grown(ZOMBIES[kind], quality)]),
  ),
) as Record<ZombieFigure, Figure>;

const FIGURES: Record<FigureName, Figure> = {
  ...zombieFigures,
  necromancer: NECROMANCER,
  human: HUMAN,
  elf: ELF,
  dwarf: DWARF,
  goblin: GOBLIN,
  zombie_crawler: ZOMBIE_CRAWLER,
  rat: RAT,
  goblin_grunt: GOBLIN_GRUNT,
  skeleton_archer: SKELETON_ARCHER,
  troglodyte: TROGLODYTE,
  killer_rabbit: KILLER_RABBIT,
  angry_ghost: ANGRY_GHOST,
  carrion_bat: CARRION_BAT,
  shieldbearer: SHIELDBEARER,
  keg_goblin: KEG_GOBLIN,
  bone_shaman: BONE_SHAMAN,
  stone_lobber: STONE_LOBBER,
  grave_worm: GRAVE_WORM,
  blood_ooze: BLOOD_OOZE,
  oozeling: OOZELING,
  imp_thief: IMP_THIEF,
  imp_thief_laden: LADEN_IMP,
  witch_hunter: WITCH_HUNTER,
  tusker: TUSKER,
  tusker_charging: CHARGING_TUSKER,
  war_drummer: WAR_DRUMMER,
  rat_king: ratKing(false),
  rat_king_enraged: ratKing(true),
  bell_troll: bellTroll(false),
  bell_troll_enraged: bellTroll(true),
  bone_bishop: boneBishop(false),
  bone_bishop_enraged: boneBishop(true),
  moon_eater: moonEater(false),
  moon_eater_enraged: moonEater(true),
  champion: CHAMPION,
};

/** Every owner's painters in one table, each under its owner's name, the `joint` and its own. */
function named<Owner extends string, Joint extends string, Part extends string>(
  owners: readonly Owner[],
  joint: Joint,
  paintersOf: (owner: Owner) => Record<Part, Painter>,
): Record<`${Owner}${Joint}${Part}`, Painter> {
  return Object.fromEntries(
    owners.flatMap((owner) =>
      Object.entries(paintersOf(owner)).map(([part, painter]) => [owner + joint + part, painter]),
    ),
  ) as Record<`${Owner}${Joint}${Part}`, Painter>;
}

const FIGHTING_FRAMES = FIGHTING_CLIPS.flatMap((clip) =>
  Array.from({ length: FRAME_COUNTS[`necromancer.${clip}`] }, (_, frame) => ({ clip, frame })),
);

function paintForemost(index: number): Picture {
  const { clip, frame } = FIGHTING_FRAMES[index];
  return Object.assign(CREATURE_PAINTERS[`necromancer.${clip}`](frame), { layer: 'air', shadow: 0 });
}

function outfitPainters(colour: OutfitColour): Record<OutfitPiece, Painter> {
  return tableOf(OUTFIT_PIECES, (piece) => (index: number) => {
    const { sprite, frame } = OUTFIT_FRAMES[index];
    return paintOutfit(colour, piece, CREATURE_PAINTERS[sprite](frame));
  });
}

function headdressPainter(necromancer: Headdressed): Painter {
  return (index) =>
    paintHeaddress(necromancer, CREATURE_PAINTERS[OUTFIT_FRAMES[index].sprite](OUTFIT_FRAMES[index].frame));
}

/** A boss rises calm and dies enraged, so its two looks share those frames, and their room in the atlas. */
function sharedClips(kind: BossKind): Record<string, Painter> {
  const [calm, enraged] = [clipsOf(FIGURES[kind]), clipsOf(FIGURES[`${kind}_enraged`])];
  return {
    [`${kind}.death`]: enraged.death,
    [`${kind}_enraged.rise`]: (frame) => (frame < CLIPS.rise - 1 ? calm : enraged).rise(frame),
  };
}

export const CREATURE_PAINTERS: Record<CreatureSprite | OverlaySprite | OutfitSprite, Painter> = {
  ...named(namesOf(FIGURES), '.', (figure) => clipsOf(FIGURES[figure])),
  ...Object.fromEntries(BOSS_KINDS.flatMap((kind) => Object.entries(sharedClips(kind)))),
  ...named(namesOf(zombieFigures), '.', (figure) => ({ slouch: () => paintPose(zombieFigures[figure], SLOUCH) })),
  ...named(ZOMBIE_KINDS, '+', (kind) => ({ ...overlaysOf(ZOMBIES[kind]), eyes: glareOf(ZOMBIES[kind]) })),
  ...named(['outfit'], '.', () => named(OUTFIT_COLOURS, '.', outfitPainters)),
  ...named(['headdress'], '.', () => tableOf(HEADDRESSED, headdressPainter)),
  ...named(['cardinal'], '.', () => CARDINAL),
  ...named(['toucan'], '.', () => TOUCAN),
  ...named(['wildebeest'], '.', () => WILDEBEEST),
  ...named(['guest'], '.', () => GUESTS),
  'friendly_ghost.float': paintFloat,
  'friendly_ghost.beckon': paintBeckon,
  'killer_rabbit.leap': paintLeap,
  'necromancer.foremost': paintForemost,
  'necromancer.cast': paintCast,
  'necromancer.dash': paintDash,
  'necromancer.chop': paintChop,
  'necromancer.dig': paintDig,
  'necromancer.reap': paintReap,
  'necromancer.pour': paintPour,
  'necromancer.sow': paintSow,
  'necromancer.shoot': paintShoot,
  'necromancer.throw': paintThrow,
  'necromancer.pat': paintPat,
  'necromancer.downed': paintDowned,
  'necromancer.lifted': paintLifted,
};
