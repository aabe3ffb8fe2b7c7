// A sound as data: layers of a wave, each shaped by filters and a swell.

/** Samples a second, of every sound and of the output. Nothing in the game needs more than 12 kHz. */
export const SAMPLE_RATE = 24_000;

/** A constant, or values at even steps through a layer's length. */
export type Curve = number | readonly number[];
export type Vowel = 'a' | 'e' | 'i' | 'o' | 'u' | 'm';
/** How often a second, and by what share. */
export type Wobble = readonly [hertz: number, depth: number];

export interface Layer {
  /** `dust` is clicks at random, `pitch` of them a second. */
  wave: 'sine' | 'triangle' | 'saw' | 'square' | 'noise' | 'dust';
  seconds: number;
  /** When it starts, in seconds. */
  at?: number;
  /** Its peak, beside the other layers'. */
  gain?: number;
  /** In hertz, as are the filters. */
  pitch?: Curve;
  /** Its loudness. Left out, it is struck and dies away. */
  swell?: Curve;
  vibrato?: Wobble;
  /** A flutter of loudness, which is a growl when it is fast. */
  flutter?: Wobble;
  /** By what share the pitch wanders, as a throat's does. */
  jitter?: number;
  /** The share of noise in the wave. */
  breath?: number;
  below?: Curve;
  above?: Curve;
  band?: readonly [centre: Curve, sharpness: number];
  /** The vowels that a mouth passes through. */
  mouth?: readonly Vowel[];
  /** Multiplies the mouth's resonances: a large beast's is below 1. */
  throat?: number;
}

export type Recipe = readonly Layer[];

/** The value at a share of the way through. */
export function valueAt(curve: Curve, share: number): number {
  if (typeof curve === 'number') return curve;
  const place = Math.min(share, 1) * (curve.length - 1);
  const index = Math.floor(place);
  return curve[index] + ((curve[index + 1] ?? curve[index]) - curve[index]) * (place - index);
}

function scaled(curve: Curve, factor: number): Curve {
  return typeof curve === 'number' ? curve * factor : curve.map((value) => value * factor);
}

export function secondsOf(recipe: Recipe): number {
  return Math.max(...recipe.map(({ at = 0, seconds }) => at + seconds));
}

/** The same layers later, and perhaps softer or higher. */
export function after(seconds: number, recipe: Recipe, gain = 1, pitch = 1): Layer[] {
  return recipe.map((layer) => ({
    ...layer,
    at: (layer.at ?? 0) + seconds,
    gain: (layer.gain ?? 1) * gain,
    pitch: scaled(layer.pitch ?? 0, pitch),
  }));
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11, '#': 1, b: -1, '': 0 };

/** The MIDI number of a note such as `F#4`. */
export function keyOf(note: string): number {
  const parts = /^([A-G])([#b]?)(\d)$/.exec(note);
  if (!parts) throw new SyntaxError(`"${note}" is not a note, such as F#4.`);
  return SEMITONES[parts[1]] + SEMITONES[parts[2]] + 12 * (Number(parts[3]) + 1);
}

export function hertzOf(key: number): number {
  return 440 * 2 ** ((key - 69) / 12);
}
