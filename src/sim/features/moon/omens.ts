// A week's wave and omen follow from the seed, the week and the size of the party, so they can be shown before they come.
import { FINAL_WEEK } from '../../../content/calendar.ts';
import type { EnemyKind } from '../../../content/creatures.ts';
import { MAPS } from '../../../content/maps.ts';
import { modeOf } from '../../../content/modes.ts';
import { COMPASS, OMEN_NAMES, OMENS, type Omen } from '../../../content/omens.ts';
import { rabbitChance, wavePool, waveSize } from '../../../content/waves.ts';
import { centreOf, heading, type Point } from '../../../core/maths.ts';
import { pick, roll, rollWhole, scramble, type Dice } from '../../../core/random.ts';
import { grownWave } from '../../mechanics/wave-growth.ts';
import { hutOf, type World } from '../../state/world.ts';

export interface WavePlan {
  week: number;
  kinds: EnemyKind[];
  omen?: Omen;
  /** The place in `COMPASS` of the side that an assault comes from, and where the first tunnel lies. */
  side: number;
}

/** So many troglodytes at most tunnel in, and come up this many tiles from the hut. */
const TUNNELS = { most: 6, tiles: 6 };

/** What a party adds to its size is drawn last, so the rest is the wave that one player would meet. */
export function drawWave(dice: Dice, week: number, size = waveSize(week)): WavePlan {
  const draw = (length: number): EnemyKind[] => Array.from({ length }, () => pick(dice, wavePool(week)));
  const kinds = draw(waveSize(week));
  if (roll(dice) < rabbitChance(week)) kinds[rollWhole(dice, 0, kinds.length - 1)] = 'killer_rabbit';
  const side = rollWhole(dice, 0, COMPASS.length - 1);
  return { week, kinds: [...kinds, ...draw(size - kinds.length)], side };
}

/** Omens take turns, from a start that the seed picks, and the newest comes in the week that it first can. */
function omenOf(seed: number, week: number): Omen | undefined {
  const possible = OMEN_NAMES.filter(
    (omen) => week >= OMENS[omen].fromWeek && (!OMENS[omen].band || week > FINAL_WEEK),
  );
  const newcomers = OMEN_NAMES.filter((omen) => week === OMENS[omen].fromWeek);
  return newcomers.length === 1 ? newcomers[0] : possible[((scramble(seed) % 12) + week) % possible.length];
}

/** A place in `COMPASS` that the horde can come from on this map. Sides that face each other still do. */
export function openSide(world: World, side: number): number {
  return MAPS[world.game.map].gorgeTurns ? side & 2 : side;
}

export function plannedWave(world: World, week: number): WavePlan {
  const plan = drawWave({ seed: scramble(world.game.seed, week), rolls: 0 }, week, grownWave(world, waveSize(week)));
  return {
    ...plan,
    side: openSide(world, plan.side),
    omen: modeOf(world).omens ? omenOf(world.game.seed, week) : undefined,
  };
}

/** Where a wave's tunnellers will come up. */
export function tunnelMouths(world: World, { omen, kinds, side }: WavePlan): Point[] {
  const length = omen === 'tunnels' ? Math.min(TUNNELS.most, kinds.filter((kind) => kind === 'troglodyte').length) : 0;
  const hut = centreOf(hutOf(world));
  return Array.from({ length }, (_, index) => {
    const way = heading(side / COMPASS.length + index / length);
    return { x: Math.floor(hut.x + way.x * TUNNELS.tiles) + 0.5, y: Math.floor(hut.y + way.y * TUNNELS.tiles) + 0.5 };
  });
}
