// Endless Night's clock: the waves, what comes with each, and the upgrades between.
import type { ZombieKind } from '../../../content/creatures.ts';
import {
  ARMY,
  DAWN,
  ENDLESS,
  endlessWaveSeconds,
  RELICS,
  SUPPLIES,
  SUPPLIES_GROWTH,
  WAVE_XP,
} from '../../../content/endless.ts';
import { CHAMPION_MIGHT } from '../../../content/omens.ts';
import { QUALITY_NAMES } from '../../../content/qualities.ts';
import { centreOf } from '../../../core/maths.ts';
import { pick } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { LIMITS } from '../../../protocol/setup.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import { addGoods, gain, shareOf } from '../../mechanics/stock.ts';
import { enemiesAlive, profileFor, roomForUnits } from '../../mechanics/units.ts';
import { noteWaveRising } from '../../mechanics/wave-growth.ts';
import type { Night } from '../../state/endless.ts';
import { hutOf, type World } from '../../state/world.ts';
import { returnCompanion } from '../companion/companion.ts';
import { enterAtEdge } from '../siege/siege.ts';
import { offerBoons } from '../upgrades/boons.ts';
import { somewhereInYard } from '../zombies/pastimes.ts';
import { addZombie, deployZombie, headsFilling, placesFree } from '../zombies/roster.ts';
import { breakNight } from './dawn.ts';
import { countIn, sizeOfWave, streamIn } from './surges.ts';

/** The first upgrade is offered this soon. */
const FIRST_UPGRADE = seconds(2);

export function nextWaveAt({ wave, beganAt }: Night): number {
  return beganAt + seconds(endlessWaveSeconds(wave) + (wave === DAWN.afterWave ? DAWN.daySeconds : 0));
}

/** The tick at which dawn breaks, while it is still to come. */
export function dawnDueAt({ wave, beganAt, dawnAt }: Night): number | undefined {
  if (dawnAt !== undefined || wave > DAWN.afterWave) return undefined;
  let at = beganAt;
  for (let next = Math.max(1, wave); next <= DAWN.afterWave; next++) at += seconds(endlessWaveSeconds(next));
  return at;
}

export function ticksToUpgrade({ tick }: World): number {
  const period = seconds(ENDLESS.upgradeSeconds);
  return (((FIRST_UPGRADE - tick) % period) + period) % period;
}

/** The fallen are forgotten, and fresh zombies make up the army. They are finer as the night goes on. */
export function recruit(world: World, wave: number): void {
  world.army.zombies = world.army.zombies.filter(({ state }) => state !== 'fallen');
  const quality = QUALITY_NAMES[Math.min(QUALITY_NAMES.length - 1, Math.floor(wave / ARMY.wavesPerQuality))];
  const wanted = Math.min(
    placesFree(world),
    Math.max(0, headsFilling(world, ARMY.size) - world.army.zombies.length) +
      headsFilling(world, world.upgrades.perks.recruits),
  );
  for (let count = 0; count < wanted; count++) {
    deployZombie(world, addZombie(world, pick<ZombieKind>(world.dice, ARMY.kinds), quality), somewhereInYard(world));
  }
}

function deliverSupplies(world: World, wave: number): void {
  const at = centreOf(hutOf(world));
  const goods = shareOf(SUPPLIES, (1 + SUPPLIES_GROWTH * (wave - 1)) * (1 + world.upgrades.perks.bounty), Math.round);
  if (wave >= RELICS.fromWave) addGoods(goods, RELICS.goods);
  reportIncident(world, { ...at, kind: 'gained', goods: gain(world, goods, at) });
}

function beginWave(world: World, night: Night): void {
  const wave = ++night.wave;
  noteWaveRising(world);
  Object.assign(night, {
    beganAt: world.tick,
    toCome: Math.min(LIMITS.enemies, night.toCome + sizeOfWave(world, wave)),
  });
  world.moon.wave = {};
  world.battle.temper.level = 0;
  announce(world, 'wave_began');
  if (wave === 1) return;
  deliverSupplies(world, wave);
  awardXp(world, WAVE_XP * wave);
  recruit(world, wave);
  returnCompanion(world);
  if (roomForUnits(world) < 1 || enemiesAlive(world) >= LIMITS.enemies) return;
  // A giant leads each wave but the first.
  enterAtEdge(world, profileFor(world, 'zombie_crawler', 'wave', furyOf(world) * CHAMPION_MIGHT, true));
  countIn(world, 'zombie_crawler');
  night.toCome--;
}

export function sendWaves(world: World): void {
  const night = world.endless;
  if (!night || world.game.outcome === 'lost') return;
  if (night.wave === DAWN.afterWave && world.tick >= (dawnDueAt(night) ?? Infinity)) breakNight(world, night);
  if (night.wave === 0 || world.tick >= nextWaveAt(night)) beginWave(world, night);
  if (ticksToUpgrade(world) === 0) offerBoons(world);
  streamIn(world, night);
}
