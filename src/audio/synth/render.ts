// From a recipe to its samples, which are the same every time.
import { filter, spoken } from './filters.ts';
import { SAMPLE_RATE, secondsOf, valueAt, type Layer, type Recipe } from './recipe.ts';
import { BLOCK, inBlocks, TAU, waveOf, type Work } from './waves.ts';

/** Every sound is brought to one loudness, the RMS of its loudest tenth of a second, unless its peak forbids. */
const LOUDNESS = 0.3;
const PEAK = 0.9;
/** In samples: the least that a layer takes to begin and to end, so that neither clicks. */
const [ATTACK, RELEASE] = [BLOCK, 6 * BLOCK];
/** A struck layer falls by this many factors of e. */
const DECAY = 5;

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

export function loudnessOf(samples: Float32Array): number {
  const span = SAMPLE_RATE / 10;
  let energy = 0;
  let most = 0;
  for (let at = 0; at < samples.length; at++) {
    energy += samples[at] ** 2 - (at < span ? 0 : samples[at - span] ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / span);
}

function swellAt({ swell, flutter }: Layer, at: number, length: number): number {
  const shape = swell === undefined ? Math.exp((-DECAY * at) / length) : valueAt(swell, at / length);
  const dip = flutter ? flutter[1] * (0.5 - 0.5 * Math.cos((TAU * flutter[0] * at) / SAMPLE_RATE)) : 0;
  return shape * (1 - dip) * Math.max(0, Math.min(1, at / ATTACK, (length - at) / RELEASE));
}

function addLayer(mix: Float32Array, samples: Float32Array, layer: Layer): Generator<void, void> {
  const { length } = samples;
  const offset = Math.floor((layer.at ?? 0) * SAMPLE_RATE);
  const gain = (layer.gain ?? 1) / peakOf(samples);
  let from = 0;
  return inBlocks(length, (start) => {
    const end = Math.min(start + BLOCK, length);
    const to = gain * swellAt(layer, end, length);
    const slope = (to - from) / (end - start);
    for (let at = start; at < end; at++) mix[offset + at] += samples[at] * (from + slope * (at - start));
    from = to;
  });
}

export function* rendering(recipe: Recipe): Work {
  const mix = new Float32Array(Math.ceil(secondsOf(recipe) * SAMPLE_RATE));
  for (const [index, layer] of recipe.entries()) {
    let samples = yield* waveOf(layer, index + mix.length);
    if (layer.mouth) samples = yield* spoken(samples, layer.mouth, layer.throat ?? 1);
    if (layer.band) samples = yield* filter(samples, 'band', ...layer.band);
    if (layer.below) samples = yield* filter(samples, 'below', layer.below);
    if (layer.above) samples = yield* filter(samples, 'above', layer.above);
    yield* addLayer(mix, samples, layer);
  }
  yield;
  const gain = Math.min(PEAK / peakOf(mix), LOUDNESS / loudnessOf(mix));
  for (let at = 0; at < mix.length; at++) mix[at] *= gain;
  return mix;
}
