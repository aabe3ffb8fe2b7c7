// Every sprite and its count of frames. The order fixes the frame numbers, which `art` draws and `view` emits.
import { namesOf, tableOf } from '../core/table.ts';
import { CREATURES, ZOMBIE_KINDS, type CreatureKind, type ZombieKind } from './creatures.ts';
import { ITEM_ICONS } from './icons.ts';
import { NECROMANCER_NAMES, type Necromancer } from './necromancers.ts';
import { PLAYER_COLOURS, type PlayerColour } from './party.ts';
import { QUALITY_NAMES, type Quality } from './qualities.ts';
import { BRANCH_NAMES, TOP_RANK, TOWER_TYPES, type Branch } from './towers.ts';
import { MUTATION_NAMES, type Mutation } from './traits.ts';

/**
 * The clips that every creature has. Creatures face right, and stand on their anchor. An attack's second frame is the
 * blow, the last frame of `death` is the body that stays, and `rise` climbs out of the ground.
 */
export const CLIPS = { idle: 4, walk: 6, attack: 4, death: 5, rise: 6 } as const;
export type Clip = keyof typeof CLIPS;

/** The champion omen's giant, a tusker with its head down, an imp with its loot, and each boss in its last phase. */
const GUISES = [
  'champion',
  'tusker_charging',
  'imp_thief_laden',
  'rat_king_enraged',
  'bell_troll_enraged',
  'bone_bishop_enraged',
  'moon_eater_enraged',
] as const;

/** Whatever has all the clips: each creature, each zombie in its finer qualities, and each guise. */
export type FigureName = CreatureKind | ZombieFigure | (typeof GUISES)[number];
export type ZombieFigure = ZombieKind | `${ZombieKind}_${Exclude<Quality, 'bronze'>}`;

export function figureOf(kind: ZombieKind, quality: Quality): ZombieFigure {
  return quality === 'bronze' ? kind : `${kind}_${quality}`;
}

export const FIGURE_NAMES: FigureName[] = [
  ...namesOf(CREATURES),
  ...ZOMBIE_KINDS.flatMap((kind) => QUALITY_NAMES.slice(1).map((quality) => figureOf(kind, quality))),
  ...GUISES,
];

/** How an unhappy zombie stands. It has one frame. */
export type SlouchSprite = `${ZombieFigure}.slouch`;

/**
 * A mutation is laid over its zombie, as is the glare of its eyes at night. Each has a frame for each of the zombie's
 * idle, walk and attack frames in turn, and then one for its slouch.
 */
export type OverlaySprite = `${ZombieKind}+${Mutation | 'eyes'}`;
export const SLOUCH_OVERLAY = CLIPS.idle + CLIPS.walk + CLIPS.attack;

/** A player who is not violet has these laid over the necromancer, in turn. Each has a frame for each of `OUTFIT_FRAMES`. */
export const OUTFIT_PIECES = ['robe', 'head'] as const;
export type OutfitPiece = (typeof OUTFIT_PIECES)[number];
export type OutfitColour = Exclude<PlayerColour, 'violet'>;
export const OUTFIT_COLOURS = PLAYER_COLOURS.filter((colour) => colour !== 'violet');
/** Every other necromancer has a head of their own, in place of the outfit's. */
export type Headdressed = Exclude<Necromancer, 'gravekeeper'>;
export const HEADDRESSED = NECROMANCER_NAMES.filter((necromancer) => necromancer !== 'gravekeeper');
export type OutfitSprite = `outfit.${OutfitColour}.${OutfitPiece}` | `headdress.${Headdressed}`;

/** What is laid over the violet Gravekeeper, in turn, to make a necromancer in a colour. */
export function wornBy(necromancer: Necromancer, colour: PlayerColour): OutfitSprite[] {
  const outfit = colour === 'violet' ? [] : OUTFIT_PIECES.map((piece) => `outfit.${colour}.${piece}` as const);
  return necromancer === 'gravekeeper' ? outfit : [...outfit.slice(0, 1), `headdress.${necromancer}`];
}

/** Bits of a wall's frame: the sides on which it meets another wall or a gate. */
export const JOINS = { north: 1, east: 2, south: 4, west: 8 } as const;

/** Whole, damaged and nearly broken. */
export const WEAR_STAGES = 3;

