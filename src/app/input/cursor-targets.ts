// The places that the tile cursor jumps to.
import { BUILDINGS } from '../../content/structures.ts';
import { contains, distance, type Area, type Point } from '../../core/maths.ts';
import type { Inspection } from '../../protocol/inspection.ts';
import { isEnemy } from '../../ui/hands/intent.ts';
import type { Spot } from '../../ui/hands/state.ts';
import { nameOf } from '../../ui/hands/words.ts';
import type { Queries } from '../../ui/services.ts';
import type { Round } from '../../ui/state.ts';

/** Just past the middle, where rounding cannot tip a building of even size to either side. */
const MIDDLE = 0.501;
/** How far above its feet a creature is pointed at. */
const CHEST_TILES = 0.4;
/** Each of these costs a question to the worker, and nobody cycles through more in a fight. */
const MOST_FOES = 8;

export function middleOfTile({ x, y }: Point): Point {
  return { x: Math.floor(x) + MIDDLE, y: Math.floor(y) + MIDDLE };
}

function chestOf({ x, y }: Point): Point {
  return { x, y: y - CHEST_TILES };
}

export function spotOn(target: Inspection): Spot {
  const moves = !('width' in target);
  return { ...(moves ? chestOf(target) : middleOfTile(target)), on: { id: target.id, name: nameOf(target), moves } };
}

function nearestFirst<Place extends Point>(places: Place[], view: Area, player: Point): Place[] {
  return places.filter(({ x, y }) => contains(view, x, y)).sort((a, b) => distance(a, player) - distance(b, player));
}

/** The zombies, nodes and buildings in view. Walls and paths are too many to pass through, so only hurt ones count. */
export async function thingsIn(ask: Queries, view: Area, player: Point): Promise<Spot[]> {
  const [x, y] = [Math.floor(view.x), Math.floor(view.y)];
  const tiles = { x, y, width: Math.ceil(view.width) + 1, height: Math.ceil(view.height) + 1 };
  const [structures, zombies] = await Promise.all([ask.pick(tiles), ask.zombieSpots()]);
  const isWorthAStop = (thing: Inspection): boolean =>
    thing.what !== 'building' || !!thing.plot || !BUILDINGS[thing.type].lines || thing.hp < thing.maxHp;
  const spots = [
    ...structures.filter(isWorthAStop).map(spotOn),
    ...zombies.map((zombie) => ({ ...chestOf(zombie), on: { id: zombie.id, name: zombie.name, moves: true } })),
  ];
  return nearestFirst(spots, view, player);
}

/** The enemies and predators in view. The minimap's marks stand in for the horde, which is too large to list. */
export async function foesIn(ask: Queries, { hud }: Round, view: Area, player: Point): Promise<Spot[]> {
  const { enemy } = await ask.mapMarks();
  const marks = Array.from({ length: enemy.length / 2 }, (_, at) => ({ x: enemy[2 * at], y: enemy[2 * at + 1] }));
  const { threats, predators } = hud.value;
  const places = nearestFirst([...threats, ...marks.map(middleOfTile)], view, player).slice(0, 2 * MOST_FOES);
  const [enemies, beasts] = await Promise.all([
    Promise.all(places.map(chestOf).map(({ x, y }) => ask.pointAt(x, y))),
    Promise.all(predators.slice(0, MOST_FOES).map(({ id }) => ask.inspect(id))),
  ]);
  const foes = [...enemies.filter(isEnemy), ...beasts].filter((foe) => foe !== undefined);
  return nearestFirst([...new Map(foes.map((foe) => [foe.id, spotOn(foe)])).values()], view, player);
}

/** The one after `from` in a ring of spots, or before it. From anywhere else it is the first. */
export function spotAfter(spots: Spot[], from: Spot, turn: 1 | -1): Spot | undefined {
  const place = spots.findIndex(({ on }) => on?.id === from.on?.id);
  return spots.at(place < 0 ? 0 : (place + turn) % spots.length);
}
