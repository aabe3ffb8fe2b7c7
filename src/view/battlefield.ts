// Bodies on the ground and shots in the air.
import { SHOT_KINDS, SHOTS, type ShotKind } from '../content/shots.ts';
import { CLIPS, FIRST_FRAME, FRAME_COUNTS, type SpriteName } from '../content/sprites.ts';
import { tintBits } from '../content/tints.ts';
import { lengthOf } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import { FLIPPED, PLACE_UNITS_PER_TILE } from '../engine/formats.ts';
import { firstFrameIn } from '../engine/simulation.ts';
import { BODY_TICKS } from '../sim/state/bodies.ts';
import { TOWER } from '../sim/state/shot-columns.ts';
import type { World } from '../sim/state/world.ts';
import { directionOf } from './animation.ts';
import type { DrawList } from './draw-list.ts';

/** How far a creature's death lies from its first frame. */
const DEATH = FIRST_FRAME['rat.death'] - FIRST_FRAME['rat.idle'];
const TICKS_PER_DEATH_FRAME = 4;
/** A body goes cold for this long before it is gone. */
const ROTTING_TICKS = seconds(5);
/** A stain lies a tenth of a tile north of its body, as bits of a place. */
const STAIN_LIFT = 6 << 16;
const COLD = tintBits('cold');
const GLINT = tintBits('flash');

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

const SHOTS_BY_KIND = SHOT_KINDS.map((kind) => {
  const { sprite, light = 0 } = SHOT_LOOKS[kind];
  return { arc: SHOTS[kind].arc, firstFrame: FIRST_FRAME[sprite], light };
});

export function drawBodies({ battle: { bodies }, crowd, tick }: World, draw: DrawList): void {
  const { x, y, rotsAt, profile, facesLeft } = bodies;
  const [stain, stains, lastFall] = [FIRST_FRAME.stain, draw.isDistant ? 0 : FRAME_COUNTS.stain, CLIPS.death - 1];
  for (let row = 0; row < rotsAt.length; row++) {
    const left = rotsAt[row] - tick;
    if (left <= 0 || !draw.shows(x[row], y[row])) continue;
    const fall = Math.min(lastFall, ((BODY_TICKS - left) / TICKS_PER_DEATH_FRAME) | 0);
    const look = (firstFrameIn(crowd, profile[row]) + DEATH + fall) | (facesLeft[row] * FLIPPED);
    // A body lies within the map's rim, so its place needs no clamping.
    const place = (x[row] * PLACE_UNITS_PER_TILE) | ((y[row] * PLACE_UNITS_PER_TILE) << 16);
    if (fall > 1 && stains > 0) draw.add(place - STAIN_LIFT, stain + (row % stains));
    draw.add(place, look | (left < ROTTING_TICKS ? COLD : 0));
  }
}

export function drawShots({ crowd: { shots }, moon }: World, draw: DrawList): void {
  for (let row = 0; row < shots.count; row++) {
    const { arc, firstFrame, light } = SHOTS_BY_KIND[shots.kind[row]];
    const flight = shots.flight[row];
    const peak = arc * lengthOf(shots.dx[row], shots.dy[row]) * flight;
    const start = shots.shooter[row] === TOWER ? BATTLEMENTS : CHEST;
    const share = shots.age[row] / flight;
    const before = share - 1 / flight;
    const height = start + (CHEST - start) * share + 4 * peak * share * (1 - share);
    const lastHeight = start + (CHEST - start) * before + 4 * peak * before * (1 - before);

    const x = shots.x[row];
    const y = shots.y[row] - height;
    const fromX = x - shots.dx[row];
    const fromY = shots.y[row] - shots.dy[row] - lastHeight;
    // What has no light of its own would be lost on the dark ground, so the blood moon glints on it.
    const glint = !light && moon.phase === 'raging' ? GLINT : 0;
    draw.moving((firstFrame + directionOf(x - fromX, y - fromY)) | glint, x, y, fromX, fromY);
    if (light) draw.light(x, shots.y[row], 1.5, light, 1);
  }
}
