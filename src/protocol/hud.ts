// What the HUD shows to one player, its viewer. The worker sends the parts that changed, about ten times a second.
import type { Boon } from '../content/boons.ts';
import type { BossKind } from '../content/bosses.ts';
import type { CompanionKind, EnemyKind } from '../content/creatures.ts';
import type { EffectKind } from '../content/effects.ts';
import type { Tool } from '../content/farming.ts';
import type { Goods, Item } from '../content/items.ts';
import type { COMPASS, Omen } from '../content/omens.ts';
import type { AbilityName, SpellName } from '../content/spells.ts';
import type { BuildingType } from '../content/structures.ts';
import type { Grade, Weapon } from '../content/weapons.ts';
import type { Season, Weather } from '../content/weather.ts';
import type { PredatorKind, PredatorState } from '../content/wildlife.ts';
import type { Area, Point } from '../core/maths.ts';
import type { Speed } from './commands.ts';
import type { CountsByEvent, Incident } from './events.ts';
import type { Fight } from './fights.ts';
import type { HappeningsHud } from './happenings.ts';
import type { LabourHud, MoonCall } from './labour.ts';
import type { PartyHud } from './party.ts';
import type { CalendarReport } from './reports.ts';
import type { RunSummary } from './run-summary.ts';
import type { Run } from './run.ts';
import type { ReplayStatus } from './saves.ts';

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
  loot: Goods;
  /** How long it was fought. */
  seconds: number;
}

export interface WorldHud extends Fight {
  outcome: 'playing' | 'lost';
  /** The necromancer is the viewer's. A friend who is new to the farm `mayChoose` theirs, with `CHOOSE_NECROMANCER`. */
  run: Run & { mayChoose: boolean };
  calendar: CalendarReport;
  /** The sky's colour as 0xRRGGBB. */
  sky: number;
  /** The viewer. `xp` counts from the start of the level, toward `xpNeeded`. `downSeconds` is above 0 while they wait to rise. */
  player: Point & {
    id: number;
    hp: number;
    maxHp: number;
    level: number;
    xp: number;
    xpNeeded: number;
    downSeconds: number;
  };
  /** On a shared farm. */
  party: PartyHud | null;
  /** Seconds until each is ready again. */
  cooldowns: Record<AbilityName, number>;
  hut: Point & { hp: number; maxHp: number };
  /** `raised` fight until dawn and take no capacity. Those `fallen` in a blood moon hold theirs until dawn. */
  zombies: {
    active: number;
    capacity: number;
    raised: number;
    stored: number;
    fallen: number;
    dead: number;
    raiding: number;
  };
  labour: LabourHud;
  /** Living enemies by kind. */
  enemies: Partial<Record<EnemyKind, number>>;
  /**
   * The latest blood moon. `cleared`: all its enemies are slain while it still hangs. `survived`: it has set.
   * `secondsLeft` counts to 02:00.
   */
  moon: { phase: 'waiting' | 'raging' | 'cleared' | 'survived'; secondsLeft: number; tally: Tally };
  /** While a blood moon rages: what the defences span, and the enemies near them if they are few, and the defence that is going. */
  fight: { walls: Area; press?: Area; weakest: Point | null } | null;
  /** The nearest knot of enemies in each of up to 12 directions from the player, for arrows at the screen's edge. */
  threats: (Point & { count: number; rabbit: boolean })[];

