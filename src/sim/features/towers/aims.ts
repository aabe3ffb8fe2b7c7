// The ways in which a tower chooses its targets.
import type { AimName, Turret } from '../../../content/towers.ts';
import { lengthOf, type Point } from '../../../core/maths.ts';
import { isAloft, nearestUnit, NOBODY, unitsWithin } from '../../../engine/simulation.ts';
import { isMarked } from '../../mechanics/combat/marks.ts';
import { bestRows, isGreat, isPrimeTarget } from '../../mechanics/combat/targets.ts';
import { ENEMY, ENEMY_OR_FLYER } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';

/** Outweighs any distance, so that a preferred enemy comes before every other. */
const PREFERRED = 1000;
/** A tower that aims at several crowds keeps its shots this many tiles apart. */
const SPREAD = 2;

interface Aim {
  /** Whom it can reach. */
  side: number;
  /** The highest is chosen. `apart` is the enemy's distance. */
  score: (world: World, row: number, apart: number) => number;
  spares?: (world: World, row: number) => boolean;
}

/** How many stand on the nine tiles round a unit. */
function crowdAround({ crowd: { size, tiles, units } }: World, row: number): number {
  const middle = (units.y[row] | 0) * size + (units.x[row] | 0);
  let count = 0;
  for (let tile = middle - size; tile <= middle + size; tile += size)
    count += tiles.starts[tile + 2] - tiles.starts[tile - 1];
  return count;
}

const nearness: Aim['score'] = (_, __, apart) => -apart;

const AIMS: Record<AimName, Aim> = {
  nearest: { side: ENEMY_OR_FLYER, score: nearness },
  strongest: { side: ENEMY_OR_FLYER, score: ({ crowd }, row, apart) => crowd.units.hp[row] - apart / PREFERRED },
  crowd: { side: ENEMY, score: (world, row, apart) => crowdAround(world, row) - apart / PREFERRED },
  flyers: { side: ENEMY_OR_FLYER, score: ({ crowd }, row, apart) => (isAloft(crowd, row) ? PREFERRED : 0) - apart },
  prime: {
    side: ENEMY_OR_FLYER,
    score: (world, row, apart) =>
      PREFERRED * (isPrimeTarget(world, row) ? 2 : Number(isAloft(world.crowd, row))) - apart,
  },
  morsel: { side: ENEMY, score: ({ crowd }, row) => crowd.units.hp[row], spares: isGreat },
  ground: { side: ENEMY, score: nearness },
};

/** The rows that a tower attacks now, the best first. One under a death mark comes before any other. */
export function chooseTargets(world: World, { x, y }: Point, turret: Turret, range: number): number[] {
  const { crowd } = world;
  const { units } = crowd;
  const { aim, blind = 0, targets = 1 } = turret;
  const { side, score, spares } = AIMS[aim];
  const nearest = nearestUnit(crowd, side, x, y, range);
  if (nearest === NOBODY) return [];
  if (score === nearness && blind === 0 && targets === 1 && world.battle.marks.length === 0) return [nearest];

  const apart = (row: number, fromX = x, fromY = y): number => lengthOf(units.x[row] - fromX, units.y[row] - fromY);
  const scoreOf = (row: number): number => (isMarked(world, row) ? Infinity : score(world, row, apart(row)));
  let rows = unitsWithin(crowd, side, x, y, range).filter((row) => apart(row) >= blind && !spares?.(world, row));
  if (aim !== 'crowd') return bestRows(rows, targets, scoreOf);

  const chosen: number[] = [];
  while (chosen.length < targets && rows.length > 0) {
    const [best] = bestRows(rows, 1, scoreOf);
    if (chosen.push(best) < targets) rows = rows.filter((row) => apart(row, units.x[best], units.y[best]) > SPREAD);
  }
  return chosen;
}
