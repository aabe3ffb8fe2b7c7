// Each active zombie thinks in turn, and does its duty.
import { HEALING, type Duty } from '../../../content/care.ts';
import { byId } from '../../../core/ids.ts';
import { along, distance, heading, nearestTo } from '../../../core/maths.ts';
import { roll } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { follow } from '../../../engine/simulation.ts';
import { isRising } from '../../mechanics/crowd/poses.ts';
import { fightBack, fightNearby, goTo, halt, locate } from '../../mechanics/crowd/walkers.ts';
import { auraAt } from '../../mechanics/map/auras.ts';
import { doorstep } from '../../mechanics/map/exits.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { hasWay } from '../../mechanics/map/rooms.ts';
import { enemiesAlive, healUnit, setOwnStats } from '../../mechanics/units.ts';
import type { ActiveZombie, Activity } from '../../state/army.ts';
import { beatsPerTickAt } from '../../state/beats.ts';
import { isUp } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { isAtWork, passSecond } from './fatigue.ts';
import { feast, hunt } from './jobs.ts';
import { passTime } from './pastimes.ts';
import { cryptOf, storeZombie } from './roster.ts';
import { statsOf } from './stats.ts';
import { THINK_TICKS, trainAtDummy } from './tasks.ts';
import { modifierOf } from './zombie.ts';

/** In tiles: how near a follower keeps and how far it strays to fight; how far a guard patrols, and sees: past any bow. */
const KEEPS = { heel: 1.7, leash: 5, beat: 2, watch: 7 };
const PATROL = { ticks: seconds(5), share: 0.6 };

type DutyRule = (world: World, zombie: ActiveZombie, row: number) => void;

/** Notes a fight, if there is one. */
function fighting({ activity }: ActiveZombie, fights: boolean): boolean {
  if (fights) activity.pastime = 'fight';
  return fights;
}

/** It fights whatever it notices, and goes to meet any enemy at the farm, before it gets on with anything else. */
function defending(otherwise: DutyRule): DutyRule {
  return (world, zombie, row) => {
    const { crowd } = world;
    const fights = fightNearby(world, row) || follow(crowd, row, crowd.fields.toFight);
    if (!fighting(zombie, fights)) otherwise(world, zombie, row);
  };
}

/** A worker's tasks are for `doWork`, which takes up any that is not fighting. */
const betweenFights = defending((world, zombie, row) => {
  if (!isAtWork(world, zombie)) passTime(world, zombie, row);
  else if (zombie.activity.pastime === 'fight') zombie.activity.pastime = 'idle';
});

const DUTY_RULES: Record<Duty, DutyRule> = {
  roam: defending(passTime),

  train: defending((world, zombie, row) => {
    zombie.activity.pastime = 'task';
    if (!trainAtDummy(world, zombie, row)) zombie.activity.duty = 'roam';
  }),

  work: betweenFights,
  tend: betweenFights,
  haul: betweenFights,

  follow(world, zombie, row) {
    const leader = nearestTo(zombie.activity, world.players.filter(isUp));
    if (!leader) return DUTY_RULES.roam(world, zombie, row);
    if (fighting(zombie, (distance(zombie.activity, leader) < KEEPS.leash ? fightNearby : fightBack)(world, row)))
      return;
    zombie.activity.pastime = goTo(world, row, zombie.activity, leader, KEEPS.heel) === 'barred' ? 'idle' : 'follow';
  },

  stay(world, zombie, row) {
    const { activity } = zombie;
    // One that shoots never has to take a step to fight.
    const shoots =
      world.crowd.stats.range[world.crowd.units.profile[row]] > 0 && distance(activity, activity.post) < KEEPS.beat;
    if (fighting(zombie, (shoots ? fightNearby : fightBack)(world, row))) return;
    activity.pastime = goTo(world, row, activity, activity.post, 0.8) === 'walking' ? 'wander' : 'idle';
  },

  guard(world, zombie, row) {
    const { activity } = zombie;
    // On its way there it stops only for what it could touch, so that it can be called out of a fight.
    const fromPost = distance(activity, activity.post);
    if (fromPost <= KEEPS.beat + 1) activity.worked = 1;
    else if (fromPost > KEEPS.beat + KEEPS.watch) activity.worked = 0;
    const atPost = activity.worked > 0;
    if (fighting(zombie, atPost ? fightNearby(world, row, KEEPS.watch) : fightBack(world, row))) return;
    const going = goTo(world, row, activity, activity.spot, 0.6, fromPost > KEEPS.beat + 1 ? 1 : PATROL.share);
    // With no way to its post, it guards the nearest place that it could get to.
    if (going === 'barred' && fromPost <= KEEPS.beat + KEEPS.watch) activity.worked = 1;
    activity.pastime = going === 'walking' ? 'wander' : 'idle';
    if (!atPost || world.tick < activity.until) return;
    activity.spot = nearestFreePoint(
      world,
      along(activity.post, heading(roll(world.dice)), KEEPS.beat * roll(world.dice)),
    );
    activity.until = world.tick + PATROL.ticks;
  },

  crypt(world, zombie, row) {
    const { activity } = zombie;
    const going = goTo(world, row, activity, doorstep(world, cryptOf(world)), 0.9);
    activity.pastime = going === 'walking' ? 'wander' : 'idle';
    if (going === 'walking') activity.until = world.tick + seconds(3);
    // With no way to the door, it sinks into the ground where it stands.
    if (going === 'there' || (going === 'barred' && world.tick >= activity.until)) storeZombie(world, zombie);
  },
};

/** Whether walls keep it from the place, or the player, that its duty calls it to. */
export function isBarred(world: World, { duty, post, ...place }: Activity): boolean {
  const leader = duty === 'follow' ? nearestTo(place, world.players.filter(isUp)) : undefined;
  const to = duty === 'stay' || duty === 'guard' ? post : leader;
  return to !== undefined && distance(place, to) > KEEPS.heel && !hasWay(world, place, to);
}

function mend(world: World, zombie: ActiveZombie, row: number): void {
  passSecond(world, zombie);
  const stats = statsOf(world, zombie);
  zombie.sinceFed += seconds(1) * beatsPerTickAt(world.game.pace);
  setOwnStats(world, row, stats);
  feast(world, zombie, row);
  const healing = enemiesAlive(world) === 0 ? HEALING : auraAt(world, 'healing', zombie.activity);
  healUnit(world, row, modifierOf(zombie, 'regeneration') + stats.hp * healing);
}

export function doDuties(world: World): void {
  const { profiles } = world.battle;
  const { tick } = world;
  for (let index = tick % THINK_TICKS; index < profiles.length; index += THINK_TICKS) {
    const { own, alive, origin } = profiles[index];
    if (!own || alive === 0 || origin !== 'farm') continue;
    const zombie = byId(world.army.zombies, own.id) as ActiveZombie;
    const row = locate(world, zombie.id, zombie.activity);
    if ((tick - index) % seconds(1) === 0) mend(world, zombie, row);
    if (isRising(world.crowd.units, row)) halt(world, row);
    else if (!fighting(zombie, hunt(world, zombie, row))) DUTY_RULES[zombie.activity.duty](world, zombie, row);
  }
}
