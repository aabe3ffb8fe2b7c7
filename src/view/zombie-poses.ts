// How a zombie carries itself: sluggish by day, slumped when unhappy or tired, and glad of a pat, a meal or a chat.
import type { Mood } from '../content/care.ts';
import { FATIGUE } from '../content/labour.ts';
import { CLIPS } from '../content/sprites.ts';
import { tintBits } from '../content/tints.ts';
import { distance } from '../core/maths.ts';
import { MAX_TINTS, TINT_SHIFT } from '../engine/formats.ts';
import { dayOf, isDaytime } from '../sim/mechanics/calendar.ts';
import type { ActiveZombie } from '../sim/state/army.ts';
import { beatsPerTickAt } from '../sim/state/beats.ts';
import type { World } from '../sim/state/world.ts';

/** Poses count from a figure's first frame. */
const WALK = CLIPS.idle;
const ATTACK = WALK + CLIPS.walk;
/** The last two frames of an attack are a stoop and a recovery, which serve for a bite and for a nod. */
const [STOOPED, NODDING] = [ATTACK + 2, ATTACK + 3];

/** Ticks a frame. At night the crowd's own pace holds, which is about twice as quick. */
const SLUGGISH = { idle: 15, walk: 7 };
const MEAL_TICKS = 36;
/** Hops are in place units. */
const BOUNCE = 6;
const PATTED = { ticks: 19, hop: 18, withinTiles: 2.5 };

const [FLASH, STRUCK] = [tintBits('flash'), tintBits('struck')];
const TINT_MASK = (MAX_TINTS - 1) << TINT_SHIFT;

/** The pose to show in place of the one that the crowd gave it. Blows and risings are left alone. */
export function poseOf(
  world: World,
  { id, activity, treated, sinceFed, fatigue }: ActiveZombie,
  mood: Mood,
  pose: number,
  speaks: boolean,
): number | 'slouch' {
  if (pose >= ATTACK || activity.pastime === 'fight') return pose;
  const time = world.tick + id * 11;
  if (treated && sinceFed < MEAL_TICKS * beatsPerTickAt(world.game.pace)) return time & 4 ? STOOPED : NODDING;
  if (speaks) return time & 8 ? NODDING : 0;
  if (pose < WALK && (mood === 'unhappy' || mood === 'very_unhappy' || fatigue >= FATIGUE.shows)) return 'slouch';
  if (!isDaytime(world.calendar.clock)) return pose;
  return pose < WALK
    ? Math.floor(time / SLUGGISH.idle) % CLIPS.idle
    : WALK + (Math.floor(time / SLUGGISH.walk) % CLIPS.walk);
}

/** A look with a gentler flash. A horde's blows come so thick that the full one would keep a friend white. */
export function softenFlash(look: number): number {
  return (look & TINT_MASK) === FLASH ? (look & ~TINT_MASK) | STRUCK : look;
}

/** How far it is off the ground: it jumps twice at a pat, and may have a spring in its step. */
export function hopOf(
  { tick, players, calendar: { clock } }: World,
  { id, activity, pettedOn }: ActiveZombie,
  springs: boolean,
): number {
  for (const player of players) {
    const since = tick - player.lastAction.at;
    const patted = player.lastAction.act === 'pat' && since < PATTED.ticks && pettedOn === dayOf(clock);
    if (patted && distance(player, activity) < PATTED.withinTiles)
      return Math.round(PATTED.hop * Math.abs(Math.sin(since / 3)));
  }
  return springs ? Math.round(BOUNCE * Math.abs(Math.sin(tick / 3 + id))) : 0;
}
