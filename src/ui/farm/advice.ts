// What a new farmer might do next. The simulation is asked what is possible, so the advice is never a refused order.
import { DAYS_PER_WEEK, DUSK_HOUR } from '../../content/calendar.ts';
import { ZOMBIE_KINDS } from '../../content/creatures.ts';
import type { Icon } from '../../content/sprites.ts';
import { BUILDINGS } from '../../content/structures.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { Hud } from '../../protocol/hud.ts';
import { capOf } from '../bindings.ts';
import type { Queries } from '../services.ts';

export interface Advice {
  icon: Icon;
  text: string;
}

/** What a farm that is ready for its first blood moon has, roughly. */
const ENOUGH = { wood: 20, bones: 10, plots: 6, walls: 16 };
const FORTIFY_FROM_DAY = 4;
/** On the last day, getting home matters more than any chore from this hour. */
const HOME_BY_HOUR = DUSK_HOUR - 4;

export async function advise({ inventory, calendar, zombies }: Hud, ask: Queries): Promise<Advice> {
  async function canAny(commands: CommandInput[]): Promise<boolean> {
    return (await Promise.all(commands.map((command) => ask.check(command)))).some(({ ok }) => ok);
  }

  const buildings = (await ask.buildings()).filter(({ state }) => state !== 'destroyed');
  const plots = buildings.filter(({ type }) => BUILDINGS[type].plot);
  const walls = buildings.filter(({ type }) => BUILDINGS[type].wall);
  const empty = plots.find(({ state }) => state === 'empty');
  const growing = plots.filter(({ state }) => state === 'planted' || state === 'growing');
  const hasRoom = zombies.active + growing.length < zombies.capacity;
  const build = `Open Build (${capOf('build')})`;

  if (calendar.day === DAYS_PER_WEEK && calendar.hour >= HOME_BY_HOUR) {
    return { icon: 'spear', text: 'Be near the hut by dusk. Click enemies to spear them.' };
  }
  if (plots.some(({ state }) => state === 'ready')) {
    return { icon: 'scythe', text: 'A zombie is ripe. Click its glowing plot to harvest it.' };
  }
  if (
    empty &&
    hasRoom &&
    (await canAny(ZOMBIE_KINDS.map((seedType) => ({ type: 'PLANT_SEED', plotId: empty.id, seedType }))))
  ) {
    return { icon: 'shamblerSeed', text: 'Click an empty plot and plant a seed.' };
  }
  if (await canAny(growing.map(({ id }) => ({ type: 'WATER_PLOT', plotId: id })))) {
    return { icon: 'bucket', text: 'Click a growing plot and water it, for a faster and finer crop.' };
  }
  if (empty && hasRoom && (await canAny([{ type: 'BUY', item: 'shamblerSeed' }]))) {
    return { icon: 'shop', text: 'A plot lies empty. Buy seeds in the Shop.' };
  }
  if (inventory.rottenWood < ENOUGH.wood) return { icon: 'axe', text: 'Click a dead tree to chop it for wood.' };
  if (calendar.day >= FORTIFY_FROM_DAY && walls.length < ENOUGH.walls) {
    return { icon: 'build', text: `${build} and drag a palisade round the hut. Leave a gate.` };
  }
  if (inventory.bones < ENOUGH.bones) return { icon: 'shovel', text: 'Click a grave mound to dig it for bones.' };
  if (hasRoom && plots.length < ENOUGH.plots) return { icon: 'build', text: `${build} and lay another plot.` };
  if (calendar.day === DAYS_PER_WEEK)
    return { icon: 'build', text: 'The horde comes tonight. Close any gap in your wall.' };
  return { icon: 'skull', text: 'Cursed graves in the wilds hold seeds and iron. Open one and fight for it.' };
}
