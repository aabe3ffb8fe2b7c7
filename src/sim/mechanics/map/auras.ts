// What decorations do for their surroundings.
import { BUILDINGS, type Aura, type BuildingType } from '../../../content/structures.ts';
import { distanceTo, type Point } from '../../../core/maths.ts';
import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { buildingsWhere, perLayout } from './per-layout.ts';
import { isWorking } from './structures.ts';

type Effect = Exclude<keyof Aura, 'tiles'>;

/** The buildings of one type, and what their aura does. */
interface Givers {
  type: BuildingType;
  tiles: number;
  amount: number;
  buildings: Building[];
}

/** Among a farm's thousands of walls, the few buildings with an aura. */
const withAuras = buildingsWhere(({ type }) => BUILDINGS[type].aura);
const knownGivers = perLayout(() => new Map<Effect, Givers[]>());

export function sourcesOf(world: World, effect: Effect): Building[] {
  return withAuras(world).filter(({ type }) => BUILDINGS[type].aura![effect]);
}

function giversOf(world: World, effect: Effect): Givers[] {
  const known = knownGivers(world);
  let givers = known.get(effect);
  if (givers) return givers;
  const sources = sourcesOf(world, effect);
  givers = [...new Set(sources.map(({ type }) => type))].map((type) => {
    const { tiles, [effect]: amount = 0 } = BUILDINGS[type].aura!;
    return { type, tiles, amount, buildings: sources.filter((source) => source.type === type) };
  });
  known.set(effect, givers);
  return givers;
}

function reach(world: World, { tiles, buildings }: Givers, point: Point): boolean {
  for (const building of buildings) if (isWorking(world, building) && distanceTo(building, point) <= tiles) return true;
  return false;
}

/** The types of building that have an effect on a point, each once. */
export function aurasAt(world: World, effect: Effect, point: Point): BuildingType[] {
  return giversOf(world, effect).flatMap((givers) => (reach(world, givers, point) ? [givers.type] : []));
}

export function auraAt(world: World, effect: Effect, point: Point): number {
  let sum = 0;
  for (const givers of giversOf(world, effect)) if (reach(world, givers, point)) sum += givers.amount;
  return sum;
}
