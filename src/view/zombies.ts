// What shows of a zombie's life: its mutations, its quality, its mood and what it is up to.
import { moodAt, type Mood } from '../content/care.ts';
import { FATIGUE } from '../content/labour.ts';
import { figureOf, FIRST_FRAME, SLOUCH_OVERLAY, type SpriteName } from '../content/sprites.ts';
import { MUTATION_NAMES, type Mutation } from '../content/traits.ts';
import { scramble } from '../core/random.ts';
import { seconds } from '../core/time.ts';
import { FLIPPED, FRAME_MASK, HEALTH_SHIFT, STEP_MASK } from '../engine/formats.ts';
import { happinessOf, rowOfZombie } from '../sim/features/zombies/stats.ts';
import { activeZombies } from '../sim/mechanics/active-zombies.ts';
import { profileAt } from '../sim/mechanics/units.ts';
import type { ActiveZombie } from '../sim/state/army.ts';
import type { World } from '../sim/state/world.ts';
import { loopAt } from './animation.ts';
import type { DrawList, Spray } from './draw-list.ts';
import { drawSteadySpray } from './farm.ts';
import { frameOfItem, loadOf } from './labour.ts';
import { firstFrameOf } from './units.ts';
import { hopOf, poseOf, softenFlash } from './zombie-poses.ts';

/** From the back to the front. */
const LAYERS: Mutation[] = [
  'bat_wings',
  'extra_arms',
  ...MUTATION_NAMES.filter((name) => name !== 'bat_wings' && name !== 'extra_arms'),
];
/** Tiles above its feet at which an emote floats. */
const EMOTE_HEIGHT = { plain: 1.5, tall: 1.95 };
/** A load starts this many tiles below that, and is stacked this far apart. */
const LOAD = { below: 0.2, apart: 0.22 };
/** What a mood shows, and for what share of each few seconds. */
const EMOTES: Partial<Record<Mood, [SpriteName, share: number]>> = {
  very_unhappy: ['emote.angry', 1],
  unhappy: ['emote.frown', 1],
  happy: ['emote.heart', 0.2],
  very_happy: ['emote.heart', 1],
};
const HULK_TILES = { up: 0.55, back: 0.36 };
const EMOTE_TICKS = seconds(7);
/** They blaze once it is this dark. */
const EYES = { darkness: 0.6, radius: 1.3, colour: 0x104038 };
/** Each of two who chat speaks for this long in turn. */
const REMARK_TICKS = seconds(1.5);
// prettier-ignore
const TRAIL: Spray = { colour: 0xc9a0ff, count: 5, life: 1, speed: 0.2, lift: 0.8, gravity: 0, spread: 0.3, height: 0.3, size: 1, glow: 1 };

function emoteOf(world: World, { id, activity, hungry, fatigue }: ActiveZombie, mood: Mood): SpriteName | undefined {
  const turn = ((world.tick + id * 37) % EMOTE_TICKS) / EMOTE_TICKS;
  if (activity.pastime === 'fight') return undefined;
  if (hungry && turn > 0.6) return 'emote.hungry';
  if (fatigue >= FATIGUE.shows && turn > 0.25 && turn < 0.6) return 'emote.sleep';
  const [emote, share] = EMOTES[mood] ?? [undefined, 0];
  if (turn < share) return emote;
  return (activity.duty === 'guard' || activity.duty === 'stay') && turn > 0.75 ? 'emote.guard' : undefined;
}

/** The frame of what it is saying, if it is its turn to speak. */
function remarkOf({ tick }: World, { id, activity }: ActiveZombie): number | undefined {
  const turn = Math.floor(tick / REMARK_TICKS);
  const speaks = activity.pastime === 'social' && turn % 2 === Number(id < activity.mark);
  return speaks ? loopAt('emote.chat', scramble(id, turn)) : undefined;
}

