// The console's cheats. Each throws on a bad argument before it changes anything.
import * as v from 'valibot';
import { isBossKind, MOST_BOSSES } from '../../content/bosses.ts';
import { DAYS_PER_WEEK } from '../../content/calendar.ts';
import { ENEMY_KINDS, isEnemyKind, ZOMBIE_KINDS } from '../../content/creatures.ts';
import { ITEM_NAMES } from '../../content/items.ts';
import { MAX_LEVEL, xpAtLevel } from '../../content/levels.ts';
import { waveSize } from '../../content/waves.ts';
import { WEATHER_NAMES } from '../../content/weather.ts';
import { isPredatorKind, MOST_PREDATORS, PREDATOR_KINDS } from '../../content/wildlife.ts';
import { NOBODY, rowOf } from '../../engine/simulation.ts';
import { finite, id } from '../../protocol/commands.ts';
import { LIMITS } from '../../protocol/setup.ts';
import type { CheatName } from '../../protocol/simulation.ts';
import { validated, wholeNumber } from '../../protocol/validation.ts';
import { hasRoomForBoss, raiseBoss } from '../features/bosses/rising.ts';
import { drawWave } from '../features/moon/omens.ts';
import { raiseWave } from '../features/moon/wave.ts';
import { wake } from '../features/sleep/sleep.ts';
import { changeWeather } from '../features/weather/weather.ts';
import { addPredator } from '../features/wilds/predators.ts';
import { spawnZombie } from '../features/zombies/roster.ts';
import { clockAt, dateOf } from '../mechanics/calendar.ts';
import { hurtStructure, takeHp } from '../mechanics/combat/damage.ts';
import { furyOf } from '../mechanics/fury.ts';
import { nearestFreePoint } from '../mechanics/map/places.ts';
import { structureById } from '../mechanics/map/structures.ts';
import { demandPlayer, dropChores, placePlayer, revivePlayer } from '../mechanics/players/body.ts';
import { setLevel } from '../mechanics/players/experience.ts';
import { addUnit, enemiesAlive, profileFor, roomForUnits, sortNewUnits } from '../mechanics/units.ts';
import { DAY } from '../state/beats.ts';
import { isUp } from '../state/players.ts';
import type { World } from '../state/world.ts';
import { resolveDeaths } from './deaths.ts';

const MOST_OF_AN_ITEM = 1_000_000_000;
const week = wholeNumber(1, LIMITS.week);

type Cheat = (world: World, name: string, args: unknown[], playerId?: number) => number | undefined;

/** Joins a cheat to the names and schemas of its arguments, in order. */
function taking<Entries extends v.ObjectEntries>(
  entries: Entries,
  work: (world: World, args: v.InferOutput<v.ObjectSchema<Entries, undefined>>, playerId?: number) => number | void,
): Cheat {
  return (world, name, args, playerId) => {
    if (args.length > Object.keys(entries).length)
      throw new TypeError(`${name} takes only ${Object.keys(entries).join(', ')}.`);
    const named = Object.fromEntries(Object.keys(entries).map((key, index) => [key, args[index]]));
    return work(world, validated(name, v.object(entries), named), playerId) ?? undefined;
  };
}

function demandRoom(world: World, units: number, enemies: number): void {
  if (enemiesAlive(world) + enemies > LIMITS.enemies) {
    throw new RangeError(`There can be at most ${LIMITS.enemies.toLocaleString('en')} enemies.`);
  }
  if (roomForUnits(world) < units) {
    throw new RangeError(`This map holds at most ${world.crowd.capacity.toLocaleString('en')} units.`);
  }
}

/** HP is reported to a thousandth, and that much damage must finish a thing. */
function upTo(hp: number, amount: number): number {
  return amount > 0 && amount > hp - 0.001 ? hp : amount;
}

const CHEATS: Record<CheatName, Cheat> = {
  setTime: taking(
    {
      time: v.strictObject({
        week: v.optional(week),
        day: v.optional(wholeNumber(1, DAYS_PER_WEEK)),
        hour: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(24))),
      }),
    },
    (world, { time }) => {
      const now = dateOf(world.calendar.clock);
      world.calendar.clock = clockAt(time.week ?? now.week, time.day ?? now.day, time.hour ?? now.hour);
    },
  ),

  spawnWave: taking({ week }, (world, args) => {
    demandRoom(world, waveSize(args.week), waveSize(args.week));
    raiseWave(world, drawWave(world.dice, args.week));
  }),

  spawn: taking(
    { kind: v.picklist([...ENEMY_KINDS, ...ZOMBIE_KINDS, ...PREDATOR_KINDS]), x: finite, y: finite },
    (world, args) => {
      if (isPredatorKind(args.kind)) {
        if (world.wilds.predators.length >= MOST_PREDATORS)
          throw new RangeError(`There can be at most ${MOST_PREDATORS} predators.`);
        return addPredator(world, args.kind, nearestFreePoint(world, args)).id;
      }
      demandRoom(world, 1, isEnemyKind(args.kind) ? 1 : 0);
      if (!isEnemyKind(args.kind)) return spawnZombie(world, args.kind, 'bronze', args).id;
      const { x, y } = nearestFreePoint(world, args);
      if (isBossKind(args.kind)) {
        if (!hasRoomForBoss(world)) throw new RangeError(`There can be at most ${MOST_BOSSES} bosses.`);
        return raiseBoss(world, args.kind, 'stray', { x, y }).id;
      }
      const profile = profileFor(world, args.kind, 'stray', furyOf(world));
      return world.crowd.units.id[addUnit(world, profile, x, y)];
    },
  ),

  hurt: taking({ id, amount: v.pipe(finite, v.minValue(0)) }, (world, args) => {
    const structure = structureById(world, args.id);
    if (structure) return hurtStructure(world, structure, upTo(structure.hp, args.amount));
    const row = rowOf(world.crowd, args.id);
    if (row === NOBODY) throw new RangeError(`hurt: nothing with HP has the id ${args.id}.`);
    takeHp(world, row, upTo(world.crowd.units.hp[row], args.amount));
  }),

  setLevel: taking({ level: wholeNumber(1, MAX_LEVEL) }, (world, { level }, playerId) => {
    const player = demandPlayer(world, playerId);
    player.xp = xpAtLevel(level);
    setLevel(world, player, level);
  }),

  give: taking({ item: v.picklist(ITEM_NAMES), count: wholeNumber(0, MOST_OF_AN_ITEM) }, (world, { item, count }) => {
    world.stock.inventory[item] += count;
  }),

  teleport: taking({ x: finite, y: finite }, (world, point, playerId) => {
    const player = demandPlayer(world, playerId);
    if (player.sleep) wake(world, player);
    if (!isUp(player)) revivePlayer(world, player);
    dropChores(player);
    placePlayer(world, player, nearestFreePoint(world, point));
  }),

  setWeather: taking({ name: v.picklist(WEATHER_NAMES) }, (world, { name }) => {
    changeWeather(world, name, DAY);
    // With nothing to fade from, it shows at once.
    world.weather.before = name;
  }),
};

/** `playerId` is who asks: `setLevel` and `teleport` act on them. */
export function cheat(world: World, name: CheatName, args: unknown[], playerId?: number): number | undefined {
  if (playerId !== undefined && demandPlayer(world, playerId).away) throw new RangeError(`Player ${playerId} is away.`);
  const result = CHEATS[name](world, name, args, playerId);
  world.chronicle.isCheated = true;
  resolveDeaths(world);
  sortNewUnits(world);
  return result;
}
