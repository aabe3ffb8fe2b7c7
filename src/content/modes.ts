// The ways to play. All that differs between them is here, but for the world that each starts from, in `scenarios`.
import { namesOf } from '../core/table.ts';
import { campaignEscorts, campaignTide, readyFarmEscorts } from './assaults.ts';
import { BOSS_HP, type BossKind } from './bosses.ts';
import { FINAL_WEEK } from './calendar.ts';
import { ENDLESS, endlessFury } from './endless.ts';
import { campaignFury, readyFarmFury } from './waves.ts';

export interface Mode {
  /** What its saves are called, before their number. */
  farmName: string;
  /** What the menu says that there is to do. */
  aim: string;

  /** What its fights are counted in. */
  stage: 'week' | 'wave';
  /** What multiplies the HP and attack of a stage's enemies. */
  fury: (stage: number) => number;
  /** How many escorts come beside a week's wave, and how large a tide comes with its boss. */
  escorts?: (week: number) => number;
  tide?: (week: number) => number;
  /** Multiplies a boss's HP. */
  bossHp: Record<BossKind, number>;
  /** The share of a wave that is added for each player after the first. */
  growthPerFriend: number;
  /** To survive this week's moon is to win, and each moon that is survived brings a relic. */
  finalWeek?: number;
  /** It is won by its first moon, and the player may then stay and farm. */
  oneNight?: true;
  /** The hut cannot fall, and whatever else does is replaced. */
  rebuilds?: true;
  /** Its siege has every behaviour in it, and not only the wave's. */
  mixed?: true;

  /** Days pass, and bring weather and moons. */
  calendar?: true;
  omens?: true;
  /** Towers' branches and ranks, and the late buildings, open week by week. */
  paced?: true;
  /** It can be played on any map, and on any rung of the ladder. */
  varies?: true;
  /** Predators and ghosts come by themselves. */
  wildlife?: true;
  /** Merchants, strangers, warbands and blights come between its moons. */
  happenings?: true;
  /** Enemies come in thousands: no single loss is news, and the army has no limit worth showing. */
  horde?: true;
  /** Nothing is grown, and its shop and build menu have only what serves a fight. */
  barren?: true;
  /** What an enemy leaves when it dies. */
  spoils?: 'loot' | 'remains';
  /** The cards that the player chooses from. */
  cards: 'boon' | 'upgrade';
  /** When a fallen companion is back. */
  respite: string;
  /** The one pace, in tiles a second, of enemies that are still far from the farm. */
  march?: number;

  /** It is stored from its first tick. Any other is stored once its player saves it. */
  autosaves?: true;
  /** It moves on by the time that it spent closed. */
  timeAway?: true;
  /** A defeat is its end, and is scored. */
  scored?: true;
  /** A new player is guided through its first week, and a defeat can go back to its first dawn. */
  tutorial?: true;

  /** The player has a farm's keys, hotbar and chores. */
  farming?: true;
  /** The player has a stock to build with, on land that is marked as theirs. */
  building?: true;
}

const FARMER = { farming: true, building: true } as const;

const weekly = {
  aim: 'Keep the hut standing until the blood moon sets.',
  stage: 'week',
  fury: readyFarmFury,
  escorts: readyFarmEscorts,
  bossHp: BOSS_HP.readyFarm,
  growthPerFriend: 0.1,
  cards: 'boon',
  respite: 'at dawn',
  timeAway: true,
} as const;

const readyFarm = { ...weekly, oneNight: true, calendar: true, spoils: 'loot' } as const;

const ROWS = {
  campaign: {
    ...weekly,
    ...FARMER,
    farmName: 'Farm',
    fury: campaignFury,
    escorts: campaignEscorts,
    tide: campaignTide,
    bossHp: BOSS_HP.campaign,
    growthPerFriend: 0.15,
    finalWeek: FINAL_WEEK,
    calendar: true,
    omens: true,
    paced: true,
    varies: true,
    wildlife: true,
    happenings: true,
    spoils: 'loot',
    autosaves: true,
    tutorial: true,
  },
  'blood-moon': { ...readyFarm, farmName: 'Blood Moon', varies: true },
  endless: {
    farmName: 'Endless Night',
    aim: 'Keep the hut standing until dawn, and then for as long as you can.',
    stage: 'wave',
    fury: endlessFury,
    bossHp: BOSS_HP.endless,
    growthPerFriend: 0.2,
    horde: true,
    spoils: 'remains',
    barren: true,
    cards: 'upgrade',
    respite: 'with the next wave',
    march: ENDLESS.marchTilesPerSecond,
    autosaves: true,
    scored: true,
    building: true,
  },
  horde: { ...weekly, farmName: 'Horde', aim: 'This siege never ends.', rebuilds: true, horde: true },
  'mixed-horde': {
    ...weekly,
    farmName: 'Mixed Horde',
    aim: 'This siege never ends.',
    rebuilds: true,
    horde: true,
    mixed: true,
  },
  estate: { ...readyFarm, farmName: 'Estate' },
} satisfies Record<string, Mode>;

export type ScenarioName = keyof typeof ROWS;
export const MODES: Record<ScenarioName, Mode> = ROWS;
export const SCENARIO_NAMES = namesOf(MODES);

/** Of a world, a setup or a save's summary. */
export function modeOf({ scenario }: { scenario: ScenarioName }): Mode {
  return MODES[scenario];
}

/** What a mode of one night becomes for a player who has won it and stayed. */
export function stayedOn(mode: Mode): Mode {
  return { ...mode, ...FARMER };
}
