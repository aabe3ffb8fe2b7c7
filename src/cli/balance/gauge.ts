// What is measured of a game while a week or a wave is played. It reads the world, which no bot does.
import { EFFECT_KINDS, type EffectKind } from '../../content/effects.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { boundsOf, grown } from '../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../core/time.ts';
import { unitsOn } from '../../engine/simulation.ts';
import type { GameLoop } from '../../loop/game-loop.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { LogEntry } from '../../save/replay.ts';
import { isOwned } from '../../sim/mechanics/map/land.ts';
import { enemiesAlive } from '../../sim/mechanics/units.ts';
import { HOUR } from '../../sim/state/beats.ts';
import { ENEMY } from '../../sim/state/crowd.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { median } from './median.ts';

export interface Readings {
  /** The least that the hut had, and whether it was struck under the moon. */
  hutHp: number;
  hutStruck: boolean;
  /** From the first blow under the moon to the last. */
  fightSeconds: number;
  mostAlive: number;
  /** The median of the enemies within `SIEGE.tiles` of the walls, at the times when a great horde was striking them. */
  atWalls: number;
  /** The most game hours on end in which the bot did nothing useful. */
  lullHours: number;
  /** The commands to gather, plant, water and harvest that the first player gave. */
  chores: number;
  /** The real minutes at 1× speed since the game was opened, less those that the first player slept through. */
  minutes: number;
}

/** What grows, gathers, builds or betters something. Walking, fighting and shuffling the crypt do not count. */
// prettier-ignore
const USEFUL = new Set<CommandInput['type']>([
  'GATHER_RESOURCE', 'PLANT_SEED', 'HARVEST_PLOT', 'PLACE_BUILDING', 'REPAIR', 'MERGE_ZOMBIES', 'FILL_ORDER',
  'MUTATE_ZOMBIE', 'EXPAND_LAND', 'CRAFT_WEAPON', 'RESEARCH', 'SEND_RAID', 'CALL_MOON', 'TAKE_OFFER',
]);
const CHORES = new Set<CommandInput['type']>(['GATHER_RESOURCE', 'PLANT_SEED', 'WATER_PLOT', 'HARVEST_PLOT']);
const isAmong =
  (types: Set<CommandInput['type']>) =>
  (entry: LogEntry): boolean =>
    'command' in entry && types.has((entry.command as CommandInput).type);
const BLOWS = new Set<EffectKind>(['enemy_hit', 'spear_hit', 'friend_hit', 'player_hit']);
/** A horde is great from this size, and is striking the walls if it has within so many ticks. */
const SIEGE = { enemies: 5000, ticks: seconds(2), tiles: 12 };

/** The ticks of the blows among the effects since a count of them. One at a tree in the wilds is no part of a fight. */
function* blowsSince(world: World, since: number): Iterable<number> {
  const { total, kind, at, x, y } = world.news.effects;
  for (let number = Math.max(since, total - kind.length); number < total; number++) {
    const row = number % kind.length;
    const name = EFFECT_KINDS[kind[row]];
    if (BLOWS.has(name) || (name === 'structure_hit' && isOwned(world, x[row], y[row]))) yield at[row];
  }
}

function countBesiegers(world: World): number | undefined {
  if (enemiesAlive(world) <= SIEGE.enemies) return undefined;
  const walls = world.map.buildings.filter(({ type }) => BUILDINGS[type].wall);
  if (!walls.some(({ struckAt }) => world.tick - struckAt <= SIEGE.ticks)) return undefined;
  return unitsOn(world.crowd, ENEMY, grown(boundsOf(walls), SIEGE.tiles)).length;
}

/** Each stage's readings, from a game that is read about once a second. */
export class Gauge {
  private readonly loop: GameLoop;
  private seen: { logged: number; effects: number; usefulAt: number; tick: number; isRaging: boolean };
  private stage = Gauge.blank();
  private ticksAwake = 0;

  constructor(loop: GameLoop) {
    this.loop = loop;
    this.seen = this.look(loop.world.calendar.clock);
  }

  private look(usefulAt: number): Gauge['seen'] {
    const { world, log } = this.loop;
    const { tick, moon, news } = world;
    return { logged: log.length, effects: news.effects.total, usefulAt, tick, isRaging: moon.phase === 'raging' };
  }

  private static blank(): Omit<Readings, 'fightSeconds' | 'atWalls' | 'minutes'> & {
    blows: number[];
    besiegers: number[];
  } {
    return { hutHp: Infinity, hutStruck: false, mostAlive: 0, lullHours: 0, chores: 0, blows: [], besiegers: [] };
  }

  read(): void {
    const { world, log } = this.loop;
    const { stage, seen } = this;
    const { clock } = world.calendar;
    const usefulAt = log.slice(seen.logged).some(isAmong(USEFUL)) ? clock : seen.usefulAt;
    stage.chores += log.slice(seen.logged).filter(isAmong(CHORES)).length;
    if (!world.players[0].sleep) this.ticksAwake += world.tick - seen.tick;
    stage.lullHours = Math.max(stage.lullHours, (clock - usefulAt) / HOUR);
    stage.hutHp = Math.min(stage.hutHp, Math.ceil(hutOf(world).hp));
    stage.mostAlive = Math.max(stage.mostAlive, enemiesAlive(world));
    if (seen.isRaging) {
      stage.hutStruck ||= hutOf(world).struckAt >= seen.tick;
      for (const tick of blowsSince(world, seen.effects)) stage.blows = [stage.blows[0] ?? tick, tick];
      const besiegers = countBesiegers(world);
      if (besiegers !== undefined) stage.besiegers.push(besiegers);
    }
    this.seen = this.look(usefulAt);
  }

  /** Ends a stage, and begins the next. */
  take(): Readings {
    const { blows, besiegers, ...rest } = this.stage;
    const [first = 0, last = 0] = blows;
    this.stage = Gauge.blank();
    const atWalls = besiegers.length > 0 ? Math.round(median(besiegers)) : 0;
    const minutes = Math.round(this.ticksAwake / seconds(60));
    return { ...rest, fightSeconds: Math.round((last - first) / TICKS_PER_SECOND), atWalls, minutes };
  }
}
