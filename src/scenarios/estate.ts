// A benchmark of the campaign at its fullest: all the land, a hundred zombies, and the final moon about to rise.
import { DAYS_PER_WEEK, DUSK_HOUR, FINAL_WEEK } from '../content/calendar.ts';
import { ZOMBIE_KINDS } from '../content/creatures.ts';
import { EXPANSIONS } from '../content/land.ts';
import { MAX_CAPACITY } from '../content/levels.ts';
import { QUALITY_NAMES } from '../content/qualities.ts';
import { RESEARCH_NAMES } from '../content/research.ts';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../content/structures.ts';
import { MUTATION_NAMES } from '../content/traits.ts';
import { boundsOf, grown, tilesOf } from '../core/maths.ts';
import { pick, roll } from '../core/random.ts';
import type { Setup } from '../protocol/setup.ts';
import { expand } from '../sim/features/building/expanding.ts';
import { addCompanion } from '../sim/features/companion/companion.ts';
import { somewhereInYard } from '../sim/features/zombies/pastimes.ts';
import { addZombie, headsFilling, placeZombie } from '../sim/features/zombies/roster.ts';
import { clockAt } from '../sim/mechanics/calendar.ts';
import { doorstep } from '../sim/mechanics/map/exits.ts';
import { isOwned, ownedLand } from '../sim/mechanics/map/land.ts';
import { addBuilding, isVacant, vacate } from '../sim/mechanics/map/structures.ts';
import { addPlayer } from '../sim/mechanics/players/body.ts';
import { addUnit } from '../sim/mechanics/units.ts';
import { countPerks } from '../sim/state/upgrades.ts';
import { hutOf, type World } from '../sim/state/world.ts';
import { beginWorld } from './begin.ts';
import { homestead } from './land.ts';
import { buildWallRing } from './wall-ring.ts';

const LEVEL = 30;
/** Tiles between the sites that buildings stand on. */
const SITE_TILES = 6;

/** One of everything that is not a defence, and then fields of nine plots on the sites that are left. */
function furnish(world: World): void {
  const { yard } = world.map;
  const types = BUILDING_TYPES.filter(
    (type) => BUILDINGS[type].category && BUILDINGS[type].category !== 'Defence' && !BUILDINGS[type].lines,
  );
  const sites = tilesOf(yard).filter(({ x, y }) => (x - yard.x) % SITE_TILES === 2 && (y - yard.y) % SITE_TILES === 2);
  for (const site of sites.filter((each) => isVacant(world, { ...each, width: 4, height: 4 }))) {
    const type: BuildingType | undefined = roll(world.dice) < 0.7 ? types.pop() : undefined;
    if (type) addBuilding(world, type, site.x, site.y);
    for (const { x, y } of type ? [] : tilesOf({ ...site, width: 3, height: 3 })) {
      addBuilding(world, 'zombie_plot', x, y).soil!.crop = {
        kind: pick(world.dice, ZOMBIE_KINDS),
        grown: 0,
        grownWet: 0,
        fertilizer: undefined,
      };
    }
  }
}

export function estate(setup: Setup): World {
  const world = homestead(setup);
  const { dice } = world;
  while (world.map.expansions < EXPANSIONS.length) expand(world);
  for (const node of world.map.nodes) if (isOwned(world, node.x, node.y)) vacate(world, node);
  world.map.nodes = world.map.nodes.filter(({ hp }) => hp > 0);
  const land = boundsOf(ownedLand(world));
  buildWallRing(world, land);
  world.map.yard = grown(land, -3);
  furnish(world);

  world.calendar.clock = clockAt(FINAL_WEEK, DAYS_PER_WEEK, DUSK_HOUR);
  world.upgrades.research.done = [...RESEARCH_NAMES];
  countPerks(world.upgrades);
  addCompanion(world, setup.companion, addPlayer(world, LEVEL, doorstep(world, hutOf(world)), setup.necromancer));
  for (let count = 0; count < headsFilling(world, MAX_CAPACITY); count++) {
    const zombie = addZombie(world, pick(dice, ZOMBIE_KINDS), pick(dice, QUALITY_NAMES));
    if (count % 2) zombie.mutations.push(pick(dice, MUTATION_NAMES));
    placeZombie(world, zombie, somewhereInYard(world), addUnit);
  }
  return beginWorld(world);
}
