// What a zombie does when it is left to itself: idle, wander, social, task, and round again.
import type { Pastime } from '../../../content/care.ts';
import { WEATHERS } from '../../../content/weather.ts';
import { byId } from '../../../core/ids.ts';
import { along, centreOf, contains, distance, heading, nearestTo, type Point } from '../../../core/maths.ts';
import { pick, roll, rollBetween } from '../../../core/random.ts';
import { seconds, TICKS_PER_SECOND } from '../../../core/time.ts';
import { face } from '../../../engine/simulation.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { isBloodMoon, isDaytime } from '../../mechanics/calendar.ts';
import { goTo, halt } from '../../mechanics/crowd/walkers.ts';
import { sourcesOf } from '../../mechanics/map/auras.ts';
import { isOwned } from '../../mechanics/map/land.ts';
import { isOpen, nearestFreePoint } from '../../mechanics/map/places.ts';
import type { ActiveZombie, Activity } from '../../state/army.ts';
import { HOUR } from '../../state/beats.ts';
import { addEffect } from '../../state/effects.ts';
import type { World } from '../../state/world.ts';
import { trainAtDummy, freeDummy } from './tasks.ts';

const SECONDS = { idle: [5, 10], wander: [10, 20], social: [10, 15], task: [8, 15] } as const;
const WANDER_TILES = [5, 10] as const;
/** Tiles within which it notices another zombie, and a dummy or a decoration. */
const NOTICES = { friend: 3, task: 6 };
/** The share of its pace at which it strolls. */
const STROLL = 0.7;
/** The chance that it wanders to a decoration, where there is one. */
const SIGHTSEEING = 0.35;
/** The chance that it gives voice as it starts to idle. */
const VOICE = { moan: 0.06, howl: 0.15 };
/** Zombies make for the yard this long before a blood moon. */
const SHELTER_BEFORE_MOON = 2 * HOUR;

function takeUp(
  world: World,
  activity: Activity,
  pastime: keyof typeof SECONDS,
  spot: Point = activity,
  mark = 0,
): void {
  const [least, most] = SECONDS[pastime];
  const until = world.tick + seconds(rollBetween(world.dice, least, most));
  Object.assign(activity, { pastime, until, spot: { x: spot.x, y: spot.y }, mark, worked: 0 });
}

function isSheltering({ calendar: { clock } }: World): boolean {
  return isBloodMoon(clock) || isBloodMoon(clock + SHELTER_BEFORE_MOON);
}

export function somewhereInYard(world: World): Point {
  const { x, y, width, height } = world.map.yard;
  return nearestFreePoint(world, { x: x + roll(world.dice) * width, y: y + roll(world.dice) * height });
}

function seeksShade({ weather }: World): boolean {
  return (WEATHERS[weather.now].happiness ?? 0) < 0;
}

/** Beside the nearest building that is wide enough to cast a shadow. */
function somewhereShaded(world: World, activity: Activity): Point {
  const shelters = world.map.buildings.filter(({ width, hp }) => width > 1 && hp > 0);
  const shelter = nearestTo(activity, shelters) ?? world.map.buildings[0];
  return nearestFreePoint(world, along(centreOf(shelter), heading(roll(world.dice)), shelter.width / 2 + 0.9));
}

/** Somewhere nearby on the farm's own land, or else back in the yard. */
function somewhereNew(world: World, activity: Activity): Point {
  if (seeksShade(world) && !isSheltering(world)) return somewhereShaded(world, activity);
  const sights = sourcesOf(world, 'happiness').filter(
    (sight) => sight.hp > 0 && distance(sight, activity) <= WANDER_TILES[1],
  );
  if (sights.length > 0 && !isSheltering(world) && roll(world.dice) < SIGHTSEEING)
    return centreOf(pick(world.dice, sights));
  for (let tries = 0; tries < 4 && !isSheltering(world); tries++) {
    const { x, y } = along(activity, heading(roll(world.dice)), rollBetween(world.dice, ...WANDER_TILES));
    if (isOwned(world, x, y) && isOpen(world, { x, y })) return { x, y };
  }
  return somewhereInYard(world);
}

