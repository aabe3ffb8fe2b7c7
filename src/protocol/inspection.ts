// All that the page can learn about one thing in the world. Seconds are real ones, at 1× speed.
import type { CreatureKind, ZombieKind } from '../content/creatures.ts';
import type { FertilizerName } from '../content/farming.ts';
import type { Guest } from '../content/happenings.ts';
import type { Goods, Item } from '../content/items.ts';
import type { Biome } from '../content/land.ts';
import type { NodeType } from '../content/nodes.ts';
import type { Quality } from '../content/qualities.ts';
import type { BuildingType } from '../content/structures.ts';
import type { TowerUpgrade } from '../content/towers.ts';
import type { PredatorKind } from '../content/wildlife.ts';
import type { Area, Point } from '../core/maths.ts';
import type { Rotation } from './commands.ts';
import type { Replanting } from './labour.ts';
import type { BuildingReport, UnitReport } from './reports.ts';
import type { ZombieCard } from './roster.ts';

export interface CropInspection {
  kind: ZombieKind;
  progress: number;
  /** At the present speed. Missing while it is stopped, by neglect or by the ruin of its plot. */
  secondsLeft?: number;
  stoppedUntil?: 'watered' | 'rebuilt';
  /** What adds to its speed now, in percent. */
  bonuses: { name: string; percent: number }[];
  fertilizer?: FertilizerName;
  /** The chance of each quality, if it is cared for as it has been. */
  odds: Record<Quality, number>;
  mutationChance: number;
}

export interface BuildingInspection extends Area {
  what: 'building';
  id: number;
  type: BuildingType;
  rotation: Rotation;
  state: BuildingReport['state'];
  hp: number;
  maxHp: number;
  /** What removing it would give: a share of its cost, and what it holds. */
  refund: Goods;
  repairCost: Goods;
  upgrade?: TowerUpgrade;
  construction?: { progress: number; secondsLeft: number };
  plot?: {
    biome: Biome;
    watered: boolean;
    neglected: boolean;
    waterCost: number;
    replant: Replanting;
    crop?: CropInspection;
  };
  /** A well's. `secondsToNext` is missing when it is full. */
  store?: { item: Item; count: number; most: number; secondsToNext?: number };
  /** What a composter or a mill holds. At 1 it can be collected. */
  batch?: { input: Item; progress: number; secondsLeft: number };
}

export interface NodeInspection extends Area {
  what: 'node';
  id: number;
  type: NodeType;
  /** A curse's place in `CURSES`, and how many of its guardians are still up. */
  tier?: number;
  guardians?: number;
  /** What a curse multiplies its guardians' HP and attack by this week. */
  might?: number;
  /** For one that stays standing once gathered: until it can be again. */
  secondsLeft?: number;
}

export interface UnitInspection extends Point {
  what: 'unit';
  id: number;
  kind: CreatureKind;
  side: UnitReport['side'];
  name: string;
  quality?: Quality;
  hp: number;
  maxHp: number;
  attack: number;
  defence: number;
  /** A farm zombie's. */
  card?: ZombieCard;
}

/** A predator or the friendly ghost. Neither can be hurt. */
export interface VisitorInspection extends Point {
  what: 'visitor';
  id: number;
  kind: PredatorKind | 'friendly_ghost' | Guest | 'warband';
  name: string;
  about: string;
}

export type Inspection = BuildingInspection | NodeInspection | UnitInspection | VisitorInspection;

export interface MapPicture {
  size: number;
  /** Each tile's place in `GROUNDS`, line by line. */
  ground: Uint8Array;
}

export type MapMark =
  | 'player'
  | 'zombie'
  | 'enemy'
  | 'ready_plot'
  | 'growing_plot'
  | 'empty_plot'
  | 'building'
  | 'wall'
  | 'node'
  | 'curse'
  | 'happening'
  | 'visitor';

/** For each kind of mark, the x and y of every tile that has one. A large horde is thinned out. */
export type MapMarks = Record<MapMark, number[]>;
