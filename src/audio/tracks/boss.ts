// "The Uninvited": the Red Jig's darker strains, faster and lower, over its heaviest drums.
import { MOON } from './moon.ts';
import type { Piece } from './score.ts';

export const BOSS: Piece = {
  ...MOON,
  stepSeconds: 0.125,
  form: 'stalk siege stalk lament siege (stalk) siege stalk lament siege stalk lament siege stalk siege (siege)',
  sections: {
    stalk: MOON.sections.stalk,
    lament: MOON.sections.lament,
    siege: {
      chords: 'Dm Dm Eb Eb Dm Bbm A A7',
      melody: `D5:2 D5 D5:2 D5 G#5:3 A5:3 | D5:2 D5 D5:2 D5 F5 E5 D5 A4:3 | Eb5:2 Eb5 Eb5:2 Eb5 A5:3 Bb5:3 |
        G5 F5 Eb5 G5 F5 Eb5 Bb4:6 | D5:2 F5 A5:2 F5 D6:6 | Db6:3 Bb5:3 F5:3 Db5:3 | C#5:2 E5 A5:2 E5 C#5:3 A4:3 | A4 C#5 E5 G5:3 E5:3 C#5:3`,
    },
  },
  leads: [
    { instrument: 'organ', level: 0.24, octave: -1 },
    { instrument: 'organ', level: 0.2, octave: 0 },
  ],
  accompaniments: MOON.accompaniments.slice(1),
};
