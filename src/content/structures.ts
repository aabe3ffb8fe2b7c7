import { namesOf } from '../core/table.ts';
import type { Goods, Item } from './items.ts';
import type { Mode } from './modes.ts';
import type { Monument } from './monuments.ts';
import { TURRETS, type Turret } from './towers.ts';

export interface StructureRow {
  name: string;
  about: string;
  /** Tiles along its square footprint. */
  size: number;
  hp: number;
  /** Whom it stops. */
  blocks: 'everyone' | 'enemies' | 'nobody';
  /** Whether it rises over the tile behind it, so that pointing there means it. */
  tall?: boolean;
}

/** What a building does for all within `tiles` of it. Two of one type count once. */
export interface Aura {
  tiles: number;
  /** Added to zombies' happiness, and to the speed of growth in percent. */
  happiness?: number;
  growth?: number;
  /** Shares added to a harvest's chance of a mutation, to XP from training, and to zombies' attack and defence. */
  mutation?: number;
  training?: number;
  attack?: number;
  defence?: number;
  /** The share of its full HP that a zombie heals by each second, in a fight too. */
  healing?: number;
  /** Above 0, birds leave plots alone, or the sun leaves zombies alone. */
  scares?: number;
  shade?: number;
}

export const CATEGORIES = [
  'Plots & Gardens',
  'Production',
  'Storage',
  'Training',
  'Defence',
  'Monuments',
  'Decorations',
] as const;

/** Minutes in this file are at the Classic pace. */
export interface BuildingRow extends StructureRow {
  /** Its place in the build menu. Without one it cannot be built or removed, and `cost` only prices its repair. */
  category?: (typeof CATEGORIES)[number];
  cost: Goods;
  level: number;
  /** In a mode that is `paced`, the first week in which it can be built. */
  week?: number;
  buildMinutes?: number;
  rotates?: boolean;
  /** Whether it is laid in lines, by dragging. */
  lines?: boolean;
  /** How many a farm may have. */
  most?: number;
  /** Tiles that must lie between two of them. */
  spacing?: number;
  /** Whether it needs a free tile beside it. */
  entrance?: boolean;

  /** Whether it joins up with the walls beside it. */
  wall?: boolean;
  /** Damage to whatever strikes it hand to hand. */
  thorns?: number;
  /** With a `splash` it also blows up all within so many tiles. */
  trap?: { damage: number; rearmSeconds: number; splash?: number };
  monument?: Monument;
  /** What it does as a tower, before any upgrade. */
  turret?: Turret;
  /** A spell raises it for a while. It cannot be mended or moved, and its fall is no loss. */
  conjured?: boolean;
  /** `fineness` is added to the chance that care raises a harvest by a tier. */
  plot?: { watersItself: boolean; fineness?: number };
  /** Yields one of an item every so often, up to `most`. */
  spring?: { item: Item; minutes: number; most: number };
  /** Turns a batch of any one of its inputs into its output. */
  works?: { inputs: Goods; output: Goods; minutes: number };
  /** Multiplies the walk of a player on it. */
  pace?: number;
  /** Added to the farm's zombie capacity by each one after the first. */
  furtherCapacity?: number;
  /** Added by every one. */
  capacity?: number;
  aura?: Aura;
  /** Whether one zombie at a time can train at it. */
  trains?: boolean;
  /** Its light at night: a radius in tiles, and a colour as 0xRRGGBB. */
  light?: { radius: number; colour: number };
}

const wall = { category: 'Defence', size: 1, blocks: 'everyone', wall: true, lines: true } as const;
const tower = { category: 'Defence', size: 2, blocks: 'everyone', tall: true } as const;
const underfoot = { size: 1, hp: 100, blocks: 'nobody' } as const;
const ornament = { ...underfoot, category: 'Decorations' } as const;
const monument = { ...underfoot, category: 'Monuments', level: 15, hp: 800, most: 1, buildMinutes: 2 } as const;
const hall = { blocks: 'everyone', tall: true, rotates: true, entrance: true } as const;
const workshop = { category: 'Production', size: 2, hp: 400, blocks: 'everyone' } as const;

