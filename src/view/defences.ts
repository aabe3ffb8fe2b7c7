// What towers and spells put on the field: their strikes, pools and marks.
import type { EffectKind } from '../content/effects.ts';
import { FIRST_FRAME } from '../content/sprites.ts';
import { GOLDEN_TURN, heading, lengthOf } from '../core/maths.ts';
import { chance } from '../core/random.ts';
import { FLIPPED } from '../engine/formats.ts';
import type { World } from '../sim/state/world.ts';
import { directionOf, frameAt, loopAt } from './animation.ts';
import type { DrawList } from './draw-list.ts';
import type { Drawing } from './effect-drawings.ts';

/** Heights in tiles: a creature's chest, a maw's mouth, and the top of a tower. */
const [CHEST, MOUTH, TOP] = [0.5, 0.3, 1.4];
const SWOOP = { out: 4, back: 16 };
const STREAK_TICKS = 6;
const GULP_TICKS = 10;
const FROST_TICKS = 16;

/** A line of bolts from the top of a tower, which is drawn in from that end. */
const streak: Drawing = (draw, x, y, dx, dy, age) => {
  const drop = dy + TOP - CHEST;
  const pieces = Math.ceil(1.5 * lengthOf(dx, drop));
  for (let piece = Math.ceil((pieces * age) / STREAK_TICKS) + 1; piece <= pieces; piece++)
    draw.sprite(FIRST_FRAME.bolt + directionOf(dx, drop), x + (dx * piece) / pieces, y - TOP + (drop * piece) / pieces);
};

export const DEFENCE_DRAWINGS: Partial<Record<EffectKind, Drawing>> = {
  skewer: streak,
  snipe: streak,
  swoop(draw, x, y, dx, dy, age) {
    const isOut = age <= SWOOP.out;
    const share = isOut ? age / SWOOP.out : 1 - (age - SWOOP.out) / SWOOP.back;
    const lift = TOP + (CHEST - TOP) * share + (isOut ? 0 : 4 * share * (1 - share));
    if (share > 0)
      draw.sprite(loopAt('crow', age / 2) | (dx < 0 === isOut ? FLIPPED : 0), x + dx * share, y + dy * share - lift);
  },
  gulp(draw, x, y, dx, dy, age) {
    const share = 1 - age / GULP_TICKS;
    const pieces = Math.ceil(5 * lengthOf(dx, dy) * share);
    for (let piece = 1; piece <= pieces; piece++)
      draw.sprite(FIRST_FRAME.tongue, x + (dx * share * piece) / pieces, y + (dy * share * piece) / pieces - MOUTH);
    if (share > 0) draw.sprite(loopAt('chomp', age / 3), x + dx * share, y + dy * share - MOUTH);
  },
  chill(draw, x, y, radius, _, age, serial) {
    const out = radius * Math.sqrt((age + 1) / FROST_TICKS);
    const shards = age < FROST_TICKS ? Math.ceil(radius * 4) : 0;
    for (let shard = 0; shard < shards; shard++) {
      const way = heading(shard / shards + chance(serial));
      draw.sprite(FIRST_FRAME.ice + (shard % 2) * 4, x + way.x * out, y + way.y * out);
    }
  },
  freeze(draw, x, y, radius, _, age) {
    const shards = Math.round(3 * radius * radius);
    for (let shard = 0; shard < shards; shard++) {
      const [way, out] = [heading(shard * GOLDEN_TURN), radius * Math.sqrt((shard + 0.5) / shards)];
      const time = (age - 2 * out) / (FROST_TICKS + 8);
      if (time >= 0 && time < 1) draw.sprite(frameAt('ice', time), x + way.x * out, y + way.y * out);
    }
  },
};

const POOL_LOOKS = {
  acid: { sprite: 'acid_pool', light: 0x184008 },
  pitch: { sprite: 'pitch_pool', light: 0x503010 },
} as const;
/** A pool shrinks over its last ticks. */
const DRYING_TICKS = 15;

export function drawPools({ battle: { pools }, tick }: World, draw: DrawList): void {
  for (const { kind, x, y, radius, until } of pools) {
    const { sprite, light } = POOL_LOOKS[kind];
    const puddles = Math.round(4 * radius * radius);
    for (let puddle = 0; puddle < puddles * Math.min(1, (until - tick) / DRYING_TICKS); puddle++) {
      const [way, out] = [heading(puddle * GOLDEN_TURN), (radius - 0.4) * Math.sqrt((puddle + 0.5) / puddles)];
      draw.sprite(loopAt(sprite, tick / 5 + puddle), x + way.x * out, y + way.y * out);
    }
    draw.light(x, y, radius + 1, light, 1);
  }
}

export function drawMarks({ battle: { marks }, tick }: World, draw: DrawList): void {
  for (const { x, y } of marks) {
    draw.sprite(loopAt('death_mark', tick / 6), x, y - 1.7);
    draw.light(x, y, 2, 0x702010, 1);
  }
}
