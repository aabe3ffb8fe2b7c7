// The world's news: events, which are counted, and incidents, which are listed with their place and details.
import type { BossKind } from '../content/bosses.ts';
import type { Food } from '../content/care.ts';
import type { EnemyKind, ZombieKind } from '../content/creatures.ts';
import type { Happening } from '../content/happenings.ts';
import type { Goods } from '../content/items.ts';
import type { NodeType } from '../content/nodes.ts';
import type { Offer } from '../content/offers.ts';
import type { Quality } from '../content/qualities.ts';
import type { Relic } from '../content/relics.ts';
import type { Research } from '../content/research.ts';
import type { BuildingType } from '../content/structures.ts';
import type { Mutation, Trait } from '../content/traits.ts';
import type { Weather } from '../content/weather.ts';
import type { PredatorKind } from '../content/wildlife.ts';
import type { Point } from '../core/maths.ts';
import { namesOf } from '../core/table.ts';
import type { Ballot } from './party.ts';

/** What happened while a player slept. */
export interface SleepSummary {
  hours: number;
  /** Whether a blood moon hung, whose tally is then the latest. */
  bloodMoon: boolean;
  ripened: number;
  seedsStolen: number;
  plotsTrampled: number;
  structuresLost: number;
  zombiesLost: number;
  hungryDawns: number;
}

/** What one of a party has done or met with, of which all are told. */
export type PartyChange = 'joined' | 'left' | 'hosting' | 'paused' | 'resumed' | 'set_speed' | 'fell' | 'lifted';

/** A thief has robbed the hut, has dropped the goods, or has got away with them. */
export type TheftStage = 'taken' | 'recovered' | 'lost';

export type EventKind =
  | 'dawn'
  | 'last_day'
  | 'moon_rose'
  | 'rabbit_rose'
  | 'assault_announced'
  | 'sea_rising'
  | 'boss_changed'
  | 'boss_channelled'
  | 'wave_cleared'
  | 'moon_set'
  | 'level_gained'
  | 'player_hurt'
  | 'player_downed'
  | 'hut_struck'
  | 'wall_fell'
  | 'zombie_fell'
  | 'enemy_slain'
  | 'hut_fell'
  | 'victory'
  | 'grave_opened'
  | 'well_full'
  | 'planted'
  | 'watered'
  | 'harvested'
  | 'petted'
  | 'commanded'
  | 'merged'
  | 'order_filled'
  | 'orders_posted'
  | 'went_hungry'
  | 'land_bought'
  | 'weapon_made'
  | 'raid_won'
  | 'raid_lost'
  | 'walnut_thrown'
  | 'bird_distracted'
  | 'walnuts_stolen'
  | 'seed_stolen'
  | 'plot_trampled'
  | 'wildebeest_fled'
  | 'companion_fell'
  | 'companion_returned'
  | 'ghost_came'
  | 'cache_found'
  | 'slept'
  | 'put_to_work'
  | 'work_done'
  | 'replanting_set'
  | 'moon_called'
  | 'offer_taken'
  | 'warband_marched'
  | 'warband_beaten'
  | 'warband_left'
  | 'blight_worsened'
  | 'blight_marched'
  | 'blight_ended'
  | 'blight_relic_won'
  | 'wave_began'
  | 'idol_rose'
  | 'idol_broken'
  | 'reliquary_fell'
  | 'reliquary_taken'
  | 'reliquary_lost'
  | 'boon_offered'
  | `party:${PartyChange}`
  | `boss_rose:${BossKind}`
  | `boss_slain:${BossKind}`
  | `gathered:${NodeType}`
  | `mutated:${Mutation}`
  | `relic_gained:${Relic}`
  | `relic_fired:${Relic}`
  | `researched:${Research}`
  | `sighted:${EnemyKind}`
  | `arrived:${Happening}`
  | `came:${PredatorKind}`
  | `built:${BuildingType}`
  | `batch_done:${BuildingType}`
  | `ripe:${ZombieKind}`
  | `approaching:${Weather}`;

export type CountsByEvent = Partial<Record<EventKind, number>>;

/** The counts that are above those of `less`, and by how much. */
export function countsBeyond(counts: CountsByEvent, less: CountsByEvent): CountsByEvent {
  const beyond: CountsByEvent = {};
  for (const kind of namesOf(counts as Record<EventKind, number>)) {
    const count = counts[kind]! - (less[kind] ?? 0);
    if (count > 0) beyond[kind] = count;
  }
  return beyond;
}

/** Something that was done, or could not be, at a place. With `player`, an id, it concerns that player alone. */
export type Incident = Point & { player?: number } & (
    | { kind: 'gained'; goods: Goods }
    | { kind: 'planted'; seed: ZombieKind }
    | {
        kind: 'harvested';
        name: string;
        zombie: ZombieKind;
        quality: Quality;
        stored: boolean;
        first: boolean;
        mutation?: Mutation;
      }
    | { kind: 'moon_called'; days: number; goods: Goods; xp: number }
    | { kind: 'curse_lifted'; goods: Goods }
    | { kind: 'offer_taken'; offer: Offer; goods: Goods }
    /** `goods` are its chest, and `plunder` the coins that it got away with. */
    | { kind: 'warband_ended'; isBeaten: boolean; goods: Goods; plunder: number }
    | { kind: 'repaired'; count: number; left: number }
    | { kind: 'petted'; name: string }
    | { kind: 'fed'; name: string; food: Food }
    | { kind: 'grew'; name: string; level: number; trait?: Trait }
    | { kind: 'merged'; name: string; quality: Quality }
    /** A bird got away with walnuts or a seed. */
    | { kind: 'robbed'; by: PredatorKind; goods: Goods }
    | { kind: 'theft'; stage: TheftStage; goods: Goods }
    | { kind: 'woke'; account: SleepSummary }
    /** `who` is an id, and `name` theirs. `by` is the name of the friend who lifted them. */
    | { kind: 'party'; change: PartyChange; who: number; name: string; by?: string }
    /** A vote has ended. */
    | ({ kind: 'voted' } & Ballot)
    /** An order that had begun, or was queued, could not be carried out. */
    | { kind: 'given_up'; reason: string }
  );
