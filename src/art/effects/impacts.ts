// What a blow leaves: sparks, dust, a burst and a stain.
import { chance } from '../../core/random.ts';
import { TILE_PIXELS } from '../../protocol/atlas.ts';
import { RAMPS, WHITE } from '../palette.ts';
import { CLEAR, glowing, type Picture } from '../picture.ts';
import { dither, tone } from '../shading.ts';
import { inAir } from './air.ts';

const { blood, bone, flame, rot, violet } = RAMPS;

export function paintSpark(frame: number): Picture {
  const spark = inAir(14);
  const [from, to] = [
    [0, 5],
    [1, 9],
    [6, 11],
    [10, 12],
  ][frame];
  for (let ray = 0; ray < 8; ray++) {
    const turn = (ray * Math.PI) / 4;
    const [x, y] = [Math.cos(turn), Math.sin(turn)].map((part) => part * (ray % 2 ? 0.65 : 1));
    spark.line(x * from, y * from, x * to, y * to, glowing([WHITE, flame[2], flame[2], flame[1]][frame]));
  }
  if (frame < 2) spark.oval(0.5, 0.5, 3.4 - frame, 3.4 - frame, glowing(WHITE));
  return spark;
}

export function paintDust(frame: number): Picture {
  const dust = inAir(20, 16);
  for (let puff = 0; puff < 5; puff++) {
    const turn = puff * 1.26 + 3.6;
    const reach = 2.5 + frame * 2.4;
    const radius = [2.6, 4, 4.4, 3.8, 2.8][frame] * (0.75 + chance(puff) * 0.4);
    dust.oval(Math.cos(turn) * reach, Math.sin(turn) * reach * 0.45 - frame, radius, radius * 0.85, (u, v, x, y) =>
      dither(x, y) < (frame - 2) * 0.28 ? CLEAR : tone(bone, 1.5 - (u + v) * 0.8),
    );
  }
  return dust;
}

const BLAST_PIXELS = 2.2 * TILE_PIXELS;
const BLAST_HEAT = [violet[0], violet[1], rot[0], rot[1], rot[2], rot[3], WHITE].map(glowing);

function drawShockRing(blast: Picture, radius: number, width: number, gaps: number): void {
  const steps = Math.ceil(radius * 8);
  for (let step = 0; step < steps; step++) {
    if (chance(Math.floor((step / steps) * 48)) < gaps) continue;
    const turn = (step / steps) * Math.PI * 2;
    for (let inset = 0; inset < width; inset += 0.7) {
      blast.set(Math.cos(turn) * (radius - inset), Math.sin(turn) * (radius - inset), glowing(rot[inset < 1 ? 3 : 2]));
    }
  }
}

function drawBillows(blast: Picture, frame: number): void {
  const reach = BLAST_PIXELS * [0.1, 0.3, 0.5, 0.63, 0.71, 0.76, 0.79][frame];
  const size = [9, 16, 18, 16, 13, 10, 7][frame];
  const heat = [6.4, 5.5, 4.8, 4.1, 3.4, 2.5, 1.6][frame];
  if (frame < 3) blast.oval(0, 0, reach, reach, (_u, _v, x, y) => (frame === 2 && (x + y) & 1 ? CLEAR : BLAST_HEAT[5]));
  for (let billow = 0; billow < 15; billow++) {
    const turn = billow * 2.4;
    const out = reach * (0.74 + chance(billow, 1) * 0.3);
    const radius = size * (0.6 + chance(billow, 2) * 0.45);
    blast.oval(Math.cos(turn) * out, Math.sin(turn) * out - frame, radius, radius, (u, v, x, y) => {
      const grain = dither(x, y);
      if (grain < (frame - 3.4) * 0.16 + (frame > 2 ? (u * u + v * v - 0.7) * 0.9 : 0)) return CLEAR;
      return tone(BLAST_HEAT, heat + 1.1 - ((u + 0.3) ** 2 + (v + 0.35) ** 2) * 1.15 + grain * 0.3);
    });
  }
  if (frame < 2) blast.oval(0, 0, 11 + frame * 7, 11 + frame * 7, glowing(WHITE));
}

export function paintBlast(frame: number): Picture {
  const blast = inAir(76);
  drawBillows(blast, frame);
  if (frame > 0 && frame < 5)
    drawShockRing(blast, BLAST_PIXELS * [0, 0.62, 0.86, 0.97, 1][frame], 5 - frame, (frame - 2) * 0.25);
  for (let shard = 0; shard < 18 && frame < 6; shard++) {
    const [x, y] = [Math.cos(shard * 2.4 + 1), Math.sin(shard * 2.4 + 1)];
    const out = BLAST_PIXELS * Math.sqrt((frame + 0.6) / 6) * (0.6 + chance(shard, 3) * 0.4);
    const tail = out - 9 + frame * 1.4;
    blast.limb(x * tail, y * tail, x * out, y * out, 0.7, glowing(shard % 3 ? bone[3] : blood[2]), 1.6);
  }
  return blast;
}

export function paintStain(variant: number): Picture {
  const stain = inAir(18, 12);
  stain.layer = 'flat';
  for (let blot = 0; blot < 11; blot++) {
    const turn = chance(variant, blot) * Math.PI * 2;
    const radius = Math.max(0.9, 6 - blot * 0.7);
    stain.oval(Math.cos(turn) * blot * 1.4, Math.sin(turn) * blot * 0.8, radius * 1.2, radius * 0.75, blood[0]);
  }
  return stain.oval(-1, -1, 4, 2, (_u, _v, x, y) => (chance(variant, x >> 1, y) < 0.6 ? blood[1] : CLEAR));
}
