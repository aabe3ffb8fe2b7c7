import { ITEM_NAMES, STARTING_GOODS } from '../../content/items.ts';
import { FIRST_ORDERS } from '../../content/labour.ts';
import { LARGEST_FARM, SORTIE_TILES } from '../../content/land.ts';
import { MODES } from '../../content/modes.ts';
import { PERKS } from '../../content/perks.ts';
import { CHILLED_PACE, RALLY } from '../../content/spells.ts';
import { grown, type Area } from '../../core/maths.ts';
import { tableOf } from '../../core/table.ts';
import { openCrowd } from '../../engine/simulation.ts';
import { DEFAULT_RUN } from '../../protocol/run.ts';
import type { Setup } from '../../protocol/setup.ts';
import { newBattle } from './battle.ts';
import { DAY } from './beats.ts';
import { GAME_EXTENSION } from './crowd.ts';
import { emptyTally } from './moon.ts';
import { newNews } from './news.ts';
import { sortRelics } from './upgrades.ts';
import type { World } from './world.ts';

export interface Plan {
  /** Tiles along the map and along the farm in its middle. */
  size: number;
  farmSize: number;
  /** The most units that it can hold. */
  capacity: number;
}

/** Friends know the way home from this many tiles beyond where they would go to fight. */
const STRAYING_TILES = 6;

/** A bare map. A scenario adds the hut first, then all else, and ends with `beginWorld`. */
export function createWorld(
  { scenario, seed, pace, week, difficulty, ...run }: Omit<Setup, 'enemies' | 'companion' | 'necromancer'>,
  { size, farmSize, capacity }: Plan,
): World {
  const corner = (size - farmSize) >> 1;
  const farm: Area = { x: corner, y: corner, width: farmSize, height: farmSize };
  const { rebuilds, varies } = MODES[scenario];
  const { map, rung } = varies ? run : DEFAULT_RUN;
  const largest = rebuilds ? farmSize : Math.max(farmSize, LARGEST_FARM);
  const guardedSize = Math.min(size, largest + 2 * (SORTIE_TILES + STRAYING_TILES));
  const crowd = openCrowd({ size, capacity, haste: RALLY.haste, slow: CHILLED_PACE, guardedSize }, GAME_EXTENSION);
  return {
    scenario,
    tick: 0,
    dice: { seed, rolls: 0 },
    game: { seed, pace, difficulty, map, rung, outcome: 'playing', nextId: 1 },
    calendar: { clock: 0, farmClock: 0 },
    weather: { now: 'clear', before: 'clear', age: 0, lasts: DAY, coming: [] },
    moon: {
      phase: 'waiting',
      roseAt: 0,
      omen: undefined,
      wave: {},
      ambush: 0,
      assaults: [],
      tide: 0,
      isWaveSlain: false,
      tally: emptyTally(week),
    },
    map: { farm, expansions: 0, yard: grown(farm, -1), buildings: [], nodes: [], typesBuilt: [], layoutVersion: 0 },
    stock: { inventory: tableOf(ITEM_NAMES, (item) => STARTING_GOODS[item] ?? 0), armoury: { spear: 'bone' } },
    upgrades: {
      boons: { held: {}, offers: [] },
      research: { done: [] },
      perks: tableOf(PERKS, () => 0),
      relics: sortRelics([]),
    },
    relics: { counts: {}, cues: [] },
    players: [],
    party: undefined,
    army: { zombies: [], grownByKind: {} },
    labour: { orders: { ...FIRST_ORDERS }, piles: [] },
    commissions: { week: 0, list: [] },
    raids: { weeks: {} },
    companion: undefined,
    wilds: { predators: [], walnuts: [], prowlers: [], wildebeestFrom: 0, hauntedOn: -1 },
    happenings: { day: -1, here: [] },
    battle: newBattle(capacity),
    news: newNews(size),
    chronicle: { attendance: {} },
    siege: undefined,
    endless: undefined,
    crowd,
  };
}
