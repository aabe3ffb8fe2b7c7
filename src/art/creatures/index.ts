import { CREATURES, type CreatureKind } from '../../content/creatures.ts';
import type { Clip, CreatureSprite } from '../../content/sprites.ts';
import { namesOf } from '../../core/table.ts';
import type { Painter } from '../picture.ts';
import { paintChop, paintDig, paintPour, paintReap, paintSow } from './chores.ts';
import { CHAMPION } from './enemies/champion.ts';
import { GOBLIN_GRUNT } from './enemies/goblin-grunt.ts';
import { KILLER_RABBIT, paintLeap } from './enemies/killer-rabbit.ts';
import { RAT } from './enemies/rat.ts';
import { SKELETON_ARCHER } from './enemies/skeleton-archer.ts';
import { TROGLODYTE } from './enemies/troglodyte.ts';
import { ZOMBIE_CRAWLER } from './enemies/zombie-crawler.ts';
import { NECROMANCER, paintCast, paintDash } from './necromancer.ts';
import { clipsOf } from './rig/clips.ts';
import type { Figure } from './rig/figure.ts';
import { ABOMINATION } from './zombies/abomination.ts';
import { BONE_KNIGHT } from './zombies/bone-knight.ts';
import { BRUTE } from './zombies/brute.ts';
import { GHOUL } from './zombies/ghoul.ts';
import { LICH } from './zombies/lich.ts';
import { RUNNER } from './zombies/runner.ts';
import { SHAMBLER } from './zombies/shambler.ts';
import { SPITTER } from './zombies/spitter.ts';

const FIGURES: Record<CreatureKind, Figure> = {
  necromancer: NECROMANCER,
  zombie_crawler: ZOMBIE_CRAWLER,
  rat: RAT,
  goblin_grunt: GOBLIN_GRUNT,
  skeleton_archer: SKELETON_ARCHER,
  troglodyte: TROGLODYTE,
  killer_rabbit: KILLER_RABBIT,
  shambler: SHAMBLER,
  runner: RUNNER,
  brute: BRUTE,
  ghoul: GHOUL,
  spitter: SPITTER,
  bone_knight: BONE_KNIGHT,
  lich: LICH,
  abomination: ABOMINATION,
};

const clipPainters = Object.fromEntries(
  namesOf(CREATURES).flatMap((kind) =>
    Object.entries(clipsOf(FIGURES[kind])).map(([clip, painter]) => [`${kind}.${clip}`, painter]),
  ),
) as Record<`${CreatureKind}.${Clip}`, Painter>;

const champion = clipsOf(CHAMPION);

export const CREATURE_PAINTERS: Record<CreatureSprite, Painter> = {
  ...clipPainters,
  'necromancer.cast': paintCast,
  'necromancer.dash': paintDash,
  'killer_rabbit.leap': paintLeap,
  'necromancer.chop': paintChop,
  'necromancer.dig': paintDig,
  'necromancer.reap': paintReap,
  'necromancer.pour': paintPour,
  'necromancer.sow': paintSow,
  'champion.idle': champion.idle,
  'champion.walk': champion.walk,
  'champion.attack': champion.attack,
  'champion.death': champion.death,
  'champion.rise': champion.rise,
};
