// What a farm can strive for, from its first well to its last blood moon.
import { FINAL_WEEK } from '../../../content/calendar.ts';
import { EXPANSIONS } from '../../../content/land.ts';
import { RESEARCH_NAMES } from '../../../content/research.ts';
import { BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import { branchesOf } from '../../../content/towers.ts';
import { GRADE_NAMES, GRADES, WEAPONS, type Grade, type Weapon } from '../../../content/weapons.ts';
import { an } from '../../../core/articles.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import type { Hud } from '../../../protocol/hud.ts';
import type { Ledger } from '../../../protocol/ledger.ts';
import type { Roster } from '../../../protocol/roster.ts';
import { findSwaps, placesFree, type Swap } from '../../state/lineup.ts';
import type { Queries } from '../../state/services.ts';
import { FILL_THE_FARM, type Advice } from './advice.ts';

interface Standing extends Hud {
  ledger: Ledger;
  merges: Roster['merges'];
  swaps: Swap[];
  canUpgrade: boolean;
  /** Those that are finished and whole. */
  standing: BuildingType[];
}

interface Goal extends Advice {
  level: number;
  /** What its level opens up, for one who has yet to reach it. */
  unlocks?: string;
  isOpen: (farm: Standing) => unknown;
}

function building(type: BuildingType, why: string): Goal {
  const { name, level, cost } = BUILDINGS[type];
  const isOpen = ({ typesBuilt }: Standing): boolean => !typesBuilt.includes(type);
  return {
    icon: 'build',
    text: `Build ${an(name)}: ${why}.`,
    unlocks: `the ${name}`,
    opens: 'build',
    level,
    cost,
    isOpen,
  };
}

/** Met by any weapon of that grade or better that the player has made. */
function weapon(kind: Weapon, grade: Grade): Goal {
  const { name, level } = GRADES[grade];
  const rankOf = (held: Grade): number => GRADE_NAMES.indexOf(held);
  return {
    icon: 'forge',
    text: `Forge the ${name} ${WEAPONS[kind].name} at the hut.`,
    unlocks: `${name.toLowerCase()} weapons`,
    opens: 'forge',
    level,
    cost: WEAPONS[kind].costs[grade],
    isOpen: ({ history, weapons }) =>
      !history.weapon_made || Object.values(weapons.owned).every((held) => rankOf(held) < rankOf(grade)),
  };
}

const LANDS = EXPANSIONS.map(({ name, level, cost }, index): Goal => {
  const unlocks = name.toLowerCase();
  return {
    icon: 'land',
    text: `Buy ${unlocks}, for room to build.`,
    unlocks,
    opens: 'land',
    level,
    cost,
    isOpen: ({ expansions }) => expansions <= index,
  };
});

/** How many times as strong a stored zombie must be for a swap to be worth suggesting. */
const WORTH_A_SWAP = 1.5;

/** With this many coins in hand, a tower's upgrade comes before every other goal. */
const IDLE_COINS = 800;

const CENTER = BUILDINGS.command_center;

// prettier-ignore
const GOALS: Goal[] = [
  { level: 1, icon: 'darkCoins', text: 'Your coins lie idle. Select a tower and upgrade it.',
    isOpen: ({ inventory, canUpgrade }) => inventory.darkCoins >= IDLE_COINS && canUpgrade },
  { level: 1, icon: 'scroll', opens: 'crypt', text: "Your crypt can fill one of this week's orders. See its Orders tab.",
    isOpen: ({ ledger }) => ledger.orders.some(({ filled, candidates, count }) => !filled && candidates.length >= count) },
  { level: 1, ...FILL_THE_FARM, isOpen: (farm) => farm.zombies.stored > 0 && placesFree(farm) > 0 },
  { level: 1, icon: 'crypt', opens: 'crypt', text: 'Far stronger zombies wait in your crypt. Swap them in.',
    isOpen: ({ swaps }) => swaps.some(({ weaker, stronger }) => stronger.power >= WORTH_A_SWAP * weaker.power) },
  { level: 1, icon: 'merge', opens: 'crypt', text: 'Merge three of a kind in the crypt into a finer zombie.',
    isOpen: ({ merges, history }) => merges.length > 0 && !history.merged },
  { level: 1, icon: 'work', opens: 'work', text: 'Put zombies to work: they gather, tend the plots and haul.',
    isOpen: ({ history, zombies }) => !history.put_to_work && zombies.active > 0 },
  { level: 1, icon: 'tend', opens: 'work', text: 'Give your plots a standing order, and their seed is bought for you.',
    isOpen: ({ history }) => history.work_done && !history.replanting_set },
  { level: 1, icon: 'omen', opens: 'moon_call', text: 'Ready for the horde? Call the moon early, for a reward.',
    isOpen: ({ history, moonCall }) => history.moon_set && !history.moon_called && moonCall?.days },
  { level: 1, icon: 'skull', text: 'Cursed graves in the wilds hold seeds and iron. Open one and fight for it.',
    isOpen: ({ history }) => !history.grave_opened },
  building('crow_roost', 'its crows fight for you, and coins upgrade it'),
  building('blood_well', 'watering near it is free'),
  weapon('bow', 'bone'),
  building('stone_wall', 'it far outlasts a palisade'),
  building('training_dummy', 'a zombie levels up at it'),
  building('bone_mortar', 'it breaks up a crowd at the wall'),
  building('mausoleum', 'it makes room for a larger army'),
  weapon('spear', 'iron'),
  building('guard_tower', 'it shoots over your walls'),
  building('mutation_lab', 'it grows your zombies new parts'),
  { level: GRADES.legendary.level, icon: 'legendaryPart', text: 'The ruin far to the west hides a Legendary Part. Take your army.',
    isOpen: ({ inventory, weapons }) => inventory.legendaryPart === 0 && !Object.values(weapons.owned).includes('legendary') },
  building('command_center', 'it opens up research and raids'),
  { level: CENTER.level, icon: 'research', opens: 'command_center', text: 'Your Command Center is idle. Start some research.',
    isOpen: ({ standing, ledger: { research } }) => standing.includes('command_center') && !research.current && research.done.length < RESEARCH_NAMES.length },
  { level: CENTER.level, icon: 'raid', opens: 'command_center', text: 'Send a squad on a raid, for rare spoils.',
    isOpen: ({ standing, ledger: { raids } }) => standing.includes('command_center') && Object.values(raids.places).every(({ raidedThisWeek }) => !raidedThisWeek) && !raids.away && !raids.ifSent.missesMoon },
  { ...weapon('spear', 'legendary'), isOpen: ({ inventory, weapons }) => inventory.legendaryPart >= (WEAPONS.spear.costs.legendary.legendaryPart ?? 0) && !Object.values(weapons.owned).includes('legendary') },
  building('plague_pyre', 'like every monument, it fights by itself'),
  ...LANDS,
];

/** The earliest goal that is neither met nor among those `passed` over, by their text. */
export async function nextGoal(hud: Hud, ask: Queries, passed: string[]): Promise<Advice | undefined> {
  const [ledger, { merges }, buildings, swaps] = await Promise.all([
    ask.ledger(),
    ask.roster({ states: ['stored'], count: 1 }),
    ask.buildings(),
    hud.zombies.stored > 0 ? findSwaps(hud, ask) : [],
  ]);
  const standing = buildings.filter(({ state }) => state === 'ready').map(({ type }) => type);
  const upgrades = buildings.flatMap(({ id, type }) =>
    branchesOf(type).map((branch): CommandInput => ({ type: 'UPGRADE_TOWER', buildingId: id, branch })),
  );
  const canUpgrade = (await ask.checkAll(upgrades)).some(({ ok }) => ok);
  const farm = { ...hud, ledger, merges, swaps, canUpgrade, standing };
  return GOALS.filter(({ isOpen }) => isOpen(farm))
    .toSorted((a, b) => a.level - b.level)
    .flatMap(({ level, unlocks, ...advice }): Advice[] => {
      if (level <= hud.player.level) return [advice];
      return unlocks
        ? [{ icon: 'star', text: `Reach level ${level} for ${unlocks}. Harvests and kills earn XP.` }]
        : [];
    })
    .find(({ text }) => !passed.includes(text));
}

/** There is always this one. */
export function lastGoal({ won, nextMoon }: Hud): Advice {
  const aim = won ? `Hold the farm through week ${nextMoon.week}` : `Survive week ${FINAL_WEEK} to win`;
  return { icon: 'goal', text: `${aim}. The next blood moon brings ${nextMoon.size} enemies.` };
}
