// How each thing that happens looks: a flash, a number, a spray, a jolt.
import { ITEM_NAMES } from '../content/items.ts';
import { FIRST_FRAME, ITEM_ICONS, type SpriteName } from '../content/sprites.ts';
import { clamp, distance, lengthOf, mix, type Point } from '../core/maths.ts';
import { chance } from '../core/random.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { TILE_PIXELS } from '../protocol/atlas.ts';
import { EFFECT_KINDS, type EffectKind } from '../sim/effects.ts';
import type { World } from '../sim/world.ts';
import { directionOf, frameAt } from './animation.ts';
import type { Sketch, Spray } from './sketch.ts';

interface Look {
  /** Played once over `ticks`, `lift` tiles above the ground. */
  sprite?: { name: SpriteName; ticks: number; lift: number };
  spray?: Spray;
  /** It fades over `ticks`. */
  light?: { radius: number; colour: number; ticks: number };
  /** The first frame of the digits in which its damage floats up. */
  digits?: number;
  /** How hard it shakes the camera when it is near. */
  shake?: number;
}

// prettier-ignore
const GORE: Spray = { colour: 0xc42a33, count: 5, life: 0.45, speed: 2, lift: 2.5, gravity: 14, spread: 0.1, height: 0.5, size: 2, glow: 0.3 };
// prettier-ignore
const DUST: Spray = { colour: 0xa8957f, count: 12, life: 0.8, speed: 1.2, lift: 2.4, gravity: 7, spread: 0.3, height: 0, size: 2, glow: 0 };
// prettier-ignore
const WISPS: Spray = { colour: 0x58dcc0, count: 12, life: 1.1, speed: 0.3, lift: 1.8, gravity: 0, spread: 0.4, height: 0.1, size: 1, glow: 1 };
const SPARK = { name: 'spark', ticks: 6, lift: 0.5 } as const;

const LOOKS: Record<EffectKind, Look> = {
  enemy_hit: { spray: GORE },
  friend_hit: { spray: { ...GORE, colour: 0x79b85c } },
  player_hit: { spray: { ...GORE, count: 8 }, digits: FIRST_FRAME.digit + 10, shake: 0.3 },
  spear_hit: { spray: { ...GORE, count: 9, speed: 3 }, sprite: SPARK, digits: FIRST_FRAME.digit, shake: 0.1 },
  death: { spray: { ...GORE, count: 14, life: 0.8, lift: 4 } },
  crumble: { spray: { ...DUST, height: 0.5, count: 18 }, sprite: { name: 'dust', ticks: 15, lift: 0.3 } },
  rise: { spray: { ...DUST, colour: 0x764c38, life: 1 } },
  structure_hit: { spray: { ...DUST, colour: 0xcda36b, count: 4, life: 0.45, height: 0.4, spread: 0.1 } },
  collapse: {
    spray: { ...DUST, count: 28, speed: 2.5, lift: 4.5, gravity: 11, life: 1.1, size: 3, spread: 0.5 },
    sprite: { name: 'dust', ticks: 18, lift: 0.2 },
    shake: 0.4,
  },
  thrust: { light: { radius: 2.5, colour: 0x205048, ticks: 6 } },
  dash: { spray: { ...WISPS, colour: 0xa273d1, count: 8, life: 0.45, height: 0.3, size: 2, spread: 0.25 } },
  blast: {
    sprite: { name: 'blast', ticks: 16, lift: 0.2 },
    spray: { ...GORE, colour: 0xc0e880, count: 28, speed: 5, lift: 6, life: 0.9, glow: 1 },
    light: { radius: 4.5, colour: 0x407020, ticks: 14 },
    shake: 0.7,
  },
  mend: { sprite: { name: 'mend', ticks: 24, lift: 0 }, light: { radius: 1.8, colour: 0x206018, ticks: 24 } },
  soul: {
    sprite: { name: 'soul', ticks: 28, lift: 0 },
    spray: WISPS,
    light: { radius: 3, colour: 0x108070, ticks: 36 },
  },
  sigil: { sprite: { name: 'sigil', ticks: 20, lift: 0 }, light: { radius: 5, colour: 0x203870, ticks: 20 } },
  snap: { sprite: { ...SPARK, lift: 0.1 }, spray: { ...GORE, count: 12 } },
  loot: {},
  chip: {
    spray: { ...DUST, count: 9, life: 0.6, speed: 2, lift: 3.5, gravity: 13, height: 0.3 },
    sprite: { ...SPARK, lift: 0.2 },
  },
  splash: { spray: { ...GORE, count: 22, speed: 1.1, life: 0.6, spread: 0.25 } },
  sprinkle: { spray: { ...DUST, colour: 0xc0e880, count: 20, speed: 0.6, lift: 1, height: 0.6, glow: 0.6, size: 1 } },
  build: { spray: { ...DUST, count: 16, spread: 0.6, speed: 1.6 }, sprite: { name: 'dust', ticks: 14, lift: -0.2 } },
  level: {
    spray: { ...WISPS, colour: 0xffc857, count: 32, spread: 0.7, lift: 2.6, size: 2 },
    light: { radius: 5, colour: 0x907020, ticks: 30 },
  },
};
const LOOK_BY_KIND = EFFECT_KINDS.map((kind) => LOOKS[kind]);