export function branchSprite(branch: Branch): `tower.${Branch}` {
  return `tower.${branch}`;
}

/** Pointed sprites have a frame for each of these directions, clockwise from east. */
export const DIRECTIONS = 16;

/** The clips of the necromancer's fight, which `necromancer.foremost` repeats in turn. */
export const FIGHTING_CLIPS = ['idle', 'walk', 'attack', 'cast', 'dash', 'shoot'] as const;

const CREATURE_EXTRAS = {
  /** In the air, so that it shows over a crowd. Its pixels are those of the clips, so it takes no room in the atlas. */
  'necromancer.foremost': 24,
  'necromancer.cast': 4,
  'necromancer.dash': 2,
  // Work. The third frame is the strike.
  'necromancer.chop': 4,
  'necromancer.dig': 4,
  'necromancer.reap': 4,
  'necromancer.pour': 4,
  'necromancer.sow': 4,
  'killer_rabbit.leap': 4,
  // The other weapons, and the throw of a walnut. The second frame is the release.
  'necromancer.shoot': 4,
  'necromancer.throw': 4,
  'necromancer.pat': 4,
  // Down among friends: a loop of waving, and the stages of being lifted.
  'necromancer.downed': 2,
  'necromancer.lifted': 3,
  // Birds are in the air and anchored at their middle. `chase` is all eagerness, with the neck stretched out.
  'cardinal.fly': 4,
  'cardinal.dive': 2,
  'cardinal.chase': 4,
  'toucan.fly': 4,
  'toucan.dive': 2,
  'toucan.chase': 4,
  // Two tiles long. All are loops but the `flinch`, a shake of the head, and the `bellow`.
  'wildebeest.idle': 4,
  'wildebeest.walk': 6,
  'wildebeest.paw': 4,
  'wildebeest.charge': 4,
  'wildebeest.flinch': 3,
  'wildebeest.bellow': 3,
  'wildebeest.flee': 4,
  // It hovers over its anchor.
  'friendly_ghost.float': 4,
  'friendly_ghost.beckon': 4,
  'guest.merchant': 2,
  'guest.witch': 2,
  'guest.anatomist': 2,
  'guest.sergeant': 2,
  'guest.priest': 2,
};

