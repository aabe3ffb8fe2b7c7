import { chance, noise } from '../../core/random.ts';
import { SAMPLE_RATE, valueAt, type Layer } from './recipe.ts';

/** Samples between readings of a curve. */
export const BLOCK = 32;
/** Samples between chances to give way to the page. */
const STRETCH = 128 * BLOCK;
/** Work that yields often, so that it can be spread between frames. */
export type Work = Generator<void, Float32Array<ArrayBuffer>>;
export const TAU = 2 * Math.PI;
const JITTER_HERTZ = 28;

export function* inBlocks(length: number, work: (start: number) => void): Generator<void, void> {
  for (let start = 0; start < length; start += BLOCK) {
    if (start % STRETCH === 0) yield;
    work(start);
  }
}

/** Rounds off the jump of a saw at phase 0, which would otherwise fold back as false tones. */
function rounding(phase: number, step: number): number {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
}

function saw(phase: number, step: number): number {
  return 2 * phase - 1 - rounding(phase, step);
}

/** A layer's wave, before its filters and its swell. */
export function* waveOf(layer: Layer, seed: number): Work {
  const { wave, pitch = 0, vibrato: [rate, depth] = [0, 0], jitter = 0, breath = 0 } = layer;
  const samples = new Float32Array(Math.floor(layer.seconds * SAMPLE_RATE));
  const hiss = wave === 'noise' ? 1 : breath;
  let reached = 0;
  function fill(start: number): void {
    const time = start / SAMPLE_RATE;
    const wander = jitter && jitter * (2 * noise(seed, time * JITTER_HERTZ, 0) - 1);
    const bend = 1 + depth * Math.sin(TAU * rate * time) + wander;
    const step = (valueAt(pitch, start / samples.length) * bend) / SAMPLE_RATE;
    let phase = reached;
    for (let at = start, end = Math.min(start + BLOCK, samples.length); at < end; at++) {
      let value = hiss && hiss * (2 * chance(seed, at) - 1);
      if (wave === 'sine') value += Math.sin(TAU * phase);
      else if (wave === 'saw') value += saw(phase, step);
      else if (wave === 'square') value += saw(phase, step) - saw((phase + 0.5) % 1, step);
      else if (wave === 'triangle') value += 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5);
      else if (wave === 'dust' && (at === 0 || chance(seed, at, 1) < step)) value += 0.2 + chance(seed, at, 2) ** 3;
      samples[at] = value;
      phase += step;
      if (phase >= 1) phase -= 1;
    }
    reached = phase;
  }
  yield* inBlocks(samples.length, fill);
  return samples;
}
