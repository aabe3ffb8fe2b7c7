// Work, and the zombies who are its crop.
import { ARCH, burst, clang, debris, glide, HELD, knock, rumble, thump, tune, voice, whoosh } from '../synth/kit.ts';
import { after, type Curve, type Layer, type Vowel } from '../synth/recipe.ts';
import { detail, jingle, signal } from './cue.ts';

/** Seconds between one turn of a composter's or a mill's sound and the next, which overlap. */
export const GRIND_SECONDS = 1.2;

function moan(pitch: Curve, mouth: Vowel[], seconds: number): Layer[] {
  return [voice(pitch, mouth, seconds, { vibrato: [4.5, 0.02], flutter: [31, 0.4], jitter: 0.045, throat: 0.92 })];
}

function howl(top: number, seconds: number): Layer[] {
  const pitch = [0.55, 0.9, 1, 1.02, 1, 0.97, 0.9, 0.75, 0.6].map((share) => share * top);
  return [voice(pitch, ['u', 'a', 'o', 'o', 'u', 'u'], seconds, { vibrato: [5.5, 0.014], jitter: 0.012 })];
}

function bubbles(...pitches: number[]): Layer[] {
  return pitches.map((hertz, index) => ({ ...glide([hertz, hertz * 1.8], 0.05, 0.45), at: 0.04 + index * 0.067 }));
}

const BITE: Layer[] = [debris(900, [2200, 900], 0.09, 1, 1.5), thump(130, 0.08, 0.5)];
const HAMMER = [...knock(330, 0.12), thump(120, 0.08, 0.7), ...after(0, clang(1900, 0.06), 0.25)];

export const FARM = {
  loot: detail(
    0.26,
    0.1,
    tune('A5 E6', 0.06, (hertz) => clang(hertz, 0.25)),
  ),
  chip: detail(
    0.42,
    0.08,
    [...knock(280, 0.12), debris(200, 2200, 0.15, 0.7), thump(110, 0.1, 0.7)],
    [...knock(350), debris(140, 2800, 0.18, 0.7), thump(125, 0.1, 0.7)],
  ),
  splash: detail(0.38, 0.15, [
    { ...burst([900, 2600, 1800], 0.5), swell: [0.3, 1, 0.5, 0.2, 0] },
    ...bubbles(420, 700, 540, 900, 660),
  ]),
  sprinkle: detail(0.3, 0.15, [debris([500, 120], 4200, 0.5, 1, 2), whoosh(5500, 0.3, 0.35)]),
  build: detail(0.5, 0.5, [...HAMMER, ...after(0.17, HAMMER, 0.8, 1.06), ...after(0.34, HAMMER, 1, 0.96)]),
  forge: signal(0.5, [
    ...clang(880, 0.5),
    ...after(0.24, clang(880, 0.9)),
    { ...burst([6000, 4000], 0.7, 0.5), at: 0.55, swell: [0, 1, 0.5, 0.2, 0] },
  ]),

  // A contented "mm-HMM" that rises, where an idler's moan sags.
  pet: signal(
    0.5,
    [...moan([125, 140, 132], ['m', 'u'], 0.22), ...after(0.24, moan([150, 205, 225, 190], ['m', 'a', 'o', 'm'], 0.6))],
    moan([120, 135, 180, 170, 235], ['m', 'o', 'a', 'e', 'i'], 0.8),
  ),
  munch: detail(0.45, 0.4, [
    ...[0, 0.16, 0.33].flatMap((at) => after(at, BITE)),
    ...after(0.45, moan([120, 150, 115], ['m', 'u', 'm'], 0.3), 0.5),
  ]),
  mutate: signal(0.5, [
    voice([70, 110, 90, 260], ['u', 'i', 'o', 'a'], 0.9, { vibrato: [13, 0.16] }),
    ...bubbles(200, 330, 260, 480, 390, 620, 510, 800),
    ...after(0.7, tune('D6 G#6', 0.08), 0.4),
  ]),
  grow: jingle(0.34, [...moan([110, 147, 220], ['o', 'a'], 0.4), ...after(0.2, tune('D5 A5 D6', 0.08), 0.7)]),
  howl: detail(0.4, 2.5, howl(392, 2.2), howl(311, 2.6), [...howl(440, 0.6), ...after(0.6, howl(466, 1.7))]),
  moan: detail(
    0.36,
    0.9,
    moan([92, 112, 104, 88, 70], ['m', 'u', 'a', 'o', 'u'], 1.3),
    moan([120, 108, 112, 80], ['u', 'e', 'a', 'm'], 1.1),
    moan([74, 82, 98, 76], ['m', 'o', 'o', 'u'], 1.5),
  ),

  dig: detail(0.36, 0.15, [burst([2500, 700], 0.16), ...after(0.16, [thump(110, 0.12), debris(200, 900, 0.2, 0.6)])]),
  uproot: signal(0.5, [
    { ...debris([60, 400], [500, 1300], 0.25), swell: [0.3, 1] },
    { ...glide([180, 420, 760], 0.08), at: 0.24 },
    ...after(0.3, moan([100, 150, 165], ['u', 'a', 'e'], 0.45), 0.8),
  ]),
  grind: detail(0.3, 0, [
    { ...rumble([260, 420, 240], GRIND_SECONDS + 0.4), flutter: [5, 0.6], swell: HELD },
    { ...debris(170, [700, 1200, 650], GRIND_SECONDS + 0.4, 0.9, 3), flutter: [2.5, 0.7], swell: HELD },
    { wave: 'saw', at: 0.4, seconds: 0.6, gain: 0.25, pitch: [34, 52, 40], jitter: 0.2, band: [620, 7], swell: ARCH },
  ]),
};