  /** Real seconds, here and below, are at 1× speed. `progress` is 0–1 through the day or the night. */
  daylight: { isDay: boolean; progress: number; secondsLeft: number; season: Season };
  /** `secondsIn` counts to the start of each coming weather. */
  weather: { now: Weather; forecast: { weather: Weather; secondsIn: number }[] };
  inventory: Record<Item, number>;
  /** The starting farm; all the land that can be built on, as areas that do not overlap; and how many `EXPANSIONS` that is. */
  farm: Area;
  land: Area[];
  expansions: number;
  /** What the player is busy with, if anything: `progress` is 0–1, and `queued` counts the orders after it. */
  work: { verb: string; tool: Tool; progress: number; queued: number } | null;
  /** What mending everything would take. */
  repairs: { damaged: number; destroyed: number; cost: Goods };
  /** This week's blood moon. Its `kinds` are known from day 7, and its `omen` until it has set. `from` is the side of an assault. */
  coming: {
    size: number;
    fury: number;
    kinds?: Partial<Record<EnemyKind, number>>;
    boss?: BossKind;
    omen?: Omen;
    from?: (typeof COMPASS)[number];
  };
  /** How often each has been taken, those to choose one of now, and how many choices wait in all. */
  boons: { held: Partial<Record<Boon, number>>; offered: Boon[]; waiting: number };
  /** What boons and research add: tiles to a tower's range, and a share to the recovery of spells. */
  perks: { towerRange: number; recovery: number };
  /** Those carried, in the order of their keys, and why they cannot be changed now, if they cannot. */
  spells: { carried: SpellName[]; whyFixed: string | null };
  weapons: { wielded: Weapon; owned: Partial<Record<Weapon, Grade>> };
  /** One that has `fallen` returns at dawn. */
  companion: {
    kind: CompanionKind;
    state: 'following' | 'fighting' | 'hunting' | 'fallen';
    hp: number;
    maxHp: number;
  } | null;
  /** `after` is what it is targeting or attacking. */
  predators: (Point & { id: number; kind: PredatorKind; state: PredatorState; after?: 'player' | 'plot' })[];
  /** The hits taken by a wildebeest that is targeting or attacking. With none such, there is no bar. */
  annoyance: number | null;
  /** The friendly ghost, while it is about. */
  ghost: (Point & { leading: boolean }) | null;
  /** While the player is in bed. `progress` is 0–1. */
  sleep: { progress: number; throughMoon: boolean } | null;
  /** How many of a blood moon's wave are still to be faced before dawn, whether they have risen or not. */
  enemiesBeforeDawn: number;
  /** The next blood moon to rise, the whole game hours until it does, and the size of its wave. */
  nextMoon: { week: number; hours: number; size: number };
  /** In a campaign. */
  happenings: HappeningsHud | null;
  /** While the moon can be called. */
  moonCall: MoonCall | null;
  /** In Endless Night. `toCome` have yet to rise in this wave, and the seconds count down. */
  endless: {
    wave: number;
    size: number;
    nextSize: number;
    toCome: number;
    slain: number;
    seconds: number;
    nextWaveSeconds: number;
    nextUpgradeSeconds: number;
    /** Until it has come. */
    dawnSeconds: number | null;
    /** How many of each are left. */
    rerolls: number;
    banishes: number;
    /** `curse` is what the idols multiply the damage to buildings by. */
    idols: Point[];
    curse: number;
    reliquary: (Point & { secondsLeft: number }) | null;
    /** Whether a friend has ever had a part in it. */
    together: boolean;
  } | null;
  /** The farm's and the viewer's events in this game, but for the blows and deaths of a fight; and the types ever built. */
  history: CountsByEvent;
  typesBuilt: BuildingType[];
  /** Whether the campaign's final moon has been survived, or Endless Night's dawn has come. */
  won: boolean;
}

export interface Hud extends WorldHud {
  /** Rises whenever the world may have changed. Until then, every query has the answer that it had. */
  revision: number;
  /** `ticket` is the latest that came with a change to the clock. */
  clock: { paused: boolean; speed: Speed; ticket: number };
  /** The share of its speed at which the game runs, in tenths, where the machine cannot keep up. Otherwise 1. */
  keepingUp: number;
  summary: RunSummary;
  /** While a replay is being watched. */
  replay: ReplayStatus | null;
}

/** One kind of effect, where it was nearest to the player. `size` is the number that it carries, if any. */
export interface Sound extends Point {
  effect: EffectKind;
  count: number;
  size: number;
}

export interface HudUpdate {
  changed: Partial<Hud>;
  /** How often each thing has happened, to the farm or to the viewer, since the last update. */
  events: CountsByEvent;
  /** The latest since the last update, oldest first. */
  incidents: Incident[];
  /** What there has been to hear since the last update: at most one of each kind. */
  sounds: Sound[];
}

/** While its promise is pending, a running game holds back the next routine update, so a slow page is not flooded. */
export type HudListener = (update: HudUpdate) => unknown;
