// Blows, spells and powers.
import { ARCH, BARK, burst, chime, clang, clatter, debris, glide, knock } from '../synth/kit.ts';
import { rumble, thump, tune, voice, whoosh } from '../synth/kit.ts';
import { after, type Layer } from '../synth/recipe.ts';
import { detail, din, jingle, signal } from './cue.ts';

function string(hertz: number, seconds: number): Layer {
  return { wave: 'saw', seconds, pitch: [hertz * 1.15, hertz, hertz, hertz * 0.97], below: [3500, 900, 400] };
}

function choir(hertz: number): Layer[] {
  return [voice(hertz, ['u', 'a', 'o'], 0.9, { swell: ARCH, jitter: 0.006, vibrato: [5, 0.008], throat: 1.15 })];
}

export const BATTLE = {
  enemy_hit: din(
    0.3,
    0.08,
    [thump(150, 0.12), burst([1800, 600], 0.12, 1.7)],
    [thump(180, 0.1), burst([2400, 900], 0.1, 1.6), debris(300, 1500, 0.08, 0.5)],
    [thump(130, 0.13), ...after(0, knock(520, 0.06), 0.5)],
  ),
  friend_hit: din(
    0.28,
    0.15,
    [thump(105, 0.15), burst([700, 300], 0.12), voice([130, 95], ['o', 'u'], 0.16, { gain: 0.6, swell: BARK })],
    [thump(95, 0.16), burst([900, 350], 0.14, 0.9, 3)],
  ),
  death: din(
    0.34,
    0.16,
    [voice([240, 190, 100], ['a', 'o', 'u'], 0.3, { swell: BARK, flutter: [45, 0.6] }), thump(90, 0.2)],
    [burst([1400, 300], 0.2, 1, 3), thump(100, 0.18), ...after(0.05, clatter(3, 0.2), 0.35)],
    [voice([330, 280, 140], ['e', 'a', 'o'], 0.24, { swell: BARK, breath: 0.8 }), debris(120, 900, 0.25, 0.6)],
  ),
  structure_hit: din(
    0.3,
    0.15,
    [...knock(210, 0.16), thump(85, 0.14, 0.6), burst(900, 0.12, 1.4)],
    [...knock(240), debris(90, 1700, 0.2, 0.6)],
  ),
  rise: din(0.3, 0.45, [
    { ...rumble([200, 500, 200], 0.7), swell: ARCH },
    debris([40, 160, 30], 1100, 0.7, 0.7),
    voice([62, 70, 92], ['m', 'u', 'a'], 0.55, { at: 0.2, gain: 0.6, flutter: [28, 0.5] }),
  ]),
  crumble: din(0.28, 0.25, [
    debris([300, 30], [1600, 700], 0.5),
    rumble(500, 0.3, 0.6),
    ...after(0, clatter(4, 0.35), 0.4),
  ]),
  twang: din(0.22, 0.12, [string(196, 0.22), whoosh([1500, 3500], 0.14, 0.4)]),
  pop: din(0.26, 0.1, [glide([260, 520, 900], 0.06), burst([2200, 700], 0.1, 0.7), thump(120, 0.1, 0.6)]),

  player_hit: {
    ...signal(0.65, [thump(95, 0.22), burst(1200, 0.08), voice([210, 185, 130], ['a', 'u'], 0.22, { swell: BARK })]),
    rest: 0.25,
  },
  spear_hit: detail(0.5, 0.05, [thump(140, 0.15), burst([3800, 900], 0.14, 1.8), debris(400, 2400, 0.07, 0.7)]),
  thrust: detail(0.3, 0.05, [whoosh([500, 2400, 1000], 0.17)], [whoosh([700, 2900, 1300], 0.14)]),
  loose: detail(0.36, 0.05, [string(147, 0.3), burst(2500, 0.02), whoosh([3600, 1500], 0.25, 0.5)]),
  dash: signal(0.42, [{ ...whoosh([300, 1700, 500], 0.32), flutter: [30, 0.4] }, whoosh([2500, 5000], 0.2, 0.3)]),
  blast: signal(0.75, [thump(70, 0.6), rumble([4000, 600, 150], 0.7), ...after(0.06, clatter(7, 0.5, 2), 0.3)]),
  mend: jingle(0.4, [...tune('F4 A4 C5', 0.08, choir), ...after(0.2, tune('F5 A5 C6', 0.09), 0.5)]),
  soul: detail(0.18, 0.12, [{ ...glide([600, 750, 1300], 0.3), vibrato: [11, 0.03] }, whoosh([1500, 4000], 0.3, 0.3)]),
  sigil: signal(0.55, [...tune('D3 A3 D4 G#4', 0.05, choir), thump(55, 0.7), whoosh([300, 900, 3000], 0.8, 0.8)]),
  snap: detail(0.42, 0.1, [...knock(900, 0.04), ...after(0.03, clang(620, 0.2)), { ...thump(150, 0.1), at: 0.03 }]),
  collapse: detail(0.65, 0.35, [
    rumble([1500, 350, 120], 1.2),
    thump(60, 0.5),
    debris([220, 60, 10], [1300, 600], 1.1, 0.7),
    ...[0.1, 0.27, 0.5].flatMap((at) => after(at, knock(260 - 200 * at, 0.14), 0.4)),
  ]),
  level: jingle(0.2, [{ ...debris([20, 70], [3000, 6000], 1, 1, 60), swell: ARCH }, whoosh([800, 5000], 0.9, 0.3)]),

  arc: detail(0.34, 0.12, [
    { wave: 'saw', seconds: 0.25, pitch: [900, 130, 90], jitter: 0.6, above: 700, flutter: [70, 0.8], swell: BARK },
    debris(700, 4500, 0.22, 1, 1),
  ]),
  boom: detail(0.6, 0.15, [thump(58, 0.55), rumble([2500, 400, 100], 0.8), debris([150, 20], 1400, 0.6, 0.3)]),
  star: detail(0.52, 0.15, [
    glide([3200, 1500, 600], 0.12, 0.35),
    ...after(0.09, [thump(72, 0.45), rumble([3000, 300], 0.5), ...after(0, chime(1760), 0.3)]),
  ]),
  nova: detail(0.5, 0.2, [
    burst([300, 2500, 6000], 0.8, 1, 3),
    thump(65, 0.5),
    ...after(0, tune('D5 A5 E6', 0.03), 0.35),
  ]),
};
