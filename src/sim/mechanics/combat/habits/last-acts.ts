// What an enemy's death sets off.
import type { LastActName } from '../../../../content/behaviours.ts';
import { CREATURES } from '../../../../content/creatures.ts';
import { FRENZY, SPLIT } from '../../../../content/habits.ts';
import { SHOTS } from '../../../../content/shots.ts';
import { byId } from '../../../../core/ids.ts';
import { along, distance, heading } from '../../../../core/maths.ts';
import { seconds } from '../../../../core/time.ts';
import { hasten, isSlowed } from '../../../../engine/simulation.ts';
import type { Death } from '../../../state/battle.ts';
import { addEffect } from '../../../state/effects.ts';
import type { World } from '../../../state/world.ts';
import { holdPose, RISING } from '../../crowd/poses.ts';
import { isOpen, nearestFreePoint } from '../../map/places.ts';
import { addUnit, behaviourOfProfile, profileAt, profileFor, roomForUnits } from '../../units.ts';
import { dropKeg } from './kegs.ts';
import { eachEnemyWithin } from './support.ts';

/** Tiles from where their parent fell at which the pieces land. */
const SCATTER = 0.3;

/** Those that share its profile go into a frenzy. */
function stir(world: World, death: Death): void {
  const { units } = world.crowd;
  eachEnemyWithin(world, death, FRENZY.radius, (row) => {
    if (profileAt(world, row) === death.profile && !isSlowed(units, row)) hasten(units, row, seconds(FRENZY.seconds));
  });
}

function isDissolved(world: World, death: Death): boolean {
  const { killer } = death;
  if (world.battle.pools.some((pool) => pool.kind === 'acid' && distance(pool, death) <= pool.radius)) return true;
  const zombie = typeof killer === 'number' ? byId(world.army.zombies, killer) : undefined;
  const shot = zombie && CREATURES[zombie.kind].ranged?.shot;
  return shot !== undefined && SHOTS[shot].acid === true;
}

function split(world: World, death: Death): void {
  if (isDissolved(world, death)) return;
  const { origin, might } = death.profile;
  const profile = profileFor(world, SPLIT.into, origin, might);
  const count = Math.max(0, Math.min(SPLIT.count, roomForUnits(world)));
  const middle = nearestFreePoint(world, death);
  for (let piece = 0; piece < count; piece++) {
    const aside = along(middle, heading(piece / count), SCATTER);
    const { x, y } = isOpen(world, aside) ? aside : middle;
    holdPose(world.crowd.units, addUnit(world, profile, x, y), RISING);
  }
  if (origin === 'wave' && world.moon.phase === 'raging') world.moon.tally.risen += count;
  addEffect(world, 'split', death.x, death.y);
}

const LAST_ACTS: Record<LastActName, (world: World, death: Death) => void> = { stir, dropKeg, split };

export function doLastActs(world: World): void {
  for (const death of world.battle.deaths) {
    const { onDeath } = behaviourOfProfile(death.profile);
    if (onDeath && !death.isWhole) LAST_ACTS[onDeath](world, death);
  }
}
