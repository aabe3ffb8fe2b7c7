// What comes to a campaign's farm on the days between moons, and when. Distances are tiles.
import { pick, rollWhole, scramble, type Dice } from '../core/random.ts';
import { namesOf } from '../core/table.ts';
import { DAYS_PER_WEEK } from './calendar.ts';
import type { EnemyKind } from './creatures.ts';
import { specialistsOf } from './debuts.ts';
import type { Offer } from './offers.ts';

export interface HappeningRow {
  name: string;
  /** What it is, and what comes of leaving it alone. */
  about: string;
  ignored: string;
  /** The days that it stays. Without them it stays until it is dealt with. */
  days?: number;
  offers: Offer[];
  /** It stays after an offer is taken. */
  trades?: true;
  /** A stranger's first week. */
  fromWeek?: number;
}

const stranger = { days: 1, fromWeek: 2, ignored: 'Leaves at dawn, and takes nothing.' };

// prettier-ignore
const happenings = {
  merchant: { name: 'Merchant', days: 2, trades: true, offers: [],
    about: 'Sells what the hut does not, one lot of each.', ignored: 'Moves on after two days, and is back next week with a dearer prize.' },
  warband: { name: 'Warband', days: 1, offers: ['toll', 'taunt'],
    about: 'It has camped near the farm, and attacks at dusk. Slay all of it for its war chest.',
    ignored: 'Each raider that reaches the hut runs off with coins. The hut cannot fall to them.' },
  blight: { name: 'Blight', offers: ['salt'],
    about: 'A cursed grave that slows your crops. Open it and slay its guardians: the worse it is, the richer its hoard.',
    ignored: 'It worsens every two days. Its guardians join each blood moon, and it can double the escorts and a boss’s tide.' },
  witch: { ...stranger, name: 'Hedge witch', offers: ['forcing', 'tonic'], about: 'Has a brew for the beds, and one for the dead.' },
  anatomist: { ...stranger, name: 'Anatomist', offers: ['specimen', 'offcuts'], about: 'Pays well for bodies, and asks no questions.' },
  sergeant: { ...stranger, name: 'Old sergeant', offers: ['drill', 'cull'], about: 'Has made soldiers of worse than these.' },
  priest: { ...stranger, name: 'Moon priest', fromWeek: 4, offers: ['stoke', 'dim'], about: 'Has the ear of the blood moon.' },
} satisfies Record<string, HappeningRow>;

export type Happening = keyof typeof happenings;
export const HAPPENINGS: Record<Happening, HappeningRow> = happenings;
export const HAPPENING_NAMES = namesOf(HAPPENINGS);
/** Those who stand at the hut. */
export type Guest = Exclude<Happening, 'warband' | 'blight'>;

/** A new farm is left alone for three days, and then has only guests. */
const FIRST_WEEK: (Happening | undefined)[] = [undefined, undefined, undefined, 'witch', 'merchant'];
/** A second warband comes from this week, and a blight in every other week. */
const SECOND_WARBAND = 6;

/** Tiles beyond the farm's land at which a warband camps and a blight breaks out, and from the hut at which a guest stands. */
export const PLACES = { warband: 9, blight: 5, guest: 5 };

/** `fury` is its share of the week's. A taunted band is `taunted` times as large, and so is its chest. */
export const WARBAND = { size: (week: number): number => 4 + 3 * Math.min(week, 20), fury: 0.9, taunted: 2, reach: 1 };
/** A whole band that reaches the hut takes this many tolls. */
export const PLUNDER_TOLLS = 2;

/** By stage, which is its tier in `CURSES`: the percent that it takes off growth, and the share that it adds to a moon's escorts. */
export const BLIGHT = { growth: [-10, -20, -35], escorts: [0.25, 0.5, 1], daysAStage: 2 };
export const WORST_BLIGHT = BLIGHT.growth.length - 1;

/** The merchant's prize, by the week's place in a round of four, and what the other wares are drawn from. */
const PRIZES: Offer[] = ['relic', 'legendary_parts', 'champions', 'gilding'];
const WARES: Offer[] = ['soul_dust', 'iron_crate', 'stone_cart', 'essence_jar', 'soul_casket', 'brain_barrel'];
const WARES_SHOWN = 3;
/** In this week the priest is sure to come, and pays a relic for a stoked moon. */
const PACT_WEEK = 6;

export function prizeOf(week: number): Offer {
  return PRIZES[week % PRIZES.length];
}

function shuffled<Thing>(dice: Dice, things: Thing[]): Thing[] {
  const left = [...things];
  return things.map(() => left.splice(rollWhole(dice, 0, left.length - 1), 1)[0]);
}

function diceOf(seed: number, number: number, salt: number): Dice {
  return { seed: scramble(seed, number, salt), rolls: 0 };
}

/** What comes at dawn on each day of a week but the last. The merchant never comes on day 6, and so stays two whole days. */
export function scheduleOf(seed: number, week: number): (Happening | undefined)[] {
  if (week === 1) return FIRST_WEEK;
  const dice = diceOf(seed, week, 0x4a9);
  const strangers = shuffled(
    dice,
    HAPPENING_NAMES.filter((name) => week >= (HAPPENINGS[name].fromWeek ?? Infinity)),
  );
  if (week === PACT_WEEK) strangers.sort((a, b) => Number(b === 'priest') - Number(a === 'priest'));
  const days = shuffled<Happening | undefined>(dice, [
    'warband',
    strangers[0],
    week % 2 === 0 ? 'blight' : strangers[1],
    week >= SECOND_WARBAND ? 'warband' : strangers[2],
    undefined,
  ]);
  days.splice(rollWhole(dice, 0, DAYS_PER_WEEK - 3), 0, 'merchant');
  return days;
}

export function offersOf(seed: number, week: number, happening: Happening): Offer[] {
  if (happening === 'merchant')
    return [prizeOf(week), ...shuffled(diceOf(seed, week, 0x4aa), WARES).slice(0, WARES_SHOWN)];
  return happening === 'priest' && week === PACT_WEEK ? ['pact', 'dim'] : HAPPENINGS[happening].offers;
}

/** Thieves take a share of the whole stock, and lobbers never come near, so neither makes up a third of a band. */
const NOT_RAIDERS: EnemyKind[] = ['imp_thief', 'stone_lobber'];

/** A warband's kinds, which take turns: one of the newest specialists, any other, and rats. */
export function bandOf(seed: number, week: number, day: number): EnemyKind[] {
  const kinds = specialistsOf('week', week).filter((kind) => !NOT_RAIDERS.includes(kind));
  const dice = diceOf(seed, day, 0x4ab);
  return [pick(dice, kinds.slice(-3)), pick(dice, kinds), 'rat'];
}
