// Birds, the wildebeest, walnuts and ghosts.
import { ARCH, BARK, burst, debris, glide, HELD, knock, thump, tune, voice, whoosh } from '../synth/kit.ts';
import { after, type Curve, type Layer } from '../synth/recipe.ts';
import { detail, signal } from './cue.ts';

export function whistle(at: number, pitch: Curve, seconds: number): Layer {
  return { wave: 'sine', at, seconds, pitch, swell: ARCH, vibrato: [55, 0.015] };
}

function wings(seconds: number): Layer {
  return { ...burst([900, 600], seconds, 0.7), flutter: [13, 1], swell: HELD };
}

/** One "gnu", with a snort before it. `anger` is from 0 to 1. */
function grunt(anger: number, seconds: number): Layer[] {
  const hertz = 78 + 45 * anger;
  return [
    { ...burst([1500, 700], 0.14, 0.35 + 0.3 * anger, 2), flutter: [48, 0.7], swell: BARK },
    voice([hertz, hertz * 1.25, hertz * 0.8], ['m', anger > 0.4 ? 'a' : 'o', 'u'], seconds, {
      at: 0.05,
      throat: 0.72 + 0.2 * anger,
      flutter: [34, 0.4 + 0.4 * anger],
      jitter: 0.06,
      breath: 0.2 + 0.5 * anger,
    }),
  ];
}

const HOOF: Layer[] = [thump(95, 0.11, 0.7), thump(260, 0.07, 0.7), burst(620, 0.08, 1.2, 2), burst(1700, 0.02, 0.4)];
const SCRAPE: Layer = { ...debris(600, [1400, 600], 0.25, 1, 1.5), swell: HELD };

export const WILDLIFE = {
  throw: signal(0.3, [{ ...whoosh([700, 2000, 1500], 0.26), flutter: [24, 0.6] }]),
  thud: signal(0.42, [...knock(560, 0.07), thump(150, 0.08), ...after(0.13, knock(600, 0.05), 0.35)]),
  call: signal(0.36, [whistle(0, [3100, 2500, 1600], 0.24), whistle(0.34, [3100, 2500, 1600], 0.24)]),
  // Harsh and falling, where the call of a distracted bird is pure and climbs.
  screech: signal(0.55, [
    voice([1250, 1500, 1300, 1050, 800], ['i', 'e', 'a'], 0.65, {
      throat: 2,
      flutter: [85, 0.8],
      jitter: 0.07,
      breath: 1.2,
    }),
    { ...burst([4200, 2200], 0.6, 0.5, 3), swell: HELD },
  ]),
  snatch: signal(0.45, [
    ...knock(1500, 0.03),
    wings(0.55),
    ...after(0.12, [voice([900, 700], ['e', 'a'], 0.14, { throat: 1.7 })], 0.6),
  ]),
  distracted: signal(0.46, [
    ...[0, 1, 2, 3, 4].map((note) => whistle(note * 0.085, [1700 + note * 220, 2500 + note * 280], 0.065)),
    { ...whistle(0.45, [2600, 3700, 4100], 0.26), vibrato: [26, 0.07] },
  ]),
  chirp: detail(
    0.26,
    0.15,
    [whistle(0, [2600, 3900, 3100], 0.06), whistle(0.1, [2800, 4100, 3300], 0.06)],
    [whistle(0, [3800, 2700, 3600], 0.09)],
  ),

  paw: {
    ...signal(0.45, [...HOOF, SCRAPE, ...after(0.36, [...HOOF, SCRAPE]), { ...grunt(1, 0.2)[0], at: 0.7 }]),
    rest: 0.7,
  },
  gallop: {
    ...signal(0.5, [...after(0, HOOF, 0.7, 1.1), ...after(0.085, HOOF, 0.6), ...after(0.18, HOOF, 1, 0.9)]),
    rest: 0.15,
  },
  trample: signal(0.6, [...HOOF, debris([700, 80], [1800, 700], 0.4, 0.9, 2), ...after(0.12, HOOF, 1, 0.8)]),
  grunt: {
    ...signal(0.85, grunt(0, 0.25), grunt(0.5, 0.45), [...grunt(0.8, 0.25), ...after(0.3, grunt(1, 0.55))]),
    bySize: true,
  },
  bellow: signal(1, [
    voice([85, 150, 172, 165, 140, 78], ['m', 'o', 'a', 'a', 'o', 'u'], 1.4, {
      throat: 0.85,
      flutter: [38, 0.55],
      breath: 0.6,
    }),
    voice([43, 75, 86, 82, 70, 39], ['u', 'a', 'o'], 1.4, { throat: 0.6, gain: 0.7, jitter: 0.08 }),
  ]),

  wail: detail(
    0.4,
    1.2,
    [1, 1.06].map((detune) =>
      voice(
        [420, 690, 620, 660, 380].map((hertz) => hertz * detune),
        ['u', 'o', 'i', 'u'],
        1.6,
        {
          swell: ARCH,
          vibrato: [6.5, 0.03],
          breath: 1,
          throat: 1.3,
        },
      ),
    ),
  ),
  beckon: detail(0.32, 1, [
    ...tune('A5 F5', 0.32, (hertz) => [
      { ...glide([hertz * 0.92, hertz, hertz], 0.5), swell: ARCH, vibrato: [6, 0.012] },
    ]),
    whoosh([2000, 4500], 0.9, 0.2),
  ]),
};
