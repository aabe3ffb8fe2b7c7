// The world is plain data, linked by ids and names. What there are many of lies in `crowd` and in columns.
// Each slice has a file: its schema, which is both its type and what a save holds of it. `createWorld` gives its first value.
import * as v from 'valibot';
import { PACE_NAMES } from '../../content/calendar.ts';
import { DIFFICULTY_NAMES } from '../../content/difficulty.ts';
import { modeOf, SCENARIO_NAMES } from '../../content/modes.ts';
import { MAX_SEATS } from '../../content/party.ts';
import { hashOf } from '../../core/hash.ts';
import { RunSchema } from '../../protocol/run.ts';
import { LIMITS } from '../../protocol/setup.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { ArmySchema } from './army.ts';
import { BattleSchema, type Battle } from './battle.ts';
import { CalendarSchema } from './calendar.ts';
import { ChronicleSchema } from './chronicle.ts';
import { CommissionsSchema } from './commissions.ts';
import { CompanionSchema } from './companion.ts';
import { crowdState, type GameCrowd } from './crowd.ts';
import { NightSchema, SiegeSchema } from './endless.ts';
import { HappeningsSchema } from './happenings.ts';
import { LabourSchema } from './labour.ts';
import { MapSchema, type Building, type WorldMap } from './map.ts';
import { MoonSchema } from './moon.ts';
import { NewsSchema, type News } from './news.ts';
import { PartySchema } from './party.ts';
import { PlayerSchema, type Player } from './players.ts';
import { RaidsSchema } from './raids.ts';
import { RelicsSchema } from './relics.ts';
import { count, id, listOf, tick, type Infer } from './schema-parts.ts';
import { StockSchema } from './stock.ts';
import { UpgradesSchema, type Upgrades } from './upgrades.ts';
import { WeatherSchema } from './weather.ts';
import { WildsSchema } from './wilds.ts';

export const WorldSchema = v.object({
  /** Its row of `MODES`. */
  scenario: v.picklist(SCENARIO_NAMES),
  tick: v.pipe(tick, v.minValue(0)),
  dice: v.object({ seed: wholeNumber(0, LIMITS.seed), rolls: count }),
  game: v.object({
    seed: wholeNumber(0, LIMITS.seed),
    pace: v.picklist(PACE_NAMES),
    difficulty: v.picklist(DIFFICULTY_NAMES),
    map: RunSchema.entries.map,
    rung: RunSchema.entries.rung,
    outcome: v.picklist(['playing', 'lost']),
    /** Ids are never used twice, so a stale one finds nothing. */
    nextId: id,
  }),
  calendar: CalendarSchema,
  weather: WeatherSchema,
  moon: MoonSchema,
  map: MapSchema,
  stock: StockSchema,
  upgrades: UpgradesSchema,
  relics: RelicsSchema,
  /** By seat, with those who are away. */
  players: v.pipe(listOf(PlayerSchema, MAX_SEATS), v.minLength(1)),
  party: v.optional(PartySchema),
  army: ArmySchema,
  labour: LabourSchema,
  commissions: CommissionsSchema,
  raids: RaidsSchema,
  companion: v.optional(CompanionSchema),
  wilds: WildsSchema,
  happenings: HappeningsSchema,
  battle: BattleSchema,
  news: NewsSchema,
  chronicle: ChronicleSchema,
  siege: v.optional(SiegeSchema),
  endless: v.optional(NightSchema),
});

/** Beyond its schema a world holds what can be worked out again, and the crowd, which is saved as columns. */
export interface World extends Infer<typeof WorldSchema> {
  map: WorldMap;
  upgrades: Upgrades;
  players: Player[];
  battle: Battle;
  news: News;
  crowd: GameCrowd;
}

export function hutOf(world: World): Building {
  return world.map.buildings[0];
}

/** The calendar and the weather wait in the two nights that never end, and once the hut has fallen. */
export function isTimeless(world: World): boolean {
  return !modeOf(world).calendar || world.game.outcome === 'lost';
}

/** Of the news, it takes only what a rule reads. */
export function hashWorld(world: World): string {
  return hashOf({ ...world, news: world.news.events, chronicle: undefined, crowd: crowdState(world.crowd) });
}
