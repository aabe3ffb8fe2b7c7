// What the HUD shows. The worker sends the parts that changed, about ten times a second.
import type { EnemyKind } from '../content/creatures.ts';
import type { AbilityName } from '../content/spells.ts';
import type { Point } from '../core/maths.ts';
import type { CalendarReport } from './queries.ts';

export const SPEEDS = [1, 2, 4] as const;
export type Speed = (typeof SPEEDS)[number];

/** The account of one blood moon. */
export interface Tally {
  week: number;
  risen: number;
  slain: number;
  slainByPlayers: number;
  raised: number;
  zombiesLost: number;
  structuresLost: number;
  xp: number;
  /** How long it was fought. */
  seconds: number;
}

export interface WorldHud {
  outcome: 'playing' | 'lost';
  calendar: CalendarReport;
  /** The sky's colour as 0xRRGGBB. */
  sky: number;
  /** `xp` counts from the start of the level, toward `xpNeeded`. `downSeconds` is above 0 while they wait to rise. */
  player: { hp: number; maxHp: number; level: number; xp: number; xpNeeded: number; downSeconds: number };
  /** Seconds until each is ready again. */
  cooldowns: Record<AbilityName, number>;
  hut: Point & { hp: number; maxHp: number };
  /** `raised` fight until dawn and take no capacity. */
  zombies: { active: number; capacity: number; raised: number };
  /** Living enemies by kind. */
  enemies: Partial<Record<EnemyKind, number>>;
  /**
   * The latest blood moon. `cleared`: all its enemies are slain while it still hangs. `survived`: it has set.
   * `secondsLeft` counts to 02:00.
   */
  moon: { phase: 'waiting' | 'raging' | 'cleared' | 'survived'; secondsLeft: number; tally: Tally };
  /** The nearest knot of enemies in each of up to 12 directions from the player, for arrows at the screen's edge. */
  threats: (Point & { count: number; rabbit: boolean })[];
}

export interface Hud extends WorldHud {
  clock: { paused: boolean; speed: Speed };
}

export type EventKind =
  | 'dawn'
  | 'last_day'
  | 'moon_rose'
  | 'rabbit_rose'
  | 'wave_cleared'
  | 'moon_set'
  | 'level_gained'
  | 'player_hurt'
  | 'player_downed'
  | 'hut_struck'
  | 'wall_fell'
  | 'zombie_fell'
  | 'enemy_slain'
  | 'hut_fell';

export interface HudUpdate {
  changed: Partial<Hud>;
  /** How often each thing has happened since the last update. */
  events: Partial<Record<EventKind, number>>;
}
