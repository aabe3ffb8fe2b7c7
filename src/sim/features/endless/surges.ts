// How a wave comes onto the map. When and where follow from the seed and the tick, so only `toCome` is kept.
import { FINAL_WEEK } from '../../../content/calendar.ts';
import type { EnemyKind } from '../../../content/creatures.ts';
import { drawSpecialist, specialistsOf } from '../../../content/debuts.ts';
import {
  ENDLESS,
  endlessWaveSeconds,
  endlessWaveSize,
  FLOOD,
  RABBITS,
  SEA,
  specialistShare,
  SURGES,
  VANGUARD,
} from '../../../content/endless.ts';
import { wavePool } from '../../../content/waves.ts';
import { heading, type Point } from '../../../core/maths.ts';
import { chance, pick, roll, rollBetween, rollWhole, scramble } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { PACKED, tileUnder } from '../../../engine/simulation.ts';
import { LIMITS } from '../../../protocol/setup.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { addUnit, enemiesAlive, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { grownWave, waveFacedBy } from '../../mechanics/wave-growth.ts';
import type { Night } from '../../state/endless.ts';
import type { World } from '../../state/world.ts';
import { risingPoint } from '../moon/wave.ts';

/** The share of the whole circle that a band of the vanguard rises in. */
const BAND_TURNS = 0.12;
/** Newcomers appear up to this many tiles in from the rim. */
const EDGE_TILES = 3;

/** The size of the latest wave, for the party that it began against. */
export function sizeOfWave(world: World, wave: number): number {
  return grownWave(world, endlessWaveSize(wave), waveFacedBy(world));
}

/** Counts one more in the wave as it rose. */
export function countIn(world: World, kind: EnemyKind): void {
  world.moon.wave[kind] = (world.moon.wave[kind] ?? 0) + 1;
  world.moon.tally.risen++;
}

function drawKind({ dice }: World, wave: number): EnemyKind {
  const luck = roll(dice);
  if (wave >= RABBITS.fromWave && luck < RABBITS.share) return 'killer_rabbit';
  const specialists = luck > 1 - specialistShare(endlessWaveSize(wave)) ? specialistsOf('wave', wave) : [];
  if (specialists.length > 0) return drawSpecialist(dice, specialists);
  return pick(dice, wavePool(Math.min(FINAL_WEEK, wave + 1)));
}

function drawEnemy(world: World, { wave }: Night): number {
  const kind = drawKind(world, wave);
  countIn(world, kind);
  return profileFor(world, kind, 'wave', furyOf(world));
}

/** Raises a band of the vanguard when one is due, and returns how many of the vanguard have yet to rise. */
function raiseVanguard(world: World, night: Night): number {
  const band = (world.tick - night.beganAt) / seconds(VANGUARD.seconds);
  if (night.wave > 1 || band >= VANGUARD.bands) return 0;
  if (Number.isInteger(band)) {
    const side = roll(world.dice);
    for (let left = Math.min(VANGUARD.size, night.toCome); left > 0; left--, night.toCome--) {
      const { x, y } = risingPoint(world, heading(side + BAND_TURNS * roll(world.dice)), true);
      raiseUnit(world, drawEnemy(world, night), x, y);
    }
  }
  return VANGUARD.size * (VANGUARD.bands - 1 - Math.floor(band));
}

/** A point just inside the rim, a share of the way round the map. */
function edgePoint({ crowd: { size }, dice }: World, turns: number): Point {
  const sides = (turns % 1) * 4;
  const along = 1 + (sides % 1) * (size - 2.01);
  const depth = 1 + rollBetween(dice, 0, EDGE_TILES);
  const [x, y] = sides % 2 < 1 ? [along, depth] : [size - 0.01 - depth, along];
  return sides < 2 ? { x, y } : { x: size - x, y: size - y };
}

/** One who finds the edge packed waits, or a full map would heap them without end on its rim. */
function enter(world: World, night: Night, turns: number): void {
  const { starts } = world.crowd.tiles;
  const at = edgePoint(world, turns);
  const tile = tileUnder(world.crowd, at);
  if (starts[tile + 1] - starts[tile] >= PACKED) return;
  addUnit(world, drawEnemy(world, night), at.x, at.y);
  night.toCome--;
}

/** The ticks of surging left to the wave, and a draw of where one more comes in, as a share of the way round the rim. */
interface Surge {
  ticksLeft: number;
  drawPlace: () => number;
}

function seaOf({ crowd, dice, game }: World, wave: number, age: number): Surge {
  const [first, sides] = [scramble(game.seed, wave) % 4, Math.min(4, SEA.sides + wave - SEA.fromWave)];
  const width = Math.min(1, SEA.tiles / crowd.size);
  return {
    ticksLeft: seconds(SEA.seconds) - age,
    drawPlace: () => (first + rollWhole(dice, 0, sides - 1) + 0.5 + width * (roll(dice) - 0.5)) / 4,
  };
}

/** The surge that is coming in, if one is. */
function surgeOf(world: World, { wave, beganAt }: Night): Surge | undefined {
  const { dice } = world;
  const age = world.tick - beganAt;
  if (wave >= FLOOD.fromWave) return { ticksLeft: seconds(FLOOD.seconds) - age, drawPlace: () => roll(dice) };
  if (wave >= SEA.fromWave) return seaOf(world, wave, age);
  const [period, length] = [seconds(SURGES.everySeconds), seconds(SURGES.seconds)];
  const count = 1 + Math.floor((endlessWaveSeconds(wave) - SURGES.restSeconds) / SURGES.everySeconds);
  const surge = Math.floor(age / period);
  if (surge < count && age % period >= length) return undefined;
  const tiles = Math.max(SURGES.narrowest, sizeOfWave(world, wave) / count / SURGES.perTile);
  const [from, width] = [chance(world.game.seed, wave, surge), tiles / (4 * world.crowd.size)];
  return {
    ticksLeft: (count - surge) * length - (age % period),
    drawPlace: () => (roll(dice) < SURGES.share ? from + width * roll(dice) : roll(dice)),
  };
}

export function streamIn(world: World, night: Night): void {
  const heldBack = raiseVanguard(world, night);
  const surge = surgeOf(world, night);
  if (!surge) return;
  const { dice } = world;
  const due = Math.floor((night.toCome - heldBack) / Math.max(1, surge.ticksLeft) + roll(dice));
  const room = Math.min(ENDLESS.mostATick, roomForUnits(world), LIMITS.enemies - enemiesAlive(world));
  for (let left = Math.min(due, room); left > 0; left--) {
    enter(world, night, surge.drawPlace());
  }
}
