// Endless Night's clock: the waves, what comes with each, and the upgrades between.
import { FINAL_WEEK } from '../../content/calendar.ts';
import type { ZombieKind } from '../../content/creatures.ts';
import {
  ARMY,
  ENDLESS,
  endlessWaveSeconds,
  endlessWaveSize,
  RABBITS,
  SUPPLIES,
  WAVE_XP,
} from '../../content/endless.ts';
import { CHAMPION_MIGHT } from '../../content/omens.ts';
import { QUALITY_NAMES } from '../../content/qualities.ts';
import { wavePool } from '../../content/waves.ts';
import { centreOf, heading } from '../../core/maths.ts';
import { pick, roll } from '../../core/random.ts';
import { seconds } from '../../core/time.ts';
import { LIMITS } from '../../protocol/setup.ts';
import { gain, shareOf } from '../farm/stock.ts';
import { furyOf } from '../horde/fury.ts';
import { enterAtEdge } from '../horde/siege.ts';
import { risingPoint } from '../horde/wave.ts';
import { offerBoons } from '../player/boons.ts';
import { awardXp } from '../player/experience.ts';
import { enemiesAlive, profileFor, raiseUnit, roomForUnits } from '../units.ts';
import { returnCompanion } from '../wild/companion.ts';
import { announce, hutOf, recount, type World } from '../world.ts';
import { somewhereInYard } from '../zombies/pastimes.ts';
import { enlist, placesFree, register } from '../zombies/roster.ts';

export interface Night {
  wave: number;
  /** The tick at which this wave began. */
  beganAt: number;
  /** How many have yet to come in. Those of an earlier wave who found no room are among them. */
  toCome: number;
}

/** The first upgrade is offered this soon. */
const FIRST_UPGRADE = seconds(2);

export function nextWaveAt({ wave, beganAt }: Night): number {
  return beganAt + seconds(endlessWaveSeconds(wave));
}

export function ticksToUpgrade({ tick }: World): number {
  const period = seconds(ENDLESS.upgradeSeconds);
  return (((FIRST_UPGRADE - tick) % period) + period) % period;
}

/** The fallen are forgotten, and fresh zombies make up the army. They are finer as the night goes on. */
export function recruit(world: World, wave: number): void {
  world.zombies = world.zombies.filter(({ state }) => state !== 'fallen');
  const quality = QUALITY_NAMES[Math.min(QUALITY_NAMES.length - 1, Math.floor(wave / ARMY.wavesPerQuality))];
  const wanted = Math.min(placesFree(world), Math.max(0, ARMY.size - world.heads.farm) + world.perks.recruits);
  for (let count = 0; count < wanted; count++) {
    enlist(world, register(world, pick<ZombieKind>(world.dice, ARMY.kinds), quality), somewhereInYard(world));
  }
}

function drawEnemy(world: World, { wave }: Night): number {
  const isRabbit = wave >= RABBITS.fromWave && roll(world.dice) < RABBITS.share;
  const kind = isRabbit ? 'killer_rabbit' : pick(world.dice, wavePool(Math.min(FINAL_WEEK, wave + 1)));
  world.wave[kind] = (world.wave[kind] ?? 0) + 1;
  world.moon.tally.risen++;
  return profileFor(world, kind, 'wave', furyOf(world));
}

function beginWave(world: World, night: Night): void {
  const wave = ++night.wave;
  Object.assign(night, { beganAt: world.tick, toCome: Math.min(LIMITS.enemies, night.toCome + endlessWaveSize(wave)) });
  Object.assign(world, { wave: {}, temper: { ...world.temper, level: 0 } });
  announce(world, 'wave_began');
  if (wave === 1) {
    for (let left = night.toCome * ENDLESS.vanguard; left > 0; left--, night.toCome--) {
      const { x, y } = risingPoint(world, heading(roll(world.dice)), true);
      raiseUnit(world, drawEnemy(world, night), x, y);
    }
    return;
  }
  const at = centreOf(hutOf(world));
  recount(world, {
    ...at,
    kind: 'gained',
    goods: gain(world, shareOf(SUPPLIES, 1 + world.perks.bounty, Math.round), at),
  });
  awardXp(world, WAVE_XP * wave);
  recruit(world, wave);
  returnCompanion(world);
  if (roomForUnits(world) < 1 || enemiesAlive(world) >= LIMITS.enemies) return;
  // A giant leads each wave but the first.
  enterAtEdge(world, profileFor(world, 'zombie_crawler', 'wave', furyOf(world) * CHAMPION_MIGHT, true));
  world.wave.zombie_crawler = 1;
  night.toCome--;
}

export function sendWaves(world: World): void {
  const night = world.endless;
  if (!night || world.outcome === 'lost') return;
  if (night.wave === 0 || world.tick >= nextWaveAt(night)) beginWave(world, night);
  if (ticksToUpgrade(world) === 0) offerBoons(world);
  const ticksLeft = Math.max(1, night.beganAt + seconds(ENDLESS.streamSeconds) - world.tick);
  const due = Math.min(ENDLESS.mostATick, Math.floor(night.toCome / ticksLeft + roll(world.dice)));
  const room = Math.min(roomForUnits(world), LIMITS.enemies - enemiesAlive(world));
  for (let left = Math.min(due, room); left > 0; left--, night.toCome--) enterAtEdge(world, drawEnemy(world, night));
}
