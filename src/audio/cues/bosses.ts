// Assaults and bosses.
import { ARCH, burst, clang, debris, horn, rumble, thump, toll, tune, voice, whoosh } from '../synth/kit.ts';
import { after } from '../synth/recipe.ts';
import { herald, jingle, signal } from './cue.ts';

export const BOSS_CUES = {
  war_horn: herald(0.6, [...horn(110, 0.8), ...after(0.75, [...horn(165, 1.5), ...horn(82, 1.5)])]),
  roar: herald(0.8, [
    voice([70, 120, 95, 55], ['o', 'a', 'a', 'u'], 1.6, { swell: ARCH, flutter: [32, 0.8], breath: 0.6, gain: 1.4 }),
    rumble([500, 90], 1.8),
    thump(55, 0.7),
  ]),
  chant: herald(0.55, [
    ...toll(196, 2.5),
    ...tune('D3 A3 Eb4', 0.3, (hertz) => [voice(hertz, ['o', 'a', 'u'], 2, { swell: ARCH, gain: 0.5 })]),
  ]),
  wind_up: { ...signal(0.45, [whoosh([200, 500, 1800], 0.7), ...horn(208, 0.25)]), rest: 0.2 },
  quake: {
    ...signal(0.6, [thump(58, 0.5), rumble([1100, 120], 0.7), debris(200, 900, 0.6, 0.6), burst(900, 0.15)]),
    rest: 0.15,
  },
  stun: jingle(0.45, [...clang(392, 0.6), ...after(0.12, tune('A6 F6 A6 F6', 0.08), 0.5)]),
};