function startChat(world: World, zombie: ActiveZombie): boolean {
  const isFree = ({ activity }: ActiveZombie): boolean =>
    activity.duty === 'roam' &&
    (activity.pastime === 'idle' || activity.pastime === 'wander') &&
    distance(activity, zombie.activity) < NOTICES.friend;
  const other = activeZombies(world).find((each) => each !== zombie && isFree(each));
  if (!other) return false;
  takeUp(world, zombie.activity, 'social', other.activity, other.id);
  takeUp(world, other.activity, 'social', zombie.activity, zombie.id);
  other.activity.until = zombie.activity.until;
  return true;
}

function startTask(world: World, zombie: ActiveZombie): boolean {
  const { activity } = zombie;
  const sights = [freeDummy(world, zombie, false), nearestTo(activity, sourcesOf(world, 'happiness'))];
  const sight = sights.find((each) => each && each.hp > 0 && distance(centreOf(each), activity) <= NOTICES.task);
  if (!sight || isSheltering(world)) return false;
  const beside = along(centreOf(sight), heading(roll(world.dice)), sight.width / 2 + 0.9);
  takeUp(world, activity, 'task', nearestFreePoint(world, beside), sight.id);
  return true;
}

function moveOn(world: World, zombie: ActiveZombie): void {
  const { activity } = zombie;
  if (activity.pastime === 'idle') return takeUp(world, activity, 'wander', somewhereNew(world, activity));
  if (activity.pastime === 'wander' && startChat(world, zombie)) return;
  if ((activity.pastime === 'wander' || activity.pastime === 'social') && startTask(world, zombie)) return;
  takeUp(world, activity, 'idle');
  const voice = isDaytime(world.calendar.clock) ? 'moan' : 'howl';
  if (roll(world.dice) < VOICE[voice]) addEffect(world, voice, activity.x, activity.y);
}

/** Each says whether it goes on. */
const PASTIMES: Record<Pastime, (world: World, zombie: ActiveZombie, row: number) => boolean> = {
  idle(world, _, row) {
    halt(world, row);
    return true;
  },
  wander(world, { activity }, row) {
    const going = goTo(world, row, activity, activity.spot, 0.6, isSheltering(world) ? 1 : STROLL);
    if (going === 'walking') return true;
    // It ambles on until its time is up, unless it has come for the shade or the shelter.
    if (going === 'barred' || isSheltering(world) || seeksShade(world)) return false;
    if (world.tick % TICKS_PER_SECOND === 0) activity.spot = somewhereNew(world, activity);
    return true;
  },
  social(world, { id, activity }, row) {
    const other = byId(world.army.zombies, activity.mark)?.activity;
    if (other?.mark !== id) return false;
    if (goTo(world, row, activity, other, 1.3, STROLL) !== 'walking')
      face(world.crowd.units, row, other.x < activity.x);
    return true;
  },
  task(world, zombie, row) {
    const { activity } = zombie;
    const sight = byId(world.map.buildings, activity.mark);
    if (!sight) return false;
    if (trainAtDummy(world, zombie, row)) return true;
    if (goTo(world, row, activity, activity.spot, 0.5, STROLL) !== 'walking')
      face(world.crowd.units, row, centreOf(sight).x < activity.x);
    return true;
  },
  follow: () => false,
  fight: () => false,
};

export function passTime(world: World, zombie: ActiveZombie, row: number): void {
  const { activity } = zombie;
  // One that has only just come out has a rest first.
  if (activity.until === 0) takeUp(world, activity, 'idle');
  const isHome = ({ x, y }: Point): boolean =>
    isSheltering(world) ? contains(world.map.yard, x, y) : isOwned(world, x, y);
  const hasStrayed = !isHome(activity) && !(activity.pastime === 'wander' && isHome(activity.spot));
  if (hasStrayed && world.tick >= activity.searchesAt) takeUp(world, activity, 'wander', somewhereInYard(world));
  if (!PASTIMES[activity.pastime](world, zombie, row) || world.tick >= activity.until) moveOn(world, zombie);
}
