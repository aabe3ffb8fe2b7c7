// When predators come, and how they go.
import { ARRIVALS, PREDATOR_KINDS, PREDATORS, WILDEBEEST, type PredatorKind } from '../../content/wildlife.ts';
import { along, centreOf, distance, heading, nearestTo, wayBetween, type Point } from '../../core/maths.ts';
import { roll } from '../../core/random.ts';
import { seconds } from '../../core/time.ts';
import { DAY, HOUR } from '../calendar/beats.ts';
import { beatsPerTick, dayOf, DUSK, isDaytime } from '../calendar/calendar.ts';
import { isOwned } from '../farm/land.ts';
import { nearestFreePoint } from '../farm/places.ts';
import { announce, LONG_AGO, type World } from '../world.ts';
import { enter, glide, type Predator } from './beings.ts';
import { BIRD_STATES } from './birds.ts';
import { gallop, isFlinching, WILDEBEEST_STATES } from './wildebeest.ts';

/** None comes in the last hours of the day. */
const LAST_CALL = DUSK - 3 * HOUR;
/** The days, from 0, by whose morning the first of each has come. */
const DEBUTS: Partial<Record<PredatorKind, number>> = { cardinal: 1, wildebeest: 3 };
const MORNING = 3 * HOUR;

export function addPredator(world: World, kind: PredatorKind, { x, y }: Point): Predator {
  const leavesAt = (dayOf(world.clock) + (isDaytime(world.clock) ? 0 : 1)) * DAY + DUSK;
  // prettier-ignore
  const predator: Predator = {
    id: world.nextId++, kind, x, y, step: { x: 0, y: 0 }, facesLeft: false, trail: [], goal: 0, searchesAt: 0,
    state: 'patrol', until: PREDATORS[kind].flies ? world.tick + seconds(1) : 0, prey: 0, aim: { x, y }, leavesAt, done: false,
    annoyance: 0, hitAt: LONG_AGO, chargesAt: 0, gored: [],
  };
  world.wilds.predators.push(predator);
  announce(world, `came:${kind}`);
  return predator;
}

function isDue(world: World, kind: PredatorKind): boolean {
  const { clock, wilds } = world;
  const isBarred = clock < wilds.wildebeestFrom || wilds.predators.some((other) => other.kind === kind);
  if (kind === 'wildebeest' && isBarred) return false;
  const isLate = !world.events[`came:${kind}`] && dayOf(clock) >= (DEBUTS[kind] ?? Infinity) && clock % DAY >= MORNING;
  return isLate || (world.events['came:cardinal'] !== undefined && roll(world.dice) < ARRIVALS.hourly[kind]);
}

/** On each hour of a campaign's day, one may come. */
function arrive(world: World): void {
  const { clock, wilds } = world;
  const isOpen = world.scenario === 'campaign' && dayOf(clock) + 1 >= ARRIVALS.firstDay && clock % DAY < LAST_CALL;
  if (!isOpen || clock % HOUR >= beatsPerTick(world) || wilds.predators.length >= ARRIVALS.most) return;
  const kind = PREDATOR_KINDS.find((each) => isDue(world, each));
  if (!kind) return;
  const from = along(centreOf(world.farm), heading(roll(world.dice)), ARRIVALS.tiles);
  addPredator(
    world,
    kind,
    nearestFreePoint(world, from, (x, y) => !isOwned(world, x, y)),
  );
}

/** Runs or flies from the nearest player, over whatever is in the way. Says whether it is gone. */
function flee(world: World, predator: Predator): boolean {
  const { flies, tilesPerSecond } = PREDATORS[predator.kind];
  const player = nearestTo(predator, world.players)!;
  const way = distance(player, predator) === 0 ? { x: 1, y: 0 } : wayBetween(player, predator);
  glide(world, predator, along(predator, way, 1), tilesPerSecond * (flies ? 1 : WILDEBEEST.fleeing));
  if (!flies) gallop(world, predator);
  const isAtEdge = Math.min(predator.x, predator.y) <= 1 || Math.max(predator.x, predator.y) >= world.crowd.size - 1.1;
  return isAtEdge || distance(predator, player) >= WILDEBEEST.goneAt;
}

export function movePredators(world: World): void {
  if (world.outcome === 'lost') return;
  arrive(world);
  if (world.wilds.predators.length === 0) return;
  world.wilds.predators = world.wilds.predators.filter((predator) => {
    predator.step = { x: 0, y: 0 };
    if (world.clock >= predator.leavesAt) enter(predator, 'fleeing');
    if (isFlinching(world, predator)) return true;
    if (predator.state === 'fleeing') return !flee(world, predator);
    (PREDATORS[predator.kind].flies ? BIRD_STATES : WILDEBEEST_STATES)[predator.state]?.(world, predator);
    return true;
  });
}
