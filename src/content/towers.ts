// What towers do, and the two branches along which each can be upgraded. Distances are tiles.
import { namesOf } from '../core/table.ts';
import type { ShotKind } from './shots.ts';

/** The ways of choosing a target. Each is a function in the simulation's aims.ts. */
export type AimName = 'nearest' | 'ground' | 'strongest' | 'crowd' | 'flyers' | 'prime' | 'morsel';
/** The ways of attacking it. Each is a function in the simulation's tower-attacks.ts. */
export type TowerAttackName = 'shoot' | 'skewer' | 'snipe' | 'peck' | 'chill' | 'spew' | 'raise' | 'swallow';

export interface Turret {
  aim: AimName;
  does: TowerAttackName;
  attack: number;
  range: number;
  reloadSeconds: number;
  /** What it fires, if it fires anything. */
  shot?: ShotKind;
  /** It cannot aim at what is nearer than this. */
  blind?: number;
  /** How many it attacks at once; without it, one. */
  targets?: number;
  /** A chilled enemy with less than this share of its HP breaks. */
  shatters?: number;
  /** The HP that each pulse gives back to every wall in range. */
  mends?: number;
}

// prettier-ignore
const turrets = {
  crow_roost:    { aim: 'flyers',  does: 'peck',  attack: 9,  range: 7,  reloadSeconds: 1 },
  frost_lantern: { aim: 'nearest', does: 'chill', attack: 3,  range: 6,  reloadSeconds: 2 },
  bone_mortar:   { aim: 'crowd',   does: 'shoot', attack: 30, range: 10, reloadSeconds: 3, shot: 'skull', blind: 3 },
  corpse_maw:    { aim: 'ground',  does: 'spew',  attack: 75, range: 7,  reloadSeconds: 1.5, shot: 'bile' },
  guard_tower:   { aim: 'ground',  does: 'shoot', attack: 30, range: 8,  reloadSeconds: 1, shot: 'bolt' },
} satisfies Record<string, Turret>;

export type TowerType = keyof typeof turrets;
export const TURRETS: Record<TowerType, Turret> = turrets;
export const TOWER_TYPES = namesOf(TURRETS);

export interface BranchRow {
  tower: TowerType;
  name: string;
  about: string;
  /** In coins, for its first rank. */
  price: number;
  /** What is different from the plain tower. */
  changes: Partial<Turret>;
}

// prettier-ignore
const branches = {
  murder:     { tower: 'crow_roost',    name: 'Murder',        price: 100, changes: { targets: 4 },
    about: 'A whole flock, which pecks four enemies at once.' },
  ravens:     { tower: 'crow_roost',    name: 'Ravens',        price: 100, changes: { aim: 'prime', attack: 24, range: 11 },
    about: 'They fly far, and pick the healers, drummers, lobbers, sappers and thieves out of a crowd.' },
  black_ice:  { tower: 'frost_lantern', name: 'Black Ice',     price: 150, changes: { shatters: 0.25 },
    about: 'Whatever it chills shatters once it is down to a quarter of its HP. Bosses do not.' },
  rime_ward:  { tower: 'frost_lantern', name: 'Rime Ward',     price: 150, changes: { mends: 20 },
    about: 'Each pulse patches the walls in range with ice, even while they are struck.' },
  pitch_pot:  { tower: 'bone_mortar',   name: 'Pitch Pot',     price: 200, changes: { shot: 'pitch' },
    about: 'Its shells leave the ground burning.' },
  scatter:    { tower: 'bone_mortar',   name: 'Scatter Shot',  price: 200, changes: { targets: 3, attack: 22, blind: 0 },
    about: 'Three skulls at three crowds, however near they are.' },
  womb:       { tower: 'corpse_maw',    name: 'Charnel Womb',  price: 250, changes: { does: 'raise', reloadSeconds: 3 },
    about: 'The slain that it feeds on get up again, on your side.' },
  glutton:    { tower: 'corpse_maw',    name: 'Glutton',       price: 250, changes: { aim: 'morsel', does: 'swallow', range: 6, reloadSeconds: 6 },
    about: 'It needs no bodies: it swallows a living enemy whole, however furious, unless it is a boss.' },
  ballista:   { tower: 'guard_tower',   name: 'Ballista',      price: 300, changes: { does: 'skewer', attack: 55, range: 9, reloadSeconds: 1.5 },
    about: 'Its bolt skewers every enemy along a line.' },
  marksman:   { tower: 'guard_tower',   name: 'Marksman',      price: 300, changes: { aim: 'strongest', does: 'snipe', attack: 150, range: 11, reloadSeconds: 2 },
    about: 'It picks the strongest enemy in range, in the air too, and no shield stops it.' },
} satisfies Record<string, BranchRow>;

export type Branch = keyof typeof branches;
export const BRANCHES: Record<Branch, BranchRow> = branches;
export const BRANCH_NAMES = namesOf(BRANCHES);

/** In a mode that is `paced`, the week from which a tower's branches can be bought. */
const BRANCH_WEEKS: Record<TowerType, number> = {
  crow_roost: 1,
  frost_lantern: 3,
  bone_mortar: 4,
  corpse_maw: 5,
  guard_tower: 6,
};

/** `weeks` open the ranks, as above. `prices` multiplies a branch's price, by rank. Each rank after the first adds these shares of attack and of speed. */
export const RANKS = {
  weeks: [1, 3, 5, 8, 10],
  prices: [1, 2, 4, 8, 14],
  attack: { plain: 0.4, paced: 0.7 },
  speed: 0.15,
};
export const TOP_RANK = RANKS.prices.length;

/** Multiplies the attack of crows on what flies. */
export const CROWS_IN_THE_AIR = 16;
/** A lantern's chill outlasts its pulse by a little. */
export const LANTERN_CHILL_SECONDS = 2.5;
/** With no body in range a maw can only bite what is this near, for this share of its attack. */
export const MAW_BITE = { range: 3.5, share: 0.3 };
/** Wombs raise no more while so many of the raised are up. */
export const WOMB_MOST_RAISED = 30;

/** A tower's branch, and how far along it the tower is, from 1. */
export interface TowerUpgrade {
  branch: Branch;
  rank: number;
}

export function isTower(type: string): type is TowerType {
  return type in TURRETS;
}

export function branchesOf(type: string): Branch[] {
  return BRANCH_NAMES.filter((branch) => BRANCHES[branch].tower === type);
}

/** The coins that a rank costs, given the one before it. */
export function priceOf({ branch, rank }: TowerUpgrade): number {
  return BRANCHES[branch].price * RANKS.prices[rank - 1];
}

export function weekOfUpgrade({ branch, rank }: TowerUpgrade): number {
  return Math.max(BRANCH_WEEKS[BRANCHES[branch].tower], RANKS.weeks[rank - 1]);
}

/** The coins that a rank and all before it have cost. */
export function spentOn({ branch, rank }: TowerUpgrade): number {
  return RANKS.prices.slice(0, rank).reduce((sum, times) => sum + BRANCHES[branch].price * times, 0);
}

export function turretOf(type: TowerType, upgrade?: TowerUpgrade, isPaced = false): Turret {
  if (!upgrade) return TURRETS[type];
  const turret = { ...TURRETS[type], ...BRANCHES[upgrade.branch].changes };
  turret.attack *= 1 + RANKS.attack[isPaced ? 'paced' : 'plain'] * (upgrade.rank - 1);
  turret.reloadSeconds /= 1 + RANKS.speed * (upgrade.rank - 1);
  return turret;
}