// prettier-ignore
const buildings = {
  necromancers_hut: {
    name: "Necromancer's Hut", about: 'Your home, shop, forge and bed. You heal beside it, and the game is lost if it falls.',
    size: 3, hp: 2000, blocks: 'everyone', tall: true, cost: { rottenWood: 80, bones: 40 }, level: 1, rotates: true, entrance: true,
    light: { radius: 5, colour: 0xb09040 },
  },
  zombie_plot: {
    ...underfoot, name: 'Zombie Plot', about: 'Grows one zombie at a time.',
    category: 'Plots & Gardens', cost: { rottenWood: 5, bones: 5 }, level: 1, lines: true, plot: { watersItself: false },
  },
  enhanced_plot: {
    ...underfoot, name: 'Enhanced Plot', about: 'A plot that waters itself, and whose harvests are a tier finer 40% more often.',
    category: 'Plots & Gardens', cost: { rottenWood: 15, bones: 10, corpseDust: 5 }, level: 5, lines: true, plot: { watersItself: true, fineness: 0.4 },
  },
  path: {
    ...underfoot, name: 'Path', about: 'You and your zombies walk 30% faster on it, and they keep to it.',
    category: 'Plots & Gardens', cost: { stone: 1 }, level: 1, lines: true, pace: 1.3,
  },
  blood_well: {
    ...workshop, name: 'Blood Well', about: 'Fills with blood water, and makes watering free within 4 tiles.',
    cost: { rottenWood: 25, bones: 15, bloodWater: 10 }, level: 2, buildMinutes: 0.5, spacing: 2,
    spring: { item: 'bloodWater', minutes: 5, most: 10 }, light: { radius: 2.5, colour: 0x701018 },
  },
  corpse_composter: {
    ...workshop, name: 'Corpse Composter', about: 'Turns 10 rotten meat or 5 zombie parts into 5 corpse dust. In its warmth, crops within 6 tiles grow 25% faster.',
    cost: { rottenWood: 30, bones: 20 }, level: 4, buildMinutes: 0.75, rotates: true,
    works: { inputs: { rottenMeat: 10, zombieParts: 5 }, output: { corpseDust: 5 }, minutes: 60 }, aura: { tiles: 6, growth: 25 },
  },
  bone_mill: {
    ...workshop, name: 'Bone Mill', about: 'Grinds 5 bones into 3 bone meal, which tenders can spread for faster and finer crops.',
    cost: { rottenWood: 40, bones: 30, iron: 10 }, level: 6, buildMinutes: 1, rotates: true, tall: true,
    works: { inputs: { bones: 5 }, output: { boneMeal: 3 }, minutes: 3 },
  },
  crypt: {
    name: 'Crypt', about: 'Stores the zombies that the farm has no room for. A second one makes room for 5 more.',
    category: 'Storage', size: 2, hp: 400, blocks: 'everyone', tall: true, cost: { rottenWood: 50, bones: 40 }, level: 3, buildMinutes: 1,
    rotates: true, entrance: true, most: 2, furtherCapacity: 5, light: { radius: 3, colour: 0x188070 },
  },
  mausoleum: {
    ...hall, name: 'Mausoleum', about: 'The farm holds 10 more zombies.',
    category: 'Storage', size: 3, hp: 900, cost: { rottenWood: 100, bones: 80, stone: 50 }, level: 8, buildMinutes: 2,
    capacity: 10, light: { radius: 3.5, colour: 0x186070 },
  },
  training_dummy: {
    name: 'Training Dummy', about: 'One zombie at a time earns XP at it.',
    category: 'Training', size: 1, hp: 100, blocks: 'everyone', cost: { rottenWood: 15, bones: 10 }, level: 5, trains: true,
  },
  training_yard: {
    name: 'Training Yard', about: 'A drill ground. Dummies within 4 tiles of it give 20% more XP, and zombies there have 30% more defence.',
    category: 'Training', size: 3, hp: 300, blocks: 'nobody', cost: { rottenWood: 80, bones: 60 }, level: 10, buildMinutes: 1,
    aura: { tiles: 4, training: 0.2, defence: 0.3 },
  },
  mutation_lab: {
    ...hall, name: 'Mutation Lab', about: 'Grows mutations on your zombies.',
    category: 'Training', size: 3, hp: 900, cost: { rottenWood: 150, bones: 100, darkEssence: 50 }, level: 15, buildMinutes: 3, most: 1,
    light: { radius: 4.5, colour: 0x30a030 },
  },
  command_center: {
    ...hall, name: 'Command Center', about: 'The war room, for research and raids.',
    category: 'Training', size: 4, hp: 1600, cost: { rottenWood: 200, bones: 150, stone: 100, iron: 50, soulEssence: 10 }, level: 20, buildMinutes: 5, most: 1,
    light: { radius: 5, colour: 0x806030 },
  },
  palisade:   { ...wall, name: 'Palisade',   about: 'A cheap wall. Your spear reaches over it.', hp: 100, cost: { rottenWood: 2 }, level: 1 },
  stone_wall: { ...wall, name: 'Stone Wall', about: 'Five times as strong as a palisade.', hp: 500, cost: { stone: 4 }, level: 3 },
  spike_wall: { ...wall, name: 'Spike Wall', about: 'Deals 10 damage to whatever strikes it.', hp: 250, cost: { rottenWood: 4, bones: 3 }, level: 1, thorns: 10 },
  gate:       { ...wall, name: 'Gate',       about: 'You and your zombies pass; enemies do not.', hp: 150, cost: { rottenWood: 6 }, level: 1, blocks: 'enemies', lines: false },
  trap: {
    ...underfoot, name: 'Trap', about: 'Deals 50 damage to an enemy that steps on it, and rearms.',
    category: 'Defence', cost: { rottenWood: 5, iron: 2 }, level: 1, lines: true, trap: { damage: 50, rearmSeconds: 6 },
  },
  grave_mine: {
    ...underfoot, name: 'Grave Mine', about: 'Deals 250 damage to an enemy that steps on it, blows up all within 2 tiles, and rearms.',
    category: 'Defence', cost: { iron: 4, darkEssence: 1, darkCoins: 100 }, level: 10, week: 4, lines: true, trap: { damage: 250, rearmSeconds: 12, splash: 2 },
  },
  crow_roost: {
    ...tower, name: 'Crow Roost', about: 'Its crows peck enemies within 7 tiles: flyers first, and 16 times as hard.',
    hp: 300, cost: { rottenWood: 25, bones: 10 }, level: 2, buildMinutes: 0.5,
    turret: TURRETS.crow_roost, light: { radius: 3, colour: 0x504030 },
  },
  frost_lantern: {
    ...tower, name: 'Frost Lantern', about: 'Chills every enemy within 6 tiles, so that it walks and strikes at half speed.',
    hp: 400, cost: { rottenWood: 10, stone: 25, iron: 5 }, level: 5, buildMinutes: 0.75,
    turret: TURRETS.frost_lantern, light: { radius: 5, colour: 0x305890 },
  },
  bone_mortar: {
    ...tower, name: 'Bone Mortar', about: 'Lobs a bursting skull over shields, at the thickest crowd from 3 to 10 tiles off.',
    hp: 500, cost: { bones: 40, stone: 30, iron: 10 }, level: 7, buildMinutes: 1,
    turret: TURRETS.bone_mortar, light: { radius: 3, colour: 0x305848 },
  },
  corpse_maw: {
    ...tower, name: 'Corpse Maw', about: 'Eats the fallen within 7 tiles, and spits each at the living. Unfed, it only bites.',
    hp: 700, cost: { bones: 50, stone: 20, darkEssence: 3 }, level: 9, buildMinutes: 1,
    turret: TURRETS.corpse_maw, light: { radius: 3, colour: 0x405018 },
  },
  guard_tower: {
    ...tower, name: 'Guard Tower', about: 'Shoots the nearest enemy on the ground within 8 tiles.',
    hp: 600, cost: { rottenWood: 60, stone: 40, iron: 20 }, level: 12, buildMinutes: 1.5,
    rotates: true, turret: TURRETS.guard_tower, light: { radius: 4.5, colour: 0x706838 },
  },
  bone_wall: {
    name: 'Wall of Bone', about: 'A spell raised it. It stops only enemies, and soon crumbles.',
    size: 1, hp: 400, blocks: 'enemies', cost: {}, level: 1, conjured: true, thorns: 10,
  },
  witch_lantern: {
    ...monument, name: 'Witch Lantern', about: 'Every 8 seconds it puts a death mark on the strongest enemy within 12 tiles that has none.',
    week: 6, cost: { darkCoins: 700, darkEssence: 20 }, monument: { power: 'mark', rank: 1, seconds: 8, tiles: 12 }, light: { radius: 3.5, colour: 0x502080 },
  },
  soul_fountain: {
    ...monument, name: 'Soul Fountain', about: 'Zombies within 6 tiles heal by 4% a second, in a fight too.',
    week: 7, cost: { darkCoins: 700, stone: 60, soulEssence: 2 }, size: 2, aura: { tiles: 6, healing: 0.04 }, light: { radius: 3.5, colour: 0x188070 },
  },
  dread_effigy: {
    ...monument, name: 'Dread Effigy', about: 'In a fight, every 12 seconds it hastens the zombies within 8 tiles for 6 seconds, as a rally does.',
    week: 7, cost: { darkCoins: 750, rottenWood: 100, soulEssence: 1 }, monument: { power: 'rally', rank: 6, seconds: 12, tiles: 8 },
  },
  powder_heap: {
    ...monument, name: 'Powder Heap', about: 'Every 7 seconds, each tower within 8 tiles also lobs a bursting skull.',
    week: 7, cost: { darkCoins: 800, bones: 100, iron: 20 }, monument: { power: 'mortars', rank: 12, seconds: 7, tiles: 8 },
  },
  plague_pyre: {
    ...monument, name: 'Plague Pyre', about: 'Every 6 seconds it spills acid on a crowd within 10 tiles, through armour and shields.',
    week: 8, cost: { darkCoins: 850, rottenWood: 40, rottenMeat: 20 }, monument: { power: 'plague', rank: 2, seconds: 6, tiles: 10 }, light: { radius: 4, colour: 0x408830 },
  },
  ward_stone: {
    ...monument, name: 'Ward Stone', about: 'In a fight, every building within 8 tiles mends 2% of itself every 2 seconds, even while it is struck.',
    week: 8, cost: { darkCoins: 900, stone: 60, soulEssence: 1 }, monument: { power: 'mending', rank: 2, seconds: 2, tiles: 8 }, light: { radius: 3, colour: 0x188070 },
  },
  storm_totem: {
    ...monument, name: 'Storm Totem', about: 'Lightning leaps from it to an enemy within 12 tiles, and on through 20 of them.',
    week: 9, cost: { darkCoins: 900, iron: 20, darkEssence: 10 }, monument: { power: 'lightning', rank: 2, seconds: 2, tiles: 12 }, light: { radius: 3, colour: 0x305890 },
  },
  frost_cross: {
    ...monument, name: 'Frost Cross', about: 'Every 12 seconds it chills every enemy within 11 tiles for 4 seconds, flyers too.',
    week: 9, cost: { darkCoins: 950, stone: 60, bloodWater: 20 }, monument: { power: 'frost', rank: 4, seconds: 12, tiles: 11 }, light: { radius: 3, colour: 0x305890 },
  },
  muster_banner: {
    ...monument, name: 'Muster Banner', about: 'Every 4 seconds, four of the slain within 12 tiles get up on your side, until 40 are up.',
    week: 9, cost: { darkCoins: 1000, bones: 80, soulFragments: 1 }, monument: { power: 'graveCall', rank: 4, seconds: 4, tiles: 12 },
  },
  moon_dial: {
    ...monument, name: 'Moon Dial', about: 'In a fight, every 5 seconds it takes a second off the spell cooldowns of each necromancer within 10 tiles.',
    week: 10, cost: { darkCoins: 600, stone: 60 }, monument: { power: 'recovery', rank: 1, seconds: 5, tiles: 10 }, light: { radius: 3, colour: 0x701018 },
  },
  death_knell: {
    ...monument, name: 'Death Knell', about: 'It tolls every 12 seconds, and scorches every enemy on the ground within 12 tiles.',
    week: 10, cost: { darkCoins: 1200, bones: 100, soulFragments: 1 }, size: 2, monument: { power: 'nova', rank: 12, seconds: 12, tiles: 12 },
  },
  stargazer: {
    ...monument, name: 'Stargazer', about: 'Every 9 seconds it calls a dead star down on the thickest crowd within 14 tiles.',
    week: 10, cost: { darkCoins: 1300, stone: 80, artifact: 1 }, monument: { power: 'stars', rank: 3, seconds: 9, tiles: 14 },
  },
  skull_pile:     { ...ornament, name: 'Skull Pile',     level: 1,  cost: { bones: 5 }, aura: { tiles: 5, happiness: 5 }, about: '+5% happiness within 5 tiles.' },
  bonfire:        { ...ornament, name: 'Bonfire',        level: 1,  cost: { rottenWood: 10 }, aura: { tiles: 5, happiness: 10 }, light: { radius: 5, colour: 0xd09838 }, about: 'Light and +10% happiness within 5 tiles.' },
  gravestone:     { ...ornament, name: 'Gravestone',     level: 1,  cost: { stone: 8 }, aura: { tiles: 3, happiness: 2 }, about: '+2% happiness within 3 tiles.' },
  scarecrow:      { ...ornament, name: 'Scarecrow',      level: 3,  cost: { rottenWood: 15, bones: 10 }, aura: { tiles: 4, scares: 1 }, about: 'Birds leave the plots within 4 tiles alone.' },
  jack_o_lantern: { ...ornament, name: "Jack-o'-lantern", level: 2, cost: { rottenWood: 4, darkCoins: 10 }, aura: { tiles: 4, happiness: 3 }, light: { radius: 3.5, colour: 0xc07020 }, about: 'Light and +3% happiness within 4 tiles.' },
  coffin_bench:   { ...ornament, name: 'Coffin Bench',   level: 4,  cost: { rottenWood: 20 }, aura: { tiles: 4, happiness: 4, shade: 1 }, about: 'Shade from the sun and +4% happiness within 4 tiles.' },
  bone_sculpture: { ...ornament, name: 'Bone Sculpture', level: 6,  cost: { bones: 20 }, size: 2, hp: 400, aura: { tiles: 8, happiness: 15 }, about: '+15% happiness within 8 tiles.' },
  fairy_ring:     { ...ornament, name: 'Fairy Ring',     level: 7,  cost: { boneMeal: 3, bloodWater: 5 }, aura: { tiles: 3, growth: 10 }, light: { radius: 2, colour: 0x207080 }, about: 'Crops within 3 tiles grow 10% faster.' },
  death_totem:    { ...ornament, name: 'Death Totem',    level: 9,  cost: { bones: 15, darkEssence: 5 }, aura: { tiles: 5, mutation: 0.1 }, light: { radius: 2.5, colour: 0x502080 }, about: 'Harvests within 5 tiles mutate 10% more often.' },
  gargoyle:       { ...ornament, name: 'Gargoyle',       level: 11, cost: { stone: 25, darkCoins: 60 }, aura: { tiles: 6, happiness: 6, scares: 1 }, about: 'No bird steals seed, and +6% happiness, within 6 tiles.' },
  war_banner:     { ...ornament, name: 'War Banner',     level: 14, cost: { rottenWood: 20, iron: 8, soulEssence: 1 }, aura: { tiles: 6, attack: 0.1 }, about: 'Zombies within 6 tiles hit 10% harder.' },
  blood_fountain: { ...ornament, name: 'Blood Fountain', level: 18, cost: { stone: 60, bloodWater: 40, artifact: 1 }, size: 2, hp: 400, aura: { tiles: 7, happiness: 20 }, light: { radius: 3.5, colour: 0x901820 }, about: '+20% happiness within 7 tiles.' },
} satisfies Record<string, BuildingRow>;

export type BuildingType = keyof typeof buildings;
export const BUILDINGS: Record<BuildingType, BuildingRow> = buildings;
export const BUILDING_TYPES = namesOf(BUILDINGS);

export function firstWeekOf(type: BuildingType, { paced }: Mode): number {
  return (paced && BUILDINGS[type].week) ?? 1;
}

/** Shares of a building's cost: what removing it gives back, and what mending it from nothing takes. */
export const REFUND_SHARE = 0.5;
export const REPAIR_SHARE = 0.5;
/** An item worth this many coins is too dear to round up: a repair pays for a part of one in coins. */
export const RARE_WORTH = 25;
/** In a blood moon, what was struck this recently cannot be mended. */
export const UNDER_ATTACK_SECONDS = 5;
/** Earned for the first building of each type. */
export const FIRST_BUILDING_XP = 15;
