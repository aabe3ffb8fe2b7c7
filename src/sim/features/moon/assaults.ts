// The wave rises at once, but marches in assaults: each waits where it rose, is announced, and comes with its escorts.
import { ASSAULT_TURNS, assaultsOf, ROUSING_TILES, ROUT_SECONDS, TIDE, WARNING } from '../../../content/assaults.ts';
import { BOSSES, VERMIN } from '../../../content/bosses.ts';
import type { EnemyKind } from '../../../content/creatures.ts';
import { drawSpecialist, specialistsOf } from '../../../content/debuts.ts';
import { bossMight, bossOfWeek, twistsOf, verminOf } from '../../../content/ladder.ts';
import { MAPS } from '../../../content/maps.ts';
import { modeOf } from '../../../content/modes.ts';
import { CHAMPION_MIGHT, COMPASS, OMENS } from '../../../content/omens.ts';
import { heading } from '../../../core/maths.ts';
import { pick, roll } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { DRIVEN, FLAGS, nearestUnit, NOBODY, rowNear } from '../../../engine/simulation.ts';
import { besideOf, furyOf } from '../../mechanics/fury.ts';
import { announce } from '../../mechanics/news.ts';
import { maxHpOf, profileAt, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { grownWave } from '../../mechanics/wave-growth.ts';
import { FRIEND } from '../../state/crowd.ts';
import { addedEscorts } from '../../state/happenings.ts';
import type { Assault } from '../../state/moon.ts';
import { isTimeless, type World } from '../../state/world.ts';
import { bossGate, crumbleEscorts, hasRoomForBoss, raiseBoss } from '../bosses/rising.ts';
import { openSide, type WavePlan } from './omens.ts';
import { risingPoint } from './wave.ts';

/** Those who wait look about them this often. */
const WATCH_TICKS = 15;
/** The turn from the first assault's side to each later one's, in quarters. The last two face each other. */
const SIDE_STEPS = [0, 2, 1, 3];

/** How many come beside the wave, where so many would against one player on Normal. */
function grownBeside(world: World, size: number): number {
  return grownWave(world, size * besideOf(world));
}

/** The same for a week's escorts, or a boss's tide, which the farm's bargains and a blight change too. */
function grownEscort(world: World, week: number, size: number): number {
  return grownBeside(world, size * (1 + addedEscorts(world.happenings, week)));
}

export function planAssaults(world: World, { week, side, omen }: WavePlan): Assault[] {
  const rows = assaultsOf(week);
  const twists = twistsOf(world.game);
  const escorts = grownEscort(world, week, (modeOf(world).escorts?.(week) ?? 0) * (1 + twists.escorts));
  const bringsTide = (isLast: boolean): boolean =>
    isLast ? twists.lastTide > 0 && !modeOf(world).tide?.(week) : twists.earlyTides > 0;
  return rows.map((row, index) => ({
    side: omen === 'assault' ? side : openSide(world, (side + SIDE_STEPS[index % SIDE_STEPS.length]) % COMPASS.length),
    marchesAt: world.tick + seconds(row.atSeconds * (1 - twists.hurry)),
    stage: 'waiting',
    share: row.wave,
    waiting: [],
    size: 0,
    escorts: Math.round(escorts * row.escorts),
    boss: index === rows.length - 1 ? bossOfWeek(week, twists) : undefined,
    vermin: bringsTide(index === rows.length - 1) ? grownBeside(world, verminOf(week)) : undefined,
  }));
}

/** Lets go those of an assault for whom `isReady` holds, and forgets those who are gone. */
function release({ crowd }: World, assault: Assault, isReady: (row: number) => boolean): void {
  assault.waiting = assault.waiting.filter(({ id, y }) => {
    const row = rowNear(crowd, id, y);
    if (row === NOBODY) return false;
    if (!isReady(row)) return true;
    crowd.units.state[row * 4 + FLAGS] &= ~DRIVEN;
    return false;
  });
}

function isRoused(world: World, row: number): boolean {
  const { x, y, hp } = world.crowd.units;
  const isHurt = hp[row] < Math.fround(maxHpOf(profileAt(world, row)));
  return isHurt || nearestUnit(world.crowd, FRIEND, x[row], y[row], ROUSING_TILES) !== NOBODY;
}

/** Raises an escort on a side, somewhere in a share of the circle. */
function raiseEscort(world: World, kind: EnemyKind, might: number, side: number, turns: number, giant = false): void {
  const spread = Math.min(turns, MAPS[world.game.map].gorgeTurns ?? 1);
  const { x, y } = risingPoint(world, heading(side / COMPASS.length + spread * (roll(world.dice) - 0.5)), false);
  raiseUnit(world, profileFor(world, kind, 'escort', might, giant), x, y);
}

function march(world: World, assault: Assault): void {
  const { moon, dice } = world;
  const { week } = moon.tally;
  assault.stage = 'marching';
  release(world, assault, () => true);
  const { giants, soonerWeeks, tides } = twistsOf(world.game);
  if (assault.boss && hasRoomForBoss(world)) {
    raiseBoss(world, assault.boss, 'escort', bossGate(world, assault.side));
    moon.tide = grownEscort(world, week, (modeOf(world).tide?.(week) ?? 0) * (1 + tides));
  }
  for (let left = Math.min(giants, roomForUnits(world)); left > 0; left--)
    raiseEscort(world, 'zombie_crawler', furyOf(world, week) * CHAMPION_MIGHT, assault.side, ASSAULT_TURNS, true);
  const kinds = specialistsOf('week', week + soonerWeeks);
  const band = moon.omen && OMENS[moon.omen].band;
  for (let left = Math.min(assault.escorts, roomForUnits(world)); left > 0 && kinds.length > 0; left--) {
    const kind = band && left % 2 === 1 ? pick(dice, band) : drawSpecialist(dice, kinds);
    raiseEscort(world, kind, furyOf(world, week), assault.side, ASSAULT_TURNS);
  }
}

/** Raises this tick's share of what is left of an assault's tide, and returns how many are left then. */
function raiseTide(world: World, assault: Assault, size: number, kinds: EnemyKind[], furyShare: number): number {
  const { moon, dice } = world;
  const ticksLeft = Math.max(1, assault.marchesAt + seconds(TIDE.seconds) - world.tick);
  const might = furyOf(world, moon.tally.week) * furyShare * besideOf(world);
  const due = Math.min(size, Math.floor(size / ticksLeft + roll(dice)));
  for (let left = Math.min(due, roomForUnits(world)); left > 0; left--)
    raiseEscort(world, pick(dice, kinds), might, assault.side, TIDE.turns);
  return size - due;
}

function raiseTides(world: World): void {
  const { moon } = world;
  const climax = moon.assaults.at(-1);
  if (moon.tide > 0 && climax?.boss) {
    const furyShare = TIDE.might[climax.boss] * bossMight(climax.boss, twistsOf(world.game));
    moon.tide = raiseTide(world, climax, moon.tide, BOSSES[climax.boss].tide, furyShare);
  }
  for (const assault of moon.assaults) {
    if (assault.vermin && assault.stage === 'marching')
      assault.vermin = raiseTide(world, assault, assault.vermin, VERMIN, 1) || undefined;
  }
}

/** A straggler that nobody can reach must not hold up the night. */
function isRouted({ moon, battle, tick }: World): boolean {
  const isLate = moon.assaults.every(({ marchesAt }) => tick >= marchesAt + seconds(ROUT_SECONDS));
  return moon.isWaveSlain && battle.bosses.length === 0 && isLate;
}

export function leadAssaults(world: World): void {
  const { moon, tick } = world;
  if (moon.phase !== 'raging' || isTimeless(world)) return;
  for (const assault of moon.assaults) {
    if (assault.stage === 'marching') continue;
    if (assault.stage === 'waiting' && tick >= assault.marchesAt - seconds(WARNING.beforeSeconds)) {
      assault.stage = 'announced';
      if (tick > moon.roseAt) announce(world, 'assault_announced');
    }
    if (tick >= assault.marchesAt) march(world, assault);
    else if (tick % WATCH_TICKS === 0) release(world, assault, (row) => isRoused(world, row));
  }
  raiseTides(world);
  if (isRouted(world)) crumbleEscorts(world);
}

/** With the wave slain, the assaults that have yet to march are called off. A boss comes all the same, and at once. */
export function callOffAssaults({ moon, tick }: World): void {
  moon.assaults = moon.assaults.filter(({ stage, boss }) => stage === 'marching' || boss);
  for (const assault of moon.assaults) {
    if (assault.stage === 'marching') continue;
    assault.size = 0;
    assault.marchesAt = Math.min(assault.marchesAt, tick + seconds(WARNING.beforeSeconds));
  }
}

export function isMoreToCome({ moon }: World): boolean {
  return moon.tide > 0 || moon.assaults.some(({ stage, vermin }) => stage !== 'marching' || vermin);
}
