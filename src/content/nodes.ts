import { namesOf } from '../core/table.ts';
import type { Tool } from './farming.ts';
import type { Yield } from './items.ts';
import type { StructureRow } from './structures.ts';
import { BURIED } from './wildlife.ts';

export interface NodeRow extends StructureRow {
  /** The tools that work on it. The first is the one that the necromancer takes up. */
  tools: Tool[];
  /** "Chopping", for the progress bar, and how many seconds that takes at any pace. */
  verb: string;
  seconds: number;
  yields: Yield;
  xp: number;
  /** At the Classic pace. */
  respawnMinutes: number;
  /** Whether it stays standing once gathered. */
  stays?: boolean;
  /** Whether opening it starts a fight, for the hoard of its tier. */
  cursed?: boolean;
}

const node = { size: 1, hp: 100, blocks: 'everyone' } as const;
const dug = { ...node, tools: ['shovel'] as Tool[], verb: 'Digging' };
const cursed = { ...dug, verb: 'Opening', seconds: 2, yields: {}, xp: 0, stays: true, cursed: true };

// prettier-ignore
const nodes = {
  dead_tree:    { ...node, name: 'Dead Tree',    about: 'Chop it for wood.', tools: ['axe', 'scythe'], verb: 'Chopping', seconds: 5, xp: 2, respawnMinutes: 120, tall: true, yields: { rottenWood: [5, 8] } },
  grave_mound:  { ...dug,  name: 'Grave Mound',  about: 'Dig it for bones.', seconds: 4, xp: 2, respawnMinutes: 90, yields: { bones: [3, 6] } },
  debris_pile:  { ...dug,  name: 'Debris Pile',  about: 'Clear it for wood and bones.', tools: ['shovel', 'scythe'], verb: 'Clearing', seconds: 3, xp: 1, respawnMinutes: 60, yields: { rottenWood: [2, 4], bones: [1, 2] } },
  bone_pile:    { ...node, name: 'Bone Pile',    about: 'Pick it up for bones.', tools: ['hand'], verb: 'Collecting', seconds: 0, xp: 1, respawnMinutes: 120, yields: { bones: [4, 7] } },
  blood_puddle: { ...node, name: 'Blood Puddle', about: 'Scoop it up for blood water.', tools: ['bucket', 'hand'], verb: 'Scooping', seconds: 0, xp: 1, respawnMinutes: 30, blocks: 'nobody', yields: { bloodWater: [2, 3] } },
  rubble_pile:  { ...dug,  name: 'Rubble Pile',  about: 'Clear it for a little stone.', verb: 'Clearing', seconds: 3, xp: 1, respawnMinutes: 90, yields: { stone: [2, 4] } },
  rock:         { ...dug,  name: 'Rock',         about: 'Break it for stone.', verb: 'Breaking', seconds: 5, xp: 2, respawnMinutes: 120, yields: { stone: [5, 8] } },
  scrap_heap:   { ...dug,  name: 'Scrap Heap',   about: 'Dig through it for iron.', seconds: 5, xp: 3, respawnMinutes: 150, yields: { iron: [2, 4] } },
  walnut_tree:  { ...node, name: 'Walnut Tree',  about: 'Pick its walnuts.', tools: ['hand'], verb: 'Picking', seconds: 1, xp: 1, respawnMinutes: 30, stays: true, tall: true, yields: { walnuts: [2, 3] } },
  buried_cache: { ...dug,  name: 'Buried Cache', about: 'A friendly ghost has led you to it.', seconds: 2, xp: 15, respawnMinutes: 1e6, blocks: 'nobody', yields: BURIED },
  cursed_grave: { ...cursed, name: 'Cursed Grave', about: 'Open it and slay its guardians for seeds, iron and essence.', respawnMinutes: 210 },
  ancient_ruin: { ...cursed, name: 'Ancient Ruin', about: 'The worst curse on the map guards the richest hoard.', respawnMinutes: 420, tall: true },
  blight:       { ...cursed, name: 'Blight', about: 'It slows your crops, and worsens until its guardians are slain.', hp: 60_000, respawnMinutes: 1e6, tall: true },
} satisfies Record<string, NodeRow>;

export type NodeType = keyof typeof nodes;
export const NODES: Record<NodeType, NodeRow> = nodes;
export const NODE_TYPES = namesOf(NODES);