/** Anchored at the middle of the footprint's bottom edge. Rotations 0–3 face south, west, north and east. */
const STRUCTURES = {
  /** 3×3. Frame: wear × 4 + a loop of 4. */
  necromancers_hut: WEAR_STAGES * 4,
  /** Frame: (rotation − 1) × 3 + wear. */
  'necromancers_hut.turned': 3 * WEAR_STAGES,
  /** 2×2. Frame: wear. */
  crypt: WEAR_STAGES,
  /** Frame: (rotation − 1) × 3 + wear. */
  'crypt.turned': 3 * WEAR_STAGES,
  /** 2×2. Frame: level (dry, low, half, full) × 2 + a dripping loop of 2. */
  blood_well: 8,
  /** 2×2. Frame: rotation × 4 + (0 idle, 1–2 a working loop, 3 done). */
  corpse_composter: 16,
  /** 2×2. Frames as the composter's. */
  bone_mill: 16,
  /** 1×1, flat. Empty. */
  zombie_plot: 1,
  /** 1×1, flat. Empty. */
  enhanced_plot: 1,
  /** 1×1, flat: laid over either plot while it is watered. */
  wet_soil: 1,
  /** What stands in a plot. Frame: stage (fresh grave, fingers, arm, half risen, ready) × 2 + a loop of 2. */
  crop: 10,
  /** Walls are 1×1. Frame: wear × 16 + joins. */
  palisade: WEAR_STAGES * 16,
  stone_wall: WEAR_STAGES * 16,
  spike_wall: WEAR_STAGES * 16,
  /** 1×1. Frame: wear × 4 + (2 in a north–south wall) + (1 when open). */
  gate: WEAR_STAGES * 4,
  /** 1×1, flat. Armed, snapping, sprung. */
  trap: 3,
  /** 2×2. Frame: wear × 2 + (1 as it shoots). */
  guard_tower: WEAR_STAGES * 2,
  /** Frame: (rotation − 1) × 6 + wear × 2 + (1 as it shoots). */
  'guard_tower.turned': 3 * WEAR_STAGES * 2,
  /** The other towers, and each tower as a branch makes it. Their frames are as the guard tower's. */
  ...tableOf(
    [...TOWER_TYPES.filter((type) => type !== 'guard_tower'), ...BRANCH_NAMES.map(branchSprite)],
    () => WEAR_STAGES * 2,
  ),
  /** 1×1. Frame: wear. */
  bone_wall: WEAR_STAGES,
  /** 1×1. A loop. */
  bonfire: 6,
  /** 1×1. Variants. */
  gravestone: 6,
  // Halls. Frame: rotation × 2 + a loop of 2. The command center is 4×4, and the others 3×3.
  mausoleum: 8,
  mutation_lab: 8,
  command_center: 8,
  /** 1×1. At rest, then rocking either way. */
  training_dummy: 3,
  /** 3×3, flat. */
  training_yard: 1,
  // The other decorations are loops. The sculpture and the fountain are 2×2, and the ring is flat.
  skull_pile: 1,
  scarecrow: 4,
  jack_o_lantern: 4,
  coffin_bench: 1,
  bone_sculpture: 1,
  fairy_ring: 4,
  death_totem: 4,
  gargoyle: 1,
  war_banner: 4,
  blood_fountain: 4,
  moon_dial: 4,
  // The late buildings have the frames of those that they are dyed from.
  grave_mine: 3,
  plague_pyre: 6,
  storm_totem: 4,
  ward_stone: 1,
  muster_banner: 4,
  witch_lantern: 4,
  death_knell: 1,
  soul_fountain: 4,
  powder_heap: 1,
  stargazer: 1,
  frost_cross: 1,
  dread_effigy: 4,
  /** 1×1, flat: variants of what one tile of a destroyed structure leaves, inside a faint outline. */
  ruin: 4,
  /** 1×1, flat. Frame: joins. */
  path: 16,
  /** A building site. Frame: the footprint's side in tiles − 1. */
  scaffold: 4,
  /** 1×1. Variants of the stake that marks owned land. */
  boundary_post: 2,
};

/** 1×1, anchored as structures are. Every frame is a variant, unless they say otherwise. */
const SCENERY = {
  dead_tree: 6,
  rock: 4,
  grave_mound: 3,
  bone_pile: 3,
  debris_pile: 3,
  rubble_pile: 3,
  scrap_heap: 3,
  /** Bare, then in leaf with nuts. */
  walnut_tree: 2,
  /** Frame: tier (0–2) × 2 + a glowing loop of 2. Frames 6 and 7 are variants of an opened grave. */
  cursed_grave: 8,
  /** Drawn far wider than its tile. Sealed, then opened. */
  ancient_ruin: 2,
  /** Frame: its stage × 2 + a glowing loop of 2. */
  blight: 6,
  /** A warband's. A loop. */
  camp: 2,
  /** A chopped stump, then a dug hole. */
  stump: 2,
  /** Flat. */
  blood_puddle: 3,
  /** Flat. A glinting loop. */
  buried_cache: 4,
  /** Over three tiles tall. Frame: (2 once it is chipped) + a loop of 2. */
  idol: 4,
  /** A loop, under a beam of light. */
  reliquary: 2,
  cliff: 4,
  /** Frame: its joins. */
  rampart: 16,
  // Props, which block nothing. None is outlined in ink, as all that can be clicked is.
  grass_tuft: 6,
  mushrooms: 4,
  wildflowers: 6,
  /** Flat. */
  creeper: 3,
  /** Flat. */
  pebbles: 3,
  candles: 3,
  /** Flat. */
  old_bones: 3,
  /** Flat. */
  sunken_slab: 4,
  /** Flat. */
  fallen_leaves: 4,
  reeds: 3,
  ribcage: 3,
  broken_column: 3,
  fern: 3,
  /** Flat. */
  rain_puddle: 3,
};

