// The chores that a farm needs now. The simulation is asked what is possible, so the advice is never a refused command.
import type { Icon } from '../../../art/icons/index.ts';
import { BOSSES, type BossKind } from '../../../content/bosses.ts';
import { DAYS_PER_WEEK, DUSK_HOUR } from '../../../content/calendar.ts';
import { HUNGER } from '../../../content/care.ts';
import { ENEMIES, ZOMBIE_KINDS } from '../../../content/creatures.ts';
import type { Goods } from '../../../content/items.ts';
import { BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import type { Hud } from '../../../protocol/hud.ts';
import { how } from '../../input/instructions.ts';
import type { PanelName } from '../../state/interaction.ts';
import { placesFree } from '../../state/lineup.ts';
import type { Queries } from '../../state/services.ts';
import { wantsText } from '../../text/labour.ts';

export interface Advice {
  icon: Icon;
  text: string;
  /** What it takes, and where it is done. */
  cost?: Goods;
  opens?: PanelName | 'build';
}

/** What a farm that is ready for its first blood moon has, roughly. */
const ENOUGH = { wood: 20, bones: 10, plots: 6, walls: 16 };
const FORTIFY_FROM_DAY = 4;
/** A farm can win every earlier moon without these, so it is warned in a boss's week and the one before. */
const BOSS_NEEDS: { boss: BossKind; needs: BuildingType; why: string }[] = [
  { boss: 'bell_troll', needs: 'stone_wall', why: 'makes straight for the hut. Wall it in with stone.' },
  { boss: 'bell_troll', needs: 'crow_roost', why: 'brings bats, which fly over walls. Build Crow Roosts by the hut.' },
  { boss: 'bone_bishop', needs: 'crow_roost', why: 'brings clouds of bats. Build Crow Roosts by the hut.' },
  { boss: 'bone_bishop', needs: 'bone_mortar', why: 'brings a crowd that breaks walls. Build Bone Mortars.' },
];
/** On the last day, getting home matters more than any chore from this hour. */
const HOME_BY_HOUR = DUSK_HOUR - 4;

export const FILL_THE_FARM: Advice = {
  icon: 'crypt',
  text: 'The farm has room for zombies from your crypt. Deploy them.',
  opens: 'crypt',
};

export function isTimeToGetHome({ calendar }: Hud): boolean {
  return calendar.day === DAYS_PER_WEEK && calendar.hour >= HOME_BY_HOUR && calendar.hour < DUSK_HOUR;
}

/** What cannot wait, in any week. */
export function adviseUrgently(hud: Hud): Advice | undefined {
  if (isTimeToGetHome(hud)) {
    if (hud.zombies.stored > 0 && placesFree(hud) > 0) return FILL_THE_FARM;
    return { icon: 'spear', text: `Be near the hut by dusk. ${how({ use: 'enemies' })} to strike them.` };
  }
  if (hud.inventory.rottenMeat < hud.zombies.active / HUNGER.mouths && hud.calendar.day + hud.calendar.week > 2) {
    const text = 'Your zombies eat Rotten Meat at dawn. Buy some, or send your companion to hunt.';
    return { icon: 'rottenMeat', text, opens: 'shop' };
  }
  for (const { boss, needs, why } of BOSS_NEEDS) {
    const { stage } = BOSSES[boss];
    if ([stage - 1, stage].includes(hud.calendar.week) && !hud.typesBuilt.includes(needs))
      return { icon: 'build', text: `The ${ENEMIES[boss].name.toLowerCase()} of week ${stage} ${why}`, opens: 'build' };
  }
  const wants = wantsText(hud.labour);
  const { unsown, isShortOfCoins } = hud.labour;
  // An empty plot can wait while the farm is full, and the line is left to the goals.
  if (!wants || (unsown > 0 && placesFree(hud) === 0)) return undefined;
  const forSeed = isShortOfCoins ? 'Earn coins, or order a cheaper kind.' : 'Buy seeds, or give a standing order.';
  return { icon: 'tend', text: `${wants} ${unsown > 0 ? forSeed : 'Scoop a puddle, or build a well.'}`, opens: 'work' };
}

/** The round of a farmer who has yet to see a blood moon. */
export async function adviseChore(hud: Hud, ask: Queries): Promise<Advice | undefined> {
  async function canAny(commands: CommandInput[]): Promise<boolean> {
    return (await ask.checkAll(commands)).some(({ ok }) => ok);
  }

  const urgent = adviseUrgently(hud);
  if (urgent) return urgent;
  const { inventory, calendar, zombies } = hud;
  const buildings = (await ask.buildings()).filter(({ state }) => state !== 'destroyed');
  const plots = buildings.filter(({ type }) => BUILDINGS[type].plot);
  const untended = hud.labour.crews.tend > 0 && !hud.labour.isResting ? [] : plots;
  const walls = buildings.filter(({ type }) => BUILDINGS[type].wall);
  const empty = untended.find(({ state }) => state === 'empty');
  const growing = plots.filter(({ state }) => state === 'planted' || state === 'growing');
  const hasRoom = zombies.active + zombies.fallen + growing.length < zombies.capacity;

  if (untended.some(({ state }) => state === 'ready')) {
    return { icon: 'scythe', text: `A zombie is ripe. ${how({ use: 'its glowing plot' })} to harvest it.` };
  }
  if (
    empty &&
    hasRoom &&
    (await canAny(ZOMBIE_KINDS.map((seedType) => ({ type: 'PLANT_SEED', plotId: empty.id, seedType }))))
  ) {
    return { icon: 'shamblerSeed', text: `${how({ use: 'an empty plot' })} and plant a seed.` };
  }
  if (untended.length > 0 && (await canAny(growing.map(({ id }) => ({ type: 'WATER_PLOT', plotId: id }))))) {
    return { icon: 'bucket', text: `${how({ use: 'a growing plot' })} and water it, for a faster and finer crop.` };
  }
  if (empty && hasRoom && (await canAny([{ type: 'BUY', item: 'shamblerSeed' }]))) {
    return { icon: 'shop', text: 'A plot lies empty. Buy seeds in the Shop.', opens: 'shop' };
  }
  if (inventory.rottenWood < ENOUGH.wood)
    return { icon: 'axe', text: `${how({ use: 'a dead tree' })} to chop it for wood.` };
  if (calendar.day >= FORTIFY_FROM_DAY && walls.length < ENOUGH.walls) {
    return { icon: 'build', text: 'Build a palisade round the hut. Leave a gate.', opens: 'build' };
  }
  if (inventory.bones < ENOUGH.bones)
    return { icon: 'shovel', text: `${how({ use: 'a grave mound' })} to dig it for bones.` };
  if (hasRoom && plots.length < ENOUGH.plots) return { icon: 'build', text: 'Build another plot.', opens: 'build' };
  if (hud.enemiesBeforeDawn > 0) return { icon: 'build', text: 'Close any gap in your wall.', opens: 'build' };
  return undefined;
}
