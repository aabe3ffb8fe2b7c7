// Plays sounds into an array as the sampler would into Web Audio, and measures them.
import { filter } from '../../src/audio/synth/filters.ts';
import { SAMPLE_RATE, type Recipe } from '../../src/audio/synth/recipe.ts';
import { rendering } from '../../src/audio/synth/render.ts';
import type { Work } from '../../src/audio/synth/waves.ts';
import type { Note } from '../../src/audio/tracks/track.ts';

const rendered = new Map<Recipe, Float32Array>();

function finished(work: Work): Float32Array {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function samplesOf(recipe: Recipe): Float32Array {
  if (!rendered.has(recipe)) rendered.set(recipe, finished(rendering(recipe)));
  return rendered.get(recipe)!;
}

/** The left and the right ear. A note with `until` is cut off then. */
export function mixdown(notes: (Note & { until?: number })[], seconds: number): Float32Array[] {
  const [left, right] = [0, 1].map(() => new Float32Array(Math.floor(seconds * SAMPLE_RATE)));
  for (const { at, until = seconds, recipe, gain, pan, rate } of notes.filter(({ at }) => at < seconds)) {
    const samples = samplesOf(recipe);
    const angle = ((pan + 1) * Math.PI) / 4;
    const [toLeft, toRight] = [gain * Math.cos(angle), gain * Math.sin(angle)];
    const start = Math.floor(at * SAMPLE_RATE);
    const length = Math.min(samples.length / rate, until * SAMPLE_RATE - start, left.length - start);
    for (let index = 0; index < length; index++) {
      const sample = samples[(index * rate) | 0];
      left[start + index] += toLeft * sample;
      right[start + index] += toRight * sample;
    }
  }
  return [left, right];
}

export function energyOf(samples: Float32Array): number {
  let energy = 0;
  for (let at = 0; at < samples.length; at++) energy += samples[at] * samples[at];
  return energy;
}

export function rmsOf(samples: Float32Array): number {
  return Math.sqrt(energyOf(samples) / samples.length);
}

/** The strongest narrow band between two pitches, and the share of the energy that is in it. */
export function strongestBand(samples: Float32Array, lowest: number, highest: number) {
  let best = { hertz: 0, share: 0 };
  for (let hertz = lowest; hertz < highest; hertz *= 1.02) {
    const share = energyOf(finished(filter(samples, 'band', hertz, 12))) / energyOf(samples);
    if (share > best.share) best = { hertz, share };
  }
  return best;
}

export function between(samples: Float32Array, from: number, to: number): Float32Array {
  return samples.subarray(Math.floor(from * SAMPLE_RATE), Math.floor(to * SAMPLE_RATE));
}
