// "Turnips and Tombstones": a waltz in D minor, with a sunny middle in F and a passage on tiptoe.
import type { Part, Piece } from './score.ts';

const BASS: Part = { instrument: 'bass', level: 0.26, pan: 0, from: 'E2', figure: '0 . . . . .' };

export const DAY: Piece = {
  stepSeconds: 0.29,
  stepsPerBar: 6,
  form: 'waltz sunny waltz tiptoe (waltz) sunny tiptoe waltz (tiptoe)',
  sections: {
    waltz: {
      chords: 'Dm Dm G G Bb A7 Dm A7 Dm Dm G G Bb A7 Dm Dm',
      melody: `A4:2 D5:2 E5:2 | F5:3 E5 D5:2 | B4:2 D5:2 G5:2 | F5 E5 D5:4 |
        D5:2 F5:2 Bb5:2 | A5:3 G5 E5:2 | F5 G5 F5 E5 D5:2 | E5:2 C#5:2 -:2 |
        A4:2 D5:2 E5:2 | F5:3 G5 A5:2 | B5:2 A5:2 G5:2 | D5:4 B4:2 |
        Bb4 D5 F5:2 D5:2 | C#5 E5 G5:2 E5:2 | D5:6 | -:6`,
    },
    sunny: {
      chords: 'F C Dm Am Bb F G7 C F A7 Dm Bb Bbm F E7 A7',
      melody: `C5:2 F5:2 A5:2 | G5:4 E5:2 | F5:2 A5:2 D6:2 | C6:4 A5:2 |
        Bb5:3 A5 G5 F5 | A5:2 F5:2 C5:2 | B4 D5 F5:2 A5:2 | G5:4 -:2 |
        C5:2 F5:2 A5:2 | G5:2 E5:2 C#5:2 | D5:2 F5:2 A5:2 | D6:4 Bb5:2 |
        Db6:3 Bb5 F5:2 | A5:4 F5:2 | E5 G#5 B5:2 G#5:2 | A5:2 E5:2 C#5:2`,
    },
    tiptoe: {
      chords: 'Gm Dm Gm Dm Eb Bb E7 A7',
      melody: `G4 - Bb4 - D5 C#5 | D5 - A4 - F4 - | G4 - Bb4 - D5 E5 | F5 - D5 - A4 - |
        G5 - Eb5 - Bb4 G4 | F5 - D5 - Bb4 F4 | G#4 B4 D5 E5 G#5:2 | A5:2 G5 E5 C#5 A4`,
    },
  },
  leads: [
    { instrument: 'music_box', level: 0.26, octave: 0 },
    { instrument: 'ocarina', level: 0.19, octave: 0 },
    { instrument: 'bones', level: 0.3, octave: 0 },
    { instrument: 'bassoon', level: 0.18, octave: -1 },
  ],
  accompaniments: [
    [BASS, { instrument: 'lute', level: 0.09, pan: -0.4, from: 'G3', figure: '. . 012 . 012 .', voicing: 'close' }],
    [BASS, { instrument: 'harp', level: 0.11, pan: -0.35, from: 'C3', figure: '0 2 3 4 3 2' }],
    [
      { ...BASS, figure: '0 . . . 2 .' },
      { instrument: 'harpsichord', level: 0.08, pan: -0.4, from: 'A3', figure: '. . 12 . 01 .', voicing: 'close' },
      { instrument: 'rattle', level: 0.05, pan: 0.5, from: 'A5', figure: '. . 0 . 0 0', voicing: 'fixed' },
    ],
  ],
};
