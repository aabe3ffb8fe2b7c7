// How happy a zombie is, and what all that it is and feels comes to.
import { FATIGUE } from '../../../content/labour.ts';
import type { Zombie } from '../../state/army.ts';
import { DAYLIGHT_PACE, HAPPINESS, SHADE_TILES, ZOMBIE_LEVELS } from '../../../content/care.ts';
import { ZOMBIES } from '../../../content/creatures.ts';
import { QUALITIES } from '../../../content/qualities.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { TRAITS } from '../../../content/traits.ts';
import { WEATHERS } from '../../../content/weather.ts';
import { clamp, grown, type Point } from '../../../core/maths.ts';
import { rowNear } from '../../../engine/simulation.ts';
import type { ZombieCard } from '../../../protocol/roster.ts';
import { isDaytime } from '../../mechanics/calendar.ts';
import { auraAt, aurasAt } from '../../mechanics/map/auras.ts';
import { structuresOn } from '../../mechanics/map/structures.ts';
import { profileAt, setOwnStats } from '../../mechanics/units.ts';
import type { OwnStats } from '../../state/battle.ts';
import type { World } from '../../state/world.ts';
import { gainsOf } from './gifts.ts';
import { modifierOf } from './zombie.ts';

function isShaded(world: World, { x, y }: Point): boolean {
  const around = grown({ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 }, SHADE_TILES);
  return (
    auraAt(world, 'shade', { x, y }) > 0 || structuresOn(world, around).some(({ width, hp }) => width > 1 && hp > 0)
  );
}

function cheerOfWeather(world: World, at: Point): number {
  const { happiness = 0 } = WEATHERS[world.weather.now];
  return happiness < 0 && isShaded(world, at) ? 0 : happiness;
}

/** What moves a zombie's happiness for as long as it lasts. Only an active one has surroundings. */
export function influencesOn(world: World, zombie: Zombie): ZombieCard['influences'] {
  const { activity } = zombie;
  const influences = [{ name: TRAITS.cheerful.name, happiness: modifierOf(zombie, 'happiness') }];
  if (activity) {
    influences.push({ name: WEATHERS[world.weather.now].name, happiness: cheerOfWeather(world, activity) });
    for (const type of aurasAt(world, 'happiness', activity)) {
      influences.push({ name: BUILDINGS[type].name, happiness: BUILDINGS[type].aura!.happiness! });
    }
  }
  return influences.filter(({ happiness }) => happiness !== 0);
}

export function happinessOf(world: World, zombie: Zombie): number {
  const { activity } = zombie;
  const around = activity ? cheerOfWeather(world, activity) + auraAt(world, 'happiness', activity) : 0;
  return clamp(zombie.happiness + modifierOf(zombie, 'happiness') + around, 0, 100);
}

export function addHappiness(zombie: Zombie, happiness: number): void {
  zombie.happiness = clamp(zombie.happiness + happiness, 0, 100);
}

/** What its quality, its level and its decay multiply its HP, attack and defence by. */
function mightOf({ quality, level, decay }: Zombie): number {
  return QUALITIES[quality].might * (1 + ZOMBIE_LEVELS.might * (level - 1)) * (1 - decay / 100);
}

/** For ranking zombies against each other. */
export function powerOf(zombie: Zombie): number {
  const { hp, attack } = ZOMBIES[zombie.kind];
  const gifted = (1 + modifierOf(zombie, 'hp')) * (1 + modifierOf(zombie, 'attack'));
  return Math.sqrt(hp * attack * gifted) * mightOf(zombie);
}

/** The weakest first, and those that the player has named last: the order in which zombies are given up. */
export function weakestFirst(a: Zombie, b: Zombie): number {
  return Number(a.name !== '') - Number(b.name !== '') || powerOf(a) - powerOf(b);
}

export function statsOf(world: World, zombie: Zombie): OwnStats {
  const { hp, attack, defence, tilesPerSecond, ranged } = ZOMBIES[zombie.kind];
  const might = mightOf(zombie);
  const mood = 1 + (HAPPINESS.sway * (happinessOf(world, zombie) - HAPPINESS.start)) / HAPPINESS.start;
  const rested = 1 - (FATIGUE.weakens * zombie.fatigue) / 100;
  const spurred = world.upgrades.perks.frenzy + (zombie.activity ? auraAt(world, 'attack', zombie.activity) : 0);
  const drilled = zombie.activity ? auraAt(world, 'defence', zombie.activity) : 0;
  const daylight = !zombie.activity ? 1 : isDaytime(world.calendar.clock) ? DAYLIGHT_PACE.day : DAYLIGHT_PACE.night;
  const gains = gainsOf(world, zombie);
  return {
    id: zombie.id,
    quality: zombie.quality,
    hp: hp * might * (1 + modifierOf(zombie, 'hp')) * (1 + gains.hp),
    attack: attack * might * mood * rested * (1 + modifierOf(zombie, 'attack') + spurred) * (1 + gains.attack),
    defence: defence * might * mood * rested * (1 + modifierOf(zombie, 'defence') + drilled) * (1 + gains.defence),
    tilesPerSecond: tilesPerSecond * mood * daylight * (1 + modifierOf(zombie, 'speed')),
    range: ranged ? ranged.range + modifierOf(zombie, 'range') : 0,
    thorns: modifierOf(zombie, 'thorns'),
    burst: modifierOf(zombie, 'burst') + gains.burst,
    leech: modifierOf(zombie, 'leech') + gains.leech,
    splash: modifierOf(zombie, 'splash') + gains.splash,
  };
}

/** The row of an active zombie's body. */
export function rowOfZombie({ crowd }: World, { id, activity }: Zombie): number {
  return rowNear(crowd, id, activity!.y);
}

export function whereIs(world: World, zombie: Zombie): Point {
  const row = rowOfZombie(world, zombie);
  return { x: world.crowd.units.x[row], y: world.crowd.units.y[row] };
}

/** Brings an active zombie's body up to date with what has happened to it. */
export function refreshStats(world: World, zombie: Zombie): void {
  if (!zombie.activity) return;
  const row = rowOfZombie(world, zombie);
  if (profileAt(world, row).own) setOwnStats(world, row, statsOf(world, zombie));
}
