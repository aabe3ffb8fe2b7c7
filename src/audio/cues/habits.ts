// What the enemies do besides strike.
import { ARCH, BARK, burst, clang, clatter, debris, glide, rumble, thump, voice } from '../synth/kit.ts';
import { after } from '../synth/recipe.ts';
import { detail, din } from './cue.ts';

export const HABITS = {
  parry: din(0.24, 0.12, [...clang(880, 0.18), thump(200, 0.06, 0.5)]),
  fuse: detail(0.42, 0.5, [
    { ...burst([4000, 5500, 6500], 1.2, 0.7, 2), swell: [0, 1, 0.8, 0.9, 0.7, 0] },
    debris(120, 4200, 1.2, 0.8),
  ]),
  beam: detail(0.3, 0.5, [
    voice([150, 165, 220], ['u', 'o', 'a'], 0.55, { swell: ARCH, vibrato: [7, 0.03] }),
    ...after(0, clatter(5, 0.4, 3), 0.5),
  ]),
  drum: detail(0.5, 0.6, [thump(82, 0.3), burst(500, 0.05, 0.5), { ...thump(98, 0.25, 0.8), at: 0.19 }]),
  erupt: detail(0.48, 0.3, [
    rumble([300, 1200, 200], 0.6),
    debris([200, 40], 1000, 0.6, 0.7),
    voice([420, 620, 300], ['e', 'a'], 0.35, { at: 0.1, gain: 0.5, swell: BARK, breath: 0.8 }),
  ]),
  split: detail(0.34, 0.2, [
    burst([500, 1400, 400], 0.18, 1, 4),
    ...[0.08, 0.15, 0.21].map((at) => ({ ...glide([240 + 900 * at, 700], 0.06, 0.7), at })),
  ]),
  crush: detail(0.52, 0.2, [thump(66, 0.35), rumble([1800, 300], 0.4), debris([240, 30], 1300, 0.5, 0.7)]),
};