/** In the air and anchored at their middle, unless they say otherwise. */
const EFFECTS = {
  // Shots. Frame: direction.
  arrow: DIRECTIONS,
  rock_shot: DIRECTIONS,
  spit: DIRECTIONS,
  hex: DIRECTIONS,
  bolt: DIRECTIONS,
  orb: DIRECTIONS,
  shell: DIRECTIONS,
  /** A tower's crow, facing right, with its wings up, level and down. */
  crow: 3,
  /** A short piece of a maw's tongue. */
  tongue: 1,
  /** Upright: a crystal that grows and melts. */
  ice: 5,
  /** Flat, anchored at their middle: bubbling loops of a puddle a tile wide. */
  acid_pool: 4,
  pitch_pool: 4,
  /** A loop: what hangs over a marked enemy. */
  death_mark: 2,
  /** The studs on an upgraded tower. Frame: rank − 1. */
  rank: TOP_RANK,
  boulder: DIRECTIONS,
  /** A tumbling loop. */
  walnut: 4,
  /** Upright: a glinting loop of one that lies on the ground. */
  fallen_walnut: 4,
  /** Flat, anchored at its middle: what a bird or a walnut casts. Small, then large. */
  air_shadow: 2,
  /** Flat, anchored at its middle: an orange arrowhead on the path of a charge. Frame: direction. */
  charge_mark: DIRECTIONS,
  /** Half a tile of lightning. Frame: direction × 2 + a variant. */
  lightning: DIRECTIONS * 2,
  /** A loop of a dead star, falling down and to the right. */
  star: 4,
  /** A fireball, 2 tiles in radius, and a small one of 1. */
  boom: 7,
  pop: 5,
  /** A tongue of soul fire, anchored at its foot, of which a nova's ring is made. */
  flare: 5,
  /** A puff of green vapour that forms and thins. */
  vapour: 6,
  /** The spear's streak, 2.6 tiles long, anchored at the hand. Frame: direction × 3 + step. */
  thrust: DIRECTIONS * 3,
  spark: 4,
  /** The slash of an ordinary blow. */
  gash: 3,
  /** The ghost that a death lets go, anchored at the feet. */
  last_breath: 6,
  /** A pair of jaws, open and then shut. */
  chomp: 2,
  /** Wings up, level and down. */
  bat: 3,
  /** Flat: a tile's length of burning crack. Frame: direction (of the first half) × 2 + (1 as it cools). */
  fissure: DIRECTIONS,
  /** Flat, anchored at its middle: the ring under the player. */
  hero_ring: 1,
  /** What points down at the player in a fight. */
  hero_mark: 2,
  boss_mark: 1,
  /** Anchored at its foot: the warning over a defence that is failing, and then over one that is about to break. */
  weak_point: 2,
  /** A corpse bursting, 2.2 tiles in radius. Its second half is flat, and burns under the fighters' feet. */
  blast: 6,
  dust: 5,
  /** Green plus signs and wisps over a rallied zombie, anchored at its feet. */
  mend: 6,
  /** A column of soul light on a raised body, anchored at its feet. */
  soul: 7,
  /** Over a hulk's three bodies. */
  stitches: 1,
  /** Loops: round a withered zombie's feet, and at the edge of the Mason's works. */
  withering: 4,
  works_spark: 2,
  /** A loop: the sprout-shaped wisp that floats over a raised enemy, to mark it as a friend. */
  thrall_mark: 4,
  /** Flat, anchored at its middle: a ring of runes, 3 tiles in radius, that flares and fades. */
  sigil: 4,
  /** Flat, anchored at its middle: variants of a stain under a body. */
  stain: 4,
  /** 0–9 for damage dealt, then 0–9 for damage to the player. Each advances 7 pixels. */
  damage: 20,
  /** 0–9, for counts. Each advances 5 pixels. */
  digit: 10,
  /** These two are set among the digits, and advance as they do. */
  slash: 1,
  plus: 1,
  // Badges over a plot, a building or a node.
  'badge.watered': 1,
  'badge.fertilized': 1,
  'badge.neglected': 1,
  /** A loop. */
  'badge.ready': 4,
  'badge.queued': 1,
  // What floats over a creature's head. Each is a loop.
  'emote.heart': 2,
  'emote.frown': 2,
  'emote.angry': 2,
  /** Not a loop, but what there is to talk of: nothing much, brains, the moon and death. */
  'emote.chat': 4,
  'emote.hungry': 2,
  'emote.alert': 2,
  'emote.guard': 2,
  'emote.sleep': 4,
  'emote.help': 2,
  /** Flat, anchored at its middle: a loop of the violet ring under an iridium zombie. */
  halo: 4,
  /** Flat, anchored at its middle: a loop of the green ring round a ripe plot. */
  aura: 4,
  /** 24 pixels wide. Frame: sixteenths done. */
  progress_bar: 17,
  /** Upright, anchored at its foot: a loop of churned earth over a tunneller. */
  mound: 4,
  /** The same in place of a burrower, with a frame for each frame of a creature's clips. */
  burrow: Object.values<number>(CLIPS).reduce((sum, frames) => sum + frames),
  /** Loops: a keg whose fuse is lit, and the spark alone. */
  keg: 2,
  fuse_spark: 2,
  /** Flat, anchored at its middle: one dot of a drum's pulse, as it fades. */
  pulse_dot: 2,
  /** One mote of a shaman's beam, as it fades. */
  beam_mote: 3,
  /** What pops out of a gathered node. Frame: the place in `ITEM_ICONS`. */
  loot: ITEM_ICONS.length,
};

