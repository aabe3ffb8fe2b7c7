// What the expert builds in a lull, one piece at each look. Places are in tiles from the middle of the hut.
import { entriesOf } from '../../content/items.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { contains, type Point } from '../../core/maths.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { PlayerApi } from '../bot.ts';
import { ringAround } from '../places.ts';
import { towersWanted, upgradeTower } from '../towers.ts';

/** Which tower goes on a tower's site is settled when it is built. */
type Site = Point & { type: BuildingType | 'tower' };

/** Nothing solid but a wall stands this near to the four roads, which lead to the gates. */
const ROAD = 2;
/** Walls and traps are dragged in lines, so this many go down at a look. */
const STROKE = 8;
/** What it keeps for repairs. */
const RESERVE = 30;
/** What it keeps from the towers' upgrades, for the forge. */
const COINS_KEPT = 100;

const MIDDLE = { x: 0, y: 0, width: 1, height: 1 };

/** Towers whose outer edge is on a ring, a quarter turn apart so that every side gets its share. */
function towersOn(tiles: number): Site[] {
  const steps = Array.from({ length: tiles - ROAD - 1 }, (_, step) => ROAD + 1 + step);
  const quarter = steps.flatMap((along) => [
    { x: along, y: tiles - 1 },
    { x: tiles - 1, y: along },
  ]);
  return quarter.flatMap(({ x, y }) =>
    [x, -x - 1].flatMap((column) => [y, -y - 1].map((line): Site => ({ type: 'tower', x: column, y: line }))),
  );
}

const INNER_TOWERS = [8, 6, 5].flatMap(towersOn);
const OUTER_WALL = ringAround(MIDDLE, 12).map((tile): Site => ({
  ...tile,
  type: tile.x * tile.y === 0 ? 'gate' : 'stone_wall',
}));
const OUTER_TOWERS = towersOn(11);
const MINEFIELD = ringAround(MIDDLE, 14)
  .filter(({ x, y }) => (x + y) % 4 === 0)
  .map((tile): Site => ({ ...tile, type: 'trap' }));

export function fortify(api: PlayerApi, { hut, inventory, boons }: WorldHud): void {
  const affords = (type: BuildingType): boolean =>
    entriesOf(BUILDINGS[type].cost).every(
      ([item, count]) => inventory[item] >= count + (item === 'stone' || item === 'rottenWood' ? RESERVE : 0),
    );
  const buildings = api.buildings();
  const tower = towersWanted(buildings).find(affords);
  const plan = [...(boons.held.mines ? MINEFIELD : []), ...INNER_TOWERS, ...OUTER_WALL, ...OUTER_TOWERS].flatMap(
    ({ x, y, type }) => {
      const built = type === 'tower' ? tower : type;
      return built && affords(built) ? [{ x, y, type: built }] : [];
    },
  );
  upgradeTower(api, inventory.darkCoins - COINS_KEPT);
  let laid = 0;
  for (const site of plan) {
    const [x, y] = [Math.floor(hut.x) + site.x, Math.floor(hut.y) + site.y];
    if (buildings.some((building) => contains(building, x, y))) continue;
    if (!api.send({ type: 'PLACE_BUILDING', buildingType: site.type, x, y }).ok) continue;
    if (!BUILDINGS[site.type].lines || ++laid === STROKE) return;
  }
}
