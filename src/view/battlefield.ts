// Bodies on the ground and shots in the air.
import { SHOT_KINDS, SHOTS, type ShotKind } from '../content/shots.ts';
import { CLIPS, FIRST_FRAME, type SpriteName } from '../content/sprites.ts';
import { tintBits } from '../content/tints.ts';
import { lengthOf } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import { FLIPPED } from '../engine/formats.ts';
import { BODY_TICKS } from '../sim/state/bodies.ts';
import { TOWER } from '../sim/state/shot-columns.ts';
import type { World } from '../sim/state/world.ts';
import { directionOf, loopAt } from './animation.ts';
import type { DrawList } from './draw-list.ts';
import { firstFrameOf } from './units.ts';

/** How far a creature's death lies from its first frame. */
const DEATH = FIRST_FRAME['rat.death'] - FIRST_FRAME['rat.idle'];
const TICKS_PER_DEATH_FRAME = 4;
/** A body goes cold for this long before it is gone. */
const ROTTING_TICKS = seconds(5);
const COLD = tintBits('cold');

/** Heights in tiles: a creature's chest, and the top of a tower. */
const CHEST = 0.5;
const BATTLEMENTS = 1.7;

const SHOT_LOOKS: Record<ShotKind, { sprite: SpriteName; light?: number }> = {
  arrow: { sprite: 'arrow' },
  rock: { sprite: 'rock_shot' },
  boulder: { sprite: 'boulder' },
  stake: { sprite: 'arrow', light: 0x504020 },
  spit: { sprite: 'spit', light: 0x206010 },
  hex: { sprite: 'hex', light: 0x402080 },
  bolt: { sprite: 'bolt', light: 0x105050 },
  orb: { sprite: 'orb', light: 0x206050 },
  skull: { sprite: 'orb', light: 0x206050 },
  pitch: { sprite: 'shell', light: 0x604010 },
  bile: { sprite: 'spit', light: 0x206010 },
  shell: { sprite: 'shell', light: 0x604010 },
};

export function drawBodies({ battle: { bodies, profiles }, tick }: World, draw: DrawList): void {
  for (let row = 0; row < bodies.x.length; row++) {
    const left = bodies.rotsAt[row] - tick;
    if (left <= 0) continue;
    const fall = Math.min(CLIPS.death - 1, Math.floor((BODY_TICKS - left) / TICKS_PER_DEATH_FRAME));
    const look = (firstFrameOf(profiles[bodies.profile[row]]) + DEATH + fall) | (bodies.facesLeft[row] ? FLIPPED : 0);
    if (fall > 1) draw.sprite(loopAt('stain', row), bodies.x[row], bodies.y[row] - 0.1);
    draw.sprite(look | (left < ROTTING_TICKS ? COLD : 0), bodies.x[row], bodies.y[row]);
  }
}

export function drawShots({ crowd: { shots } }: World, draw: DrawList): void {
  for (let row = 0; row < shots.count; row++) {
    const kind = SHOT_KINDS[shots.kind[row]];
    const flight = shots.flight[row];
    const peak = SHOTS[kind].arc * lengthOf(shots.dx[row], shots.dy[row]) * flight;
    const start = shots.shooter[row] === TOWER ? BATTLEMENTS : CHEST;
    const share = shots.age[row] / flight;
    const before = share - 1 / flight;
    const height = start + (CHEST - start) * share + 4 * peak * share * (1 - share);
    const lastHeight = start + (CHEST - start) * before + 4 * peak * before * (1 - before);

    const x = shots.x[row];
    const y = shots.y[row] - height;
    const fromX = x - shots.dx[row];
    const fromY = shots.y[row] - shots.dy[row] - lastHeight;
    const { sprite, light } = SHOT_LOOKS[kind];
    draw.moving(FIRST_FRAME[sprite] + directionOf(x - fromX, y - fromY), x, y, fromX, fromY);
    if (light) draw.light(x, shots.y[row], 1.5, light, 1);
  }
}
