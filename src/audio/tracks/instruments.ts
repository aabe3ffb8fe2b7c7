import { ARCH, burst, knock, rumble, struck, thump, toll, voice } from '../synth/kit.ts';
import type { Layer, Recipe } from '../synth/recipe.ts';

/** A swell that takes about `attack` seconds to arrive, however long the note. */
function blown(seconds: number, attack: number): number[] {
  const steps = Math.max(3, Math.round(seconds / attack));
  return Array.from({ length: steps + 1 }, (_, step) => Math.min(step, (steps - step) / 2, 1 - (0.3 * step) / steps));
}

function plucked(hertz: number, seconds: number, brightness: number): Layer[] {
  const below = [brightness, brightness / 2.5, brightness / 4, 1.2, 1].map((times) => times * hertz);
  return [
    { wave: 'saw', seconds, pitch: hertz, below },
    { wave: 'sine', seconds, pitch: hertz, gain: -0.6 },
  ];
}

/** These ring as long as they will. */
const STRUCK = {
  music_box: (hertz) => [...struck(hertz, [1, 2, 5.4], 1.8, 0.25), burst(5000, 0.012, 0.1)],
  bones: (hertz) => [...struck(hertz, [1, 3, 6.2], 0.5, 0.4), burst(hertz * 2, 0.02, 0.4)],
  harp: (hertz) => plucked(hertz, 2, 5),
  lute: (hertz) => plucked(hertz, 0.6, 7),
  harpsichord: (hertz) => [
    ...plucked(hertz, 0.9, 14),
    { wave: 'saw', seconds: 0.6, pitch: hertz * 2.003, gain: 0.3, below: 5000 },
  ],
  bass: (hertz) => plucked(hertz, 1.1, 9),
  bell: (hertz) => toll(hertz, 3),
  drum: (hertz) => [thump(hertz, 0.4), rumble([1200, 200], 0.15, 0.5)],
  rattle: (hertz) => [...knock(hertz, 0.05), burst(4200, 0.07, 0.9)],
} satisfies Record<string, (hertz: number) => Recipe>;

export const SUSTAINED = {
  ocarina: (hertz, seconds) => [
    {
      wave: 'triangle',
      seconds,
      pitch: hertz,
      vibrato: [5.2, 0.005],
      breath: 0.12,
      below: hertz * 3,
      swell: blown(seconds, 0.05),
    },
  ],
  bassoon: (hertz, seconds) => [
    { wave: 'square', seconds, pitch: hertz, vibrato: [4.8, 0.003], below: 1100, swell: blown(seconds, 0.04) },
  ],
  theremin: (hertz, seconds) => {
    const swell = blown(seconds, 0.12);
    const pitch = swell.map((_, step) => hertz * (step === 0 ? 0.96 : 1));
    return [{ wave: 'triangle', seconds, pitch, vibrato: [5.8, 0.012], below: hertz * 2.2, swell }];
  },
  organ: (hertz, seconds) =>
    [1, 0.501, 2.004].map((stop, index) => ({
      wave: index === 0 ? 'saw' : 'triangle',
      seconds,
      pitch: hertz * stop,
      gain: 1 - 0.3 * index,
      below: 2800,
      swell: blown(seconds, 0.025),
    })),
  choir: (hertz, seconds) =>
    [0.997, 1.003].map((detune) =>
      voice(hertz * detune, ['u', 'o', 'u'], seconds * 1.3, { swell: ARCH, jitter: 0.005, breath: 0.1 }),
    ),
} satisfies Record<string, (hertz: number, seconds: number) => Recipe>;

export type Instrument = keyof typeof STRUCK | keyof typeof SUSTAINED;
export const INSTRUMENTS: Record<Instrument, (hertz: number, seconds: number) => Recipe> = { ...STRUCK, ...SUSTAINED };
