// The parts that sounds are made of.
import { chance } from '../../core/random.ts';
import { after, hertzOf, keyOf, type Curve, type Layer, type Recipe, type Vowel } from './recipe.ts';

/** Swells: one that comes and goes evenly, one that is held, and one that starts at once and fades. */
export const ARCH = [0, 0.38, 0.71, 0.92, 1, 0.92, 0.71, 0.38, 0];
export const HELD = [0, 1, 1, 0.95, 0.9, 0.85, 0.75, 0.45, 0];
export const BARK = [0.5, 1, 0.9, 0.6, 0.3, 0];

/** The body of a blow: a low tone that drops, with enough overtones for a small speaker. */
export function thump(hertz: number, seconds: number, gain = 1): Layer {
  return { wave: 'triangle', seconds, gain, pitch: [hertz * 1.9, hertz, hertz * 0.75, hertz * 0.6, hertz * 0.5] };
}

export function burst(centre: Curve, seconds: number, gain = 1, sharpness = 1): Layer {
  return { wave: 'noise', seconds, gain, band: [centre, sharpness] };
}

export function whoosh(centre: Curve, seconds: number, gain = 1): Layer {
  return { ...burst(centre, seconds, gain, 2.5), swell: [0, 0.4, 1, 0.4, 0] };
}

export function rumble(below: Curve, seconds: number, gain = 1): Layer {
  return { wave: 'noise', seconds, gain, below, above: 35 };
}

/** Bits falling: gravel when low, sparks when high. */
export function debris(perSecond: Curve, centre: Curve, seconds: number, gain = 1, sharpness = 4): Layer {
  return { wave: 'dust', seconds, gain, pitch: perSecond, band: [centre, sharpness], swell: [1, 0.8, 0.4, 0] };
}

export function glide(pitch: Curve, seconds: number, gain = 1): Layer {
  return { wave: 'sine', seconds, gain, pitch, swell: BARK };
}

export function voice(pitch: Curve, mouth: Vowel[], seconds: number, more: Partial<Layer> = {}): Layer {
  return { wave: 'saw', seconds, pitch, mouth, swell: HELD, jitter: 0.03, breath: 0.2, ...more };
}

/** Something struck, from the ratios of its overtones. The higher of them are softer and die sooner. */
export function struck(hertz: number, ratios: number[], seconds: number, brightness = 0.5): Layer[] {
  return ratios
    .filter((ratio) => hertz * ratio < 10_000)
    .map((ratio, index) => ({
      wave: 'sine',
      pitch: hertz * ratio,
      seconds: seconds / (1 + index * 0.6),
      gain: brightness ** index,
    }));
}

/** Wood, or a dry bone. */
export function knock(hertz: number, seconds = 0.1): Layer[] {
  return [...struck(hertz, [1, 2.3, 3.9], seconds), burst(hertz * 3, 0.025, 0.8)];
}

export function clang(hertz: number, seconds: number): Layer[] {
  return [...struck(hertz, [1, 1.51, 2.76, 4.07, 5.4], seconds, 0.75), burst(4000, 0.02)];
}

export function chime(hertz: number, seconds = 0.7): Layer[] {
  return struck(hertz, [1, 2, 4.02], seconds, 0.35);
}

/** A church bell, with the minor third that makes one mournful. */
export function toll(hertz: number, seconds: number): Layer[] {
  return [...struck(hertz, [1, 0.5, 1.19, 2, 1.5, 2.51, 4.16], seconds, 0.85), burst(hertz * 5, 0.04, 0.6)];
}

export function horn(hertz: number, seconds: number): Layer[] {
  const below = [2, 6, 5, 4, 2].map((times) => times * hertz);
  return [1, 1.006].map((detune) => ({ wave: 'saw', seconds, pitch: hertz * detune, below, swell: HELD, gain: 0.5 }));
}

/** Notes such as `D5 F5 A5`, so many seconds apart. */
export function tune(notes: string, apart: number, play: (hertz: number) => Recipe = chime): Layer[] {
  return notes.split(' ').flatMap((note, index) => after(index * apart, play(hertzOf(keyOf(note)))));
}

/** A handful of bones, dropped. */
export function clatter(count: number, seconds: number, seed = 0): Layer[] {
  return Array.from({ length: count }, (_, index) => {
    const at = (seconds * (index + 0.8 * chance(seed, index))) / count;
    return after(at, knock(650 + 900 * chance(seed, index, 1), 0.06), 1 - (0.7 * index) / count);
  }).flat();
}

/** Many at once, as one sound: copies that are out of step and out of tune. */
export function crowdOf(recipe: Recipe): Layer[] {
  return [...recipe, ...after(0.031, recipe, 0.7, 0.81), ...after(0.074, recipe, 0.6, 1.17)];
}
