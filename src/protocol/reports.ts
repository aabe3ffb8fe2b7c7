// The answers that the simulation gives about itself. Positions are map tiles, y down.
import type { Duty, Pastime } from '../content/care.ts';
import type { CreatureKind } from '../content/creatures.ts';
import type { Rung } from '../content/ladder.ts';
import type { MapName } from '../content/maps.ts';
import type { Necromancer } from '../content/necromancers.ts';
import type { NodeType } from '../content/nodes.ts';
import type { Quality } from '../content/qualities.ts';
import type { BuildingType } from '../content/structures.ts';
import type { TowerUpgrade } from '../content/towers.ts';
import type { Weather } from '../content/weather.ts';
import type { PredatorKind, PredatorState } from '../content/wildlife.ts';
import type { Replanting } from './labour.ts';

export interface CalendarReport {
  week: number;
  /** 1–7, turning at dawn. */
  day: number;
  /** 0–24, fractional. */
  hour: number;
  bloodMoon: boolean;
}

export interface PlayerReport {
  id: number;
  name: string;
  necromancer: Necromancer;
  x: number;
  y: number;
  hp: number;
  level: number;
  /** Earned in all. */
  xp: number;
}

export interface Report {
  tick: number;
  hash: string;
  outcome: 'playing' | 'lost';
  map: MapName;
  rung: Rung;
  calendar: CalendarReport;
  weather: Weather;
  /** Those who are present, by seat. */
  players: PlayerReport[];
  inventory: Record<string, number>;
  /** `wave` is the latest wave as it rose, and `beside` the bosses and escorts that are alive, each by kind. */
  enemies: { alive: number; killed: number; wave: Record<string, number>; beside: Record<string, number> };
  zombies: { active: number; stored: number; capacity: number };
  /** In Endless Night. */
  wave?: number;
}

export interface UnitReport {
  id: number;
  kind: CreatureKind | PredatorKind | 'friendly_ghost';
  side: 'enemy' | 'friend' | 'wild';
  x: number;
  y: number;
  hp: number;
  state:
    | 'rising'
    | 'idle'
    | 'walking'
    | 'attacking'
    | 'leaping'
    | 'burrowing'
    | 'stored'
    | 'raiding'
    | 'leading'
    | PredatorState;
  /** A wildebeest's hits so far. */
  annoyance?: number;
  /** A farm zombie's. Its name is like "Shambler #7". */
  name?: string;
  quality?: Quality;
  level?: number;
  happiness?: number;
  /** An active one's. */
  duty?: Duty;
  pastime?: Pastime;
}

export interface BuildingReport {
  id: number;
  type: BuildingType;
  /** Its top-left tile. */
  x: number;
  y: number;
  width: number;
  height: number;
  hp: number;
  state: 'empty' | 'planted' | 'growing' | 'building' | 'ready' | 'destroyed';
  /** 0–1: of a crop, of construction, or of a batch. */
  progress?: number;
  rotation: number;
  /** An upgraded tower's. */
  upgrade?: TowerUpgrade;
  /** A plot's standing order, unless it is `any`. */
  replant?: Replanting;
}

export interface NodeReport {
  id: number;
  type: NodeType;
  x: number;
  y: number;
  /** False for one that stays standing while it is spent, or open. */
  ready: boolean;
}
