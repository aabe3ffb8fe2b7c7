import { mix } from '../core/maths.ts';
import { chance } from '../core/random.ts';
import { WHOLE } from './constants.ts';

const SIZE = WHOLE.NOISE_SIZE;

/** Each octave's cell in texels, and its weight. */
type Octaves = Record<number, number>;
/** Bays and tongues, with a crumb at the edge. */
const RAGGED: Octaves = { 32: 0.4, 16: 0.22, 4: 0.2, 2: 0.18 };
const CLOUDY: Octaves = { 32: 0.55, 16: 0.3, 8: 0.15 };

function smoothFraction(value: number): number {
  const share = value % 1;
  return share * share * (3 - 2 * share);
}

function valueNoise(x: number, y: number, cell: number, salt: number): number {
  const left = Math.floor(x / cell);
  const top = Math.floor(y / cell);
  const right = (left + 1) % (SIZE / cell);
  const bottom = (top + 1) % (SIZE / cell);
  const across = smoothFraction(x / cell);
  return mix(
    mix(chance(left, top, salt), chance(right, top, salt), across),
    mix(chance(left, bottom, salt), chance(right, bottom, salt), across),
    smoothFraction(y / cell),
  );
}

/** A square of RGBA noise that tiles. Red and green are ragged, for borders; blue and alpha are cloudy. */
export function noiseTexels(): Uint8Array<ArrayBuffer> {
  const sums = new Float32Array(SIZE * SIZE * 4);
  [RAGGED, RAGGED, CLOUDY, CLOUDY].forEach((octaves, channel) => {
    for (const [key, weight] of Object.entries(octaves)) {
      const cell = Number(key);
      for (let at = 0; at < SIZE * SIZE; at++) {
        sums[at * 4 + channel] += 255 * weight * valueNoise(at % SIZE, Math.floor(at / SIZE), cell, cell * 4 + channel);
      }
    }
  });
  return new Uint8Array(sums);
}
