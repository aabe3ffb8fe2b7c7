// Towers, zombies' jobs, and the spells that are learned with levels.
import { ARCH, BARK, burst, chime, debris, glide, knock, rumble, thump, voice, whoosh } from '../synth/kit.ts';
import { after } from '../synth/recipe.ts';
import { detail, din, signal } from './cue.ts';

export const DEFENCES = {
  lob: din(0.3, 0.2, [thump(80, 0.25), burst([900, 250], 0.15, 1.2), whoosh([600, 1800], 0.3, 0.3)]),
  swoop: din(0.2, 0.35, [
    voice([620, 700, 480], ['a', 'a'], 0.16, { swell: BARK, flutter: [60, 0.7], breath: 0.6 }),
    { ...whoosh([900, 1600], 0.2, 0.4), flutter: [18, 0.8] },
  ]),
  skewer: detail(0.36, 0.15, [...knock(150, 0.12), whoosh([3200, 700], 0.3, 0.8)]),
  snipe: detail(0.36, 0.15, [burst([5000, 1200], 0.07, 2), thump(170, 0.1), glide([2400, 900], 0.14, 0.3)]),
  chill: din(0.16, 0.5, [{ ...whoosh([2500, 6000, 3500], 0.6), swell: ARCH }, ...after(0.05, chime(2093), 0.25)]),
  rime: din(0.12, 0.4, [debris([200, 40], [5000, 3000], 0.25), ...after(0, chime(2637), 0.3)]),
  shatter: din(0.28, 0.12, [debris([600, 60], [6000, 3500], 0.3, 1.2), ...after(0, chime(3136), 0.4)]),
  gulp: din(0.3, 0.3, [glide([320, 110, 70], 0.22), burst([600, 200], 0.18, 0.8, 3), { ...thump(70, 0.15), at: 0.16 }]),
  taunt: din(0.22, 1.2, [voice([85, 110, 70], ['o', 'a', 'u'], 0.4, { swell: BARK, flutter: [32, 0.6] })]),
  slam: din(0.36, 0.2, [thump(62, 0.3), rumble([1200, 250], 0.3, 0.7)]),
  freeze: signal(0.45, [debris([500, 30], [6500, 2500], 0.7), thump(90, 0.25), ...after(0.03, chime(1568), 0.5)]),
  blink: detail(0.4, 0.1, [glide([200, 1400, 300], 0.22), whoosh([400, 4000], 0.2, 0.7), thump(80, 0.2, 0.7)]),
  marked: signal(0.45, [...chime(392), burst([4200, 900], 0.1, 1.6), thump(65, 0.35)]),
  sizzle: signal(0.38, [debris([700, 200], 4200, 0.9), { ...rumble(900, 0.6, 0.5), flutter: [14, 0.8] }]),
};