const LONGEST_TICKS = 36;
const NUMBER_TICKS = 22;
const DIGIT_TILES = 5 / TILE_PIXELS;
const THRUST = { kind: EFFECT_KINDS.indexOf('thrust'), steps: 3, ticksPerStep: 2, lift: 0.45 };
const LOOT = { kind: EFFECT_KINDS.indexOf('loot'), ticks: 26, hopTicks: 14 };
const LOOT_FRAMES = ITEM_NAMES.map((item) => FIRST_FRAME.loot + ITEM_ICONS.indexOf(item));
const SHAKE = { ticks: 9, range: 12 };

/** A number's height in tiles: it springs up, then hangs. */
function numberHeight(age: number): number {
  return 1.1 + 0.7 * (1 - 1 / (1 + Math.max(0, age) / 3));
}

function drawNumber(sketch: Sketch, firstDigit: number, value: number, x: number, y: number, age: number): void {
  const text = String(Math.max(1, Math.round(value)));
  for (let place = 0; place < text.length; place++) {
    const left = x + (place - (text.length - 1) / 2) * DIGIT_TILES;
    sketch.moving(firstDigit + Number(text[place]), left, y - numberHeight(age), left, y - numberHeight(age - 1));
  }
}

/** Where loot is at an age: it hops out to one side, and then flies to the player. */
function lootAt(x: number, y: number, fellow: number, player: Point, age: number): Point {
  const hop = clamp(age / LOOT.hopTicks, 0, 1);
  const flown = clamp((age - LOOT.hopTicks) / (LOOT.ticks - LOOT.hopTicks), 0, 1) ** 2;
  const side = (fellow % 2 ? -1 : 1) * (0.35 + 0.25 * fellow);
  const near = distance({ x, y }, player) < 4;
  return {
    x: mix(x + side * hop, player.x, near ? flown : 0),
    y: mix(y - 0.2 - 3.6 * hop * (1 - hop), player.y - 0.5, near ? flown : 0),
  };
}

/** Draws the effects that still last, and returns how hard they shake the first player's camera. */
export function drawEffects({ effects, tick, players: [player] }: World, sketch: Sketch): number {
  const rows = effects.at.length;
  let shake = 0;
  for (let serial = Math.max(0, effects.total - rows); serial < effects.total; serial++) {
    const row = serial % rows;
    const age = tick - effects.at[row];
    if (age >= LONGEST_TICKS) continue;
    const { sprite, spray, light, digits, shake: jolt } = LOOK_BY_KIND[effects.kind[row]];
    const x = effects.x[row];
    const y = effects.y[row];
    if (sprite && age < sprite.ticks) sketch.sprite(frameAt(sprite.name, age / sprite.ticks), x, y - sprite.lift);
    if (spray) sketch.burst(spray, x, y, age / TICKS_PER_SECOND, serial);
    if (light) sketch.light(x, y, light.radius, light.colour, 1 - age / light.ticks);
    if (digits && age < NUMBER_TICKS) {
      drawNumber(sketch, digits, effects.a[row], x + (chance(serial) - 0.5) * 0.5, y, age);
    }
    const step = Math.floor(age / THRUST.ticksPerStep);
    if (effects.kind[row] === THRUST.kind && step < THRUST.steps) {
      const direction = directionOf(effects.a[row], effects.b[row]);
      sketch.sprite(FIRST_FRAME.thrust + direction * THRUST.steps + step, x, y - THRUST.lift);
    }
    if (effects.kind[row] === LOOT.kind && age < LOOT.ticks) {
      const [now, before] = [age, age - 1].map((at) => lootAt(x, y, effects.b[row], player, at));
      sketch.moving(LOOT_FRAMES[effects.a[row]], now.x, now.y, before.x, before.y);
    }
    if (jolt && age < SHAKE.ticks) {
      const nearness = 1 - lengthOf(x - player.x, y - player.y) / SHAKE.range;
      shake = Math.max(shake, jolt * nearness * (1 - age / SHAKE.ticks));
    }
  }
  return shake;
}
