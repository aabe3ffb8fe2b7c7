import type { CreatureKind } from '../../content/creatures.ts';
import { SPRITE_NAMES, type CreatureSprite, type MutationSprite, type Clip } from '../../content/sprites.ts';
import { namesOf } from '../../core/table.ts';
import { Picture, type Painter } from '../picture.ts';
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

const FIGURES = {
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
} satisfies Partial<Record<CreatureKind, Figure>>;

const clipPainters = Object.fromEntries(
  namesOf(FIGURES).flatMap((kind) =>
    Object.entries(clipsOf(FIGURES[kind])).map(([clip, painter]) => [`${kind}.${clip}`, painter]),
  ),
) as Record<`${CreatureKind}.${Clip}`, Painter>;

const champion = clipsOf(CHAMPION);

const standIns = Object.fromEntries(
  SPRITE_NAMES.map((name): [string, Painter] => {
    const plain = name.replace(/_(silver|gold|iridium)/, '') as keyof typeof clipPainters;
    return [
      name,
      name.includes('+') ? (): Picture => new Picture(0, 0) : (clipPainters[plain] ?? clipPainters['rat.idle']),
    ];
  }),
) as Record<CreatureSprite | MutationSprite, Painter>;

export const CREATURE_PAINTERS: Record<CreatureSprite | MutationSprite, Painter> = {
  ...standIns,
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
