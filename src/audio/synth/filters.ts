import { SAMPLE_RATE, valueAt, type Curve, type Vowel } from './recipe.ts';
import { BLOCK, inBlocks, type Work } from './waves.ts';

/** The first three resonances of a mouth, in hertz. `m` is a hum. */
const FORMANTS: Record<Vowel, number[]> = {
  a: [730, 1150, 2500],
  e: [520, 1800, 2500],
  i: [300, 2250, 3000],
  o: [480, 830, 2450],
  u: [320, 720, 2300],
  m: [230, 480, 2100],
};
const FORMANT_GAINS = [1, 0.7, 0.3];
const FORMANT_SHARPNESS = [5, 8, 10];

/** A state-variable filter, which stays stable while it sweeps. It adds its output to `into`. */
export function* filter(
  samples: Float32Array,
  pass: 'below' | 'above' | 'band',
  hertz: Curve,
  sharpness = Math.SQRT1_2,
  into = new Float32Array(samples.length),
  gain = 1,
): Work {
  const damping = 1 / sharpness;
  const charges = new Float64Array(2);
  yield* inBlocks(samples.length, (start) => {
    let [first, second] = charges;
    const turn = Math.tan(Math.PI * Math.min(0.47, valueAt(hertz, start / samples.length) / SAMPLE_RATE));
    const scale = 1 / (1 + turn * (turn + damping));
    for (let at = start, end = Math.min(start + BLOCK, samples.length); at < end; at++) {
      const band = scale * (first + turn * (samples[at] - second));
      const low = second + turn * band;
      first = 2 * band - first;
      second = 2 * low - second;
      into[at] +=
        gain * (pass === 'below' ? low : pass === 'band' ? damping * band : samples[at] - damping * band - low);
    }
    charges[0] = first;
    charges[1] = second;
  });
  return into;
}

/** A buzz as it sounds through a mouth that moves from vowel to vowel. */
export function* spoken(samples: Float32Array, mouth: readonly Vowel[], throat: number): Work {
  const voice = new Float32Array(samples.length);
  for (const [formant, gain] of FORMANT_GAINS.entries()) {
    const hertz = mouth.map((vowel) => FORMANTS[vowel][formant] * throat);
    yield* filter(samples, 'band', hertz, FORMANT_SHARPNESS[formant], voice, gain);
  }
  return voice;
}
