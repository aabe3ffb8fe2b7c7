import { namesOf } from '../core/table.ts';
import type { ShotKind } from './shots.ts';

export interface Structure {
  name: string;
  /** Tiles along its square footprint. */
  size: number;
  hp: number;
  /** Whom it stops. */
  blocks: 'everyone' | 'enemies' | 'nobody';
}

export interface BuildingRow extends Structure {
  /** Whether it joins up with the walls beside it. */
  wall?: boolean;
  /** Damage to whatever strikes it hand to hand. */
  thorns?: number;
  trap?: { damage: number; rearmSeconds: number };
  turret?: { shot: ShotKind; attack: number; range: number; reloadSeconds: number };
  /** Added to the farm's zombie capacity by each one after the first. */
  furtherCapacity?: number;
  /** Its light at night: a radius in tiles, and a colour as 0xRRGGBB. */
  light?: { radius: number; colour: number };
}

// prettier-ignore
const buildings = {
  necromancers_hut: { name: "Necromancer's Hut", size: 3, hp: 1000, blocks: 'everyone', light: { radius: 5, colour: 0xb09040 } },
  crypt:       { name: 'Crypt',       size: 2, hp: 400, blocks: 'everyone', furtherCapacity: 5, light: { radius: 3, colour: 0x188070 } },
  zombie_plot: { name: 'Zombie Plot', size: 1, hp: 100, blocks: 'nobody' },
  palisade:    { name: 'Palisade',    size: 1, hp: 100, blocks: 'everyone', wall: true },
  stone_wall:  { name: 'Stone Wall',  size: 1, hp: 500, blocks: 'everyone', wall: true },
  spike_wall:  { name: 'Spike Wall',  size: 1, hp: 250, blocks: 'everyone', wall: true, thorns: 10 },
  gate:        { name: 'Gate',        size: 1, hp: 150, blocks: 'enemies', wall: true },
  trap:        { name: 'Trap',        size: 1, hp: 100, blocks: 'nobody', trap: { damage: 50, rearmSeconds: 6 } },
  guard_tower: { name: 'Guard Tower', size: 2, hp: 600, blocks: 'everyone', turret: { shot: 'bolt', attack: 30, range: 8, reloadSeconds: 1 }, light: { radius: 4.5, colour: 0x706838 } },
  bonfire:     { name: 'Bonfire',     size: 1, hp: 100, blocks: 'nobody', light: { radius: 5, colour: 0xd09838 } },
  gravestone:  { name: 'Gravestone',  size: 1, hp: 100, blocks: 'nobody' },
} satisfies Record<string, BuildingRow>;

// prettier-ignore
const nodes = {
  dead_tree:    { name: 'Dead Tree',    size: 1, hp: 100, blocks: 'everyone' },
  rock:         { name: 'Rock',         size: 1, hp: 100, blocks: 'everyone' },
  grave_mound:  { name: 'Grave Mound',  size: 1, hp: 100, blocks: 'everyone' },
  bone_pile:    { name: 'Bone Pile',    size: 1, hp: 100, blocks: 'everyone' },
  debris_pile:  { name: 'Debris Pile',  size: 1, hp: 100, blocks: 'everyone' },
  blood_puddle: { name: 'Blood Puddle', size: 1, hp: 100, blocks: 'nobody' },
} satisfies Record<string, Structure>;

export type BuildingType = keyof typeof buildings;
export type NodeType = keyof typeof nodes;
export type StructureType = BuildingType | NodeType;

export const BUILDINGS: Record<BuildingType, BuildingRow> = buildings;
export const NODES: Record<NodeType, Structure> = nodes;
export const STRUCTURES: Record<StructureType, BuildingRow> = { ...BUILDINGS, ...NODES };
export const BUILDING_TYPES = namesOf(BUILDINGS);
export const NODE_TYPES = namesOf(NODES);
