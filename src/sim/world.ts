// The world is plain data, linked by ids and names. What there are many of lies in `crowd` and in columns.
import type { Pace } from '../content/calendar.ts';
import type { CreatureKind, ZombieKind } from '../content/creatures.ts';
import type { Item } from '../content/items.ts';
import type { AbilityName } from '../content/spells.ts';
import type { BuildingType, NodeType } from '../content/structures.ts';
import { hashOf } from '../core/hash.ts';
import type { Area, Point } from '../core/maths.ts';
import type { Dice } from '../core/random.ts';
import type { EventKind, Tally, WorldHud } from '../protocol/hud.ts';
import type { Bodies } from './combat/bodies.ts';
import { crowdState, type Crowd } from './crowd/crowd.ts';
import type { Effects } from './effects.ts';
import type { Field } from './paths/field.ts';

/** Where a unit came from, which decides its side and what ends it. */
export type Origin = 'wave' | 'stray' | 'farm' | 'raised' | 'player';

/** The stats that a number of units share. */
export interface Profile {
  kind: CreatureKind;
  origin: Origin;
  /** Multiplies the kind's HP and attack: an enemy's fury, a zombie's quality or a player's level. */
  might: number;
  /** How many units have it now. */
  alive: number;
}

export interface Player extends Point {
  id: number;
  level: number;
  /** Earned in all. */
  xp: number;
  /** The direction held, as a unit vector or 0, 0, and the last direction walked or struck in. */
  walking: Point;
  facing: Point;
  /** The direction of the latest dash. */
  dashing: Point;
  /** The tick from which each can be used again. */
  readyAt: Record<AbilityName, number>;
  /** The last ability used, and when. */
  deed: { ability: AbilityName; at: number };
  /** The tick at which they rise at the hut; 0 while they are up. */
  risesAt: number;
  /** The enemy that they are walking up to, and the way to it. */
  quarry?: Point & { id: number };
  route: Field;
}

export interface Fixture extends Area {
  id: number;
  /** At 0 it is a ruin, and blocks nobody. */
  hp: number;
  struckAt: number;
}

export interface Building extends Fixture {
  type: BuildingType;
  /** The tick from which a tower can shoot or a trap can spring. */
  readyAt: number;
  /** What grows in a plot, and how far along it is, 0–1. */
  crop?: { kind: ZombieKind; progress: number };
}

export interface ResourceNode extends Fixture {
  type: NodeType;
}

/** A rabbit in the air. */
export interface Leap {
  id: number;
  /** Where it was last seen, for finding its row. */
  y: number;
  landsAt: number;
}

/** What an endless siege keeps up: the size of the horde, and the fortress's garrison by profile. */
export interface Siege {
  enemies: number;
  garrison: { profile: number; count: number }[];
}

export interface World {
  seed: number;
  pace: Pace;
  tick: number;
  /** Ids are never used twice, so a stale one finds nothing. */
  nextId: number;
  dice: Dice;
  outcome: 'playing' | 'lost';
  /** Calendar beats since dawn on the first day. */
  clock: number;
  moon: { phase: WorldHud['moon']['phase']; roseAt: number; tally: Tally };
  /** The share of the next wave that rises close to the walls. */
  ambush: number;
  /** The latest wave as it rose. */
  wave: Partial<Record<CreatureKind, number>>;
  /** How often a way has been shut on the enemies now alive, and when it last was. */
  temper: { level: number; roseAt: number };
  siege?: Siege;

  /** The land that the players own, and the part of it where zombies spend their time. */
  farm: Area;
  yard: Area;
  /** Counts the changes to what stands on the map. */
  layoutVersion: number;
  /** Both in order of id. The first building is the hut. */
  buildings: Building[];
  nodes: ResourceNode[];
  inventory: Record<Item, number>;

  players: Player[];
  profiles: Profile[];
  crowd: Crowd;
  bodies: Bodies;
  leaps: Leap[];

  effects: Effects;
  /** How often each has happened, in all. */
  events: Partial<Record<EventKind, number>>;
}

/** A tick so long ago that nothing is left of what happened then. */
export const LONG_AGO = -1_000_000;

export function hutOf(world: World): Building {
  return world.buildings[0];
}

export function isUp(player: Player): boolean {
  return player.risesAt === 0;
}

export function announce(world: World, event: EventKind): void {
  world.events[event] = (world.events[event] ?? 0) + 1;
}

export function hashWorld(world: World): string {
  return hashOf({ ...world, crowd: crowdState(world.crowd) });
}