/** Seamless 32×32 tiles. Every frame is a variant. */
export const GROUND_VARIANTS = 8;
export const GROUNDS = [
  'dead_grass',
  'grave_soil',
  'moss',
  'mud',
  'cobbles',
  'forest',
  'sand',
  'swamp',
  'ruins',
  'gore',
  'water',
  'shallows',
  'flats',
  'crag',
  'rampart',
] as const;
export type Ground = (typeof GROUNDS)[number];

export type CreatureSprite = `${FigureName}.${Clip}` | SlouchSprite | keyof typeof CREATURE_EXTRAS;
export type StructureSprite = keyof typeof STRUCTURES;
export type ScenerySprite = keyof typeof SCENERY;
export type EffectSprite = keyof typeof EFFECTS;
export type SpriteName = CreatureSprite | OverlaySprite | OutfitSprite | StructureSprite | ScenerySprite | EffectSprite;

const creatureClips = Object.fromEntries(
  FIGURE_NAMES.flatMap((figure) => namesOf(CLIPS).map((clip) => [`${figure}.${clip}`, CLIPS[clip]])),
) as Record<`${FigureName}.${Clip}`, number>;

const slouches = Object.fromEntries(
  ZOMBIE_KINDS.flatMap((kind) => QUALITY_NAMES.map((quality) => [`${figureOf(kind, quality)}.slouch`, 1])),
) as Record<SlouchSprite, number>;

const overlays = Object.fromEntries(
  ZOMBIE_KINDS.flatMap((kind) => [...MUTATION_NAMES, 'eyes'].map((part) => [`${kind}+${part}`, SLOUCH_OVERLAY + 1])),
) as Record<OverlaySprite, number>;

const creatures = { ...creatureClips, ...CREATURE_EXTRAS };
/** Until this frame of rising, his robe is still under the ground. */
const FIRST_RISEN = 2;

/** Every frame of the necromancer in which his robe shows. */
export const OUTFIT_FRAMES = namesOf(creatures)
  .filter((sprite) => sprite.startsWith('necromancer.'))
  .flatMap((sprite) => Array.from({ length: creatures[sprite] }, (_, frame) => ({ sprite, frame })))
  .filter(({ sprite, frame }) => sprite !== 'necromancer.rise' || frame >= FIRST_RISEN);

const outfits = Object.fromEntries(
  [
    ...OUTFIT_COLOURS.flatMap((colour) => OUTFIT_PIECES.map((piece) => `outfit.${colour}.${piece}`)),
    ...HEADDRESSED.map((necromancer) => `headdress.${necromancer}`),
  ].map((sprite) => [sprite, OUTFIT_FRAMES.length]),
) as Record<OutfitSprite, number>;

export const FRAME_COUNTS: Record<SpriteName, number> = {
  ...creatures,
  ...slouches,
  ...overlays,
  ...outfits,
  ...STRUCTURES,
  ...SCENERY,
  ...EFFECTS,
};

export const SPRITE_NAMES = namesOf(FRAME_COUNTS);

/** Frame 0 is blank. */
let nextFrame = 1;
export const FIRST_FRAME: Record<SpriteName, number> = tableOf(SPRITE_NAMES, (name) => {
  nextFrame += FRAME_COUNTS[name];
  return nextFrame - FRAME_COUNTS[name];
});