/** Three bodies: one rides on its shoulders and one is sewn to its back. Both stand behind it, and move as it does. */
function drawHulk(draw: DrawList, look: number, x: number, y: number): void {
  const ahead = look & FLIPPED ? -1 : 1;
  draw.sprite(look, x - 0.1 * ahead, y - HULK_TILES.up);
  draw.sprite(look ^ FLIPPED, x - HULK_TILES.back * ahead, y - 0.04);
  draw.sprite(FIRST_FRAME.stitches | (look & (FLIPPED | STEP_MASK)), x, y + 0.02);
}

/** Moods are worked out afresh once a second, or whenever no time has passed, since a command may have changed one. */
export function zombiePainter(world: World): (draw: DrawList, darkness: number) => void {
  const moods = new WeakMap<ActiveZombie, Mood>();
  let lastTick = -1;
  return (draw, darkness) => {
    const { tick, crowd } = world;
    for (const zombie of activeZombies(world)) {
      const row = rowOfZombie(world, zombie);
      const [x, y] = [crowd.units.x[row], crowd.units.y[row]];
      if (!draw.shows(x, y)) {
        moods.delete(zombie);
        continue;
      }
      if (tick !== lastTick + 1 || (tick + zombie.id) % seconds(1) === 0 || !moods.has(zombie))
        moods.set(zombie, moodAt(happinessOf(world, zombie)));
      const mood = moods.get(zombie)!;
      const look = softenFlash(draw.lookOf(row));
      const first = firstFrameOf(profileAt(world, row));
      const isWalking = (crowd.units.velocity[row * 2] | crowd.units.velocity[row * 2 + 1]) !== 0;
      const remark = isWalking ? undefined : remarkOf(world, zombie);
      const pose = poseOf(world, zombie, mood, (look & FRAME_MASK) - first, remark !== undefined);
      const body = pose === 'slouch' ? FIRST_FRAME[`${figureOf(zombie.kind, zombie.quality)}.slouch`] : first + pose;
      draw.setLook(row, (look & ~FRAME_MASK) | body);
      draw.lift(row, hopOf(world, zombie, mood === 'very_happy' && isWalking));

      // All that goes with it takes its step, and what it wears its tint and facing too.
      const step = look & STEP_MASK;
      const worn = look & ~FRAME_MASK & ((1 << HEALTH_SHIFT) - 1);
      if (pose === 'slouch' || pose < SLOUCH_OVERLAY) {
        const overlay = pose === 'slouch' ? SLOUCH_OVERLAY : pose;
        if (darkness > EYES.darkness) draw.over(row, (FIRST_FRAME[`${zombie.kind}+eyes`] + overlay) | worn);
        for (const mutation of zombie.mutations.length > 0 ? LAYERS : []) {
          if (zombie.mutations.includes(mutation))
            draw.over(row, (FIRST_FRAME[`${zombie.kind}+${mutation}`] + overlay) | worn);
        }
      }
      if (zombie.traits.includes('stitched')) drawHulk(draw, body | worn, x, y);
      if (zombie.traits.includes('withered'))
        draw.sprite(loopAt('withering', tick / 7 + zombie.id) | step, x, y + 0.02);
      const feeling = emoteOf(world, zombie, mood);
      const emote = remark ?? (feeling && loopAt(feeling, tick / 10));
      const height = zombie.kind === 'brute' || zombie.kind === 'abomination' ? EMOTE_HEIGHT.tall : EMOTE_HEIGHT.plain;
      const load = loadOf(world, zombie);
      load.forEach((item, place) =>
        draw.sprite(frameOfItem(item) | step, x, y - height + LOAD.below - place * LOAD.apart),
      );
      if (emote) draw.sprite(emote | step, x, y - height - load.length * LOAD.apart);
      if (zombie.quality === 'iridium') {
        draw.sprite(loopAt('halo', tick / 6) | step, x, y);
        drawSteadySpray(world, draw, TRAIL, zombie.id, x, y);
      }
      draw.light(x, y - 0.6, EYES.radius, EYES.colour, darkness);
    }
    lastTick = tick;
  };
}
