// Draws what has just happened.
import { EFFECT_KINDS, type EffectKind } from '../content/effects.ts';
import { ITEM_ICONS } from '../content/icons.ts';
import { ITEM_NAMES } from '../content/items.ts';
import { PLAYER_RGB } from '../content/party.ts';
import { FIRST_FRAME } from '../content/sprites.ts';
import { byId } from '../core/ids.ts';
import { clamp, distance, lengthOf, mix, nearestTo, type Point } from '../core/maths.ts';
import { chance, scramble } from '../core/random.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { TILE_PIXELS } from '../engine/formats.ts';
import { presentPlayers } from '../sim/mechanics/players/presence.ts';
import type { Effects } from '../sim/state/effects.ts';
import { colourOfPlayer, type Player } from '../sim/state/players.ts';
import type { World } from '../sim/state/world.ts';
import { directionOf, frameAt, loopAt } from './animation.ts';
import { DEFENCE_DRAWINGS } from './defences.ts';
import type { DrawList } from './draw-list.ts';
import { DRAWINGS, type Drawing } from './effect-drawings.ts';
import { LOOKS } from './effect-looks.ts';
import { drawBeam, drawPulse } from './habits.ts';
import { drawMoonrise } from './moonrise.ts';

/** Hearts fan out from a pat, and jaws work over a meal. */
const CARE_DRAWINGS: Partial<Record<EffectKind, Drawing>> = {
  pet(draw, x, y, _, __, age) {
    [0, -1, 1].forEach((side, heart) => {
      const risen = (age - heart * 5) / 30;
      if (risen >= 0) draw.sprite(loopAt('emote.heart', age / 5), x + side * 0.6 * Math.sqrt(risen), y - 1.2 - risen);
    });
  },
  munch: (draw, x, y, _, __, age) => draw.sprite(loopAt('chomp', age / 4), x, y - 1.7),
};

const HABIT_DRAWINGS: Partial<Record<EffectKind, Drawing>> = { beam: drawBeam, drum: drawPulse };

const LOOK_BY_KIND = EFFECT_KINDS.map((kind) => LOOKS[kind]);
const DRAWING_BY_KIND = EFFECT_KINDS.map(
  (kind) => DRAWINGS[kind] ?? DEFENCE_DRAWINGS[kind] ?? HABIT_DRAWINGS[kind] ?? CARE_DRAWINGS[kind],
);

const LONGEST_TICKS = 36;
const NUMBER_TICKS = 22;
const DIGIT_TILES = 7 / TILE_PIXELS;
const THRUST = { kind: EFFECT_KINDS.indexOf('thrust'), steps: 3, ticksPerStep: 2, lift: 0.45 };
const DASH_KIND = EFFECT_KINDS.indexOf('dash');
const LOOT = { kind: EFFECT_KINDS.indexOf('loot'), ticks: 26, hopTicks: 14 };
const LOOT_FRAMES = ITEM_NAMES.map((item) => FIRST_FRAME.loot + ITEM_ICONS.indexOf(item));
/** These come by the hundred and would hide the fight, so only the first is drawn in each patch and spell of ticks. */
const THINNED: EffectKind[] = ['death', 'spear_hit', 'enemy_hit', 'friend_hit', 'player_hit', 'blast', 'loot'];
const IS_THINNED = EFFECT_KINDS.map((kind) => THINNED.includes(kind));
const PATCH = { tiles: 1.6, ticks: 4 };
/** The patches drawn on in this frame. Two that want one slot only let an extra effect show. */
const TAKEN = new Int32Array(2048);
const SHAKE = { ticks: 9, range: 12 };

/** A number's height in tiles: it springs up, then hangs. */
function numberHeight(age: number): number {
  return 1.1 + 0.7 * (1 - 1 / (1 + Math.max(0, age) / 3));
}

function drawNumber(draw: DrawList, firstDigit: number, value: number, x: number, y: number, age: number): void {
  const text = String(Math.max(1, Math.round(value)));
  for (let place = 0; place < text.length; place++) {
    const left = x + (place - (text.length - 1) / 2) * DIGIT_TILES;
    draw.moving(firstDigit + Number(text[place]), left, y - numberHeight(age), left, y - numberHeight(age - 1));
  }
}

/** Where loot is at an age: it hops out to one side, and then flies to the nearest player. */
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

/** A number that effects share when they would be drawn on top of each other. Loot's fellows hop apart. */
function patchOf({ kind, at, x, y, b }: Effects, row: number): number {
  const place = Math.floor(x[row] / PATCH.tiles) * 1024 + Math.floor(y[row] / PATCH.tiles);
  return scramble(place, Math.floor(at[row] / PATCH.ticks), kind[row] + 256 * b[row]) >>> 2;
}

/** Draws the effects that still last, and returns how hard they shake the viewer's camera. */
export function drawEffects(world: World, draw: DrawList, viewer: Player, effects = world.news.effects): number {
  const rows = effects.at.length;
  TAKEN.fill(0);
  let shake = drawMoonrise(world, draw, viewer);
  for (let serial = Math.max(0, effects.total - rows); serial < effects.total; serial++) {
    const row = serial % rows;
    const age = world.tick - effects.at[row];
    if (age >= LONGEST_TICKS) continue;
    if (IS_THINNED[effects.kind[row]]) {
      const patch = patchOf(effects, row);
      if (TAKEN[patch % TAKEN.length] === patch) continue;
      TAKEN[patch % TAKEN.length] = patch;
    }
    const { sprite, spray, light, digits, shake: jolt } = LOOK_BY_KIND[effects.kind[row]];
    const x = effects.x[row];
    const y = effects.y[row];
    if (sprite && age < sprite.ticks) draw.sprite(frameAt(sprite.name, age / sprite.ticks), x, y - sprite.lift);
    DRAWING_BY_KIND[effects.kind[row]]?.(draw, x, y, effects.a[row], effects.b[row], age, serial);
    const dasher = effects.kind[row] === DASH_KIND ? byId(world.players, effects.by[row]) : undefined;
    const dyed = spray && dasher ? { ...spray, colour: PLAYER_RGB[colourOfPlayer(dasher)] } : spray;
    if (dyed) draw.burst(dyed, x, y, age / TICKS_PER_SECOND, serial);
    if (light) draw.light(x, y, light.radius, light.colour, 1 - age / light.ticks);
    if (digits && age < NUMBER_TICKS) {
      drawNumber(draw, digits, effects.a[row], x + (chance(serial) - 0.5) * 0.5, y, age);
    }
    const step = Math.floor(age / THRUST.ticksPerStep);
    if (effects.kind[row] === THRUST.kind && step < THRUST.steps) {
      const direction = directionOf(effects.a[row], effects.b[row]);
      draw.sprite(FIRST_FRAME.thrust + direction * THRUST.steps + step, x, y - THRUST.lift);
    }
    if (effects.kind[row] === LOOT.kind && age < LOOT.ticks) {
      const nearest = nearestTo({ x, y }, presentPlayers(world));
      const player = nearest?.id === viewer.id ? viewer : (nearest ?? { x, y });
      const [now, before] = [age, age - 1].map((at) => lootAt(x, y, effects.b[row], player, at));
      draw.moving(LOOT_FRAMES[effects.a[row]], now.x, now.y, before.x, before.y);
    }
    if (jolt && age < SHAKE.ticks) {
      const nearness = 1 - lengthOf(x - viewer.x, y - viewer.y) / SHAKE.range;
      shake = Math.max(shake, jolt * nearness * (1 - age / SHAKE.ticks));
    }
  }
  return shake;
}
