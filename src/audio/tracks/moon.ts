// "The Red Jig": a dance of the dead in twelve-eight and D minor, over drums.
import type { Part, Piece } from './score.ts';

const BASS: Part = { instrument: 'bass', level: 0.22, pan: 0, from: 'C2', figure: '0 . 0 3 . 0 0 . 0 2 . 3' };
const DRUM: Part = { ...BASS, instrument: 'drum', level: 0.3, figure: '0 . . 0 . . 0 . . 0 . 0', voicing: 'fixed' };
const RATTLE: Part = {
  ...DRUM,
  instrument: 'rattle',
  level: 0.1,
  pan: 0.5,
  from: 'F5',
  figure: '. . 0 0 . . . . 0 0 0 0',
};
const CHOIR: Part = {
  instrument: 'choir',
  level: 0.09,
  pan: 0.3,
  from: 'A3',
  figure: '012 . . . . . . . . . . .',
  voicing: 'close',
};

export const MOON: Piece = {
  stepSeconds: 0.16,
  stepsPerBar: 12,
  form: '(stalk) jig jig lament stalk jig (lament) stand lament stalk stand jig',
  sections: {
    jig: {
      chords: 'Dm Dm Bb A Dm Gm A7 Dm',
      melody: `D5:2 D5 F5:2 D5 A5:3 G#5:2 A5 | F5:2 E5 D5:2 E5 F5:3 D5:3 |
        D5:2 D5 F5:2 D5 Bb5:3 A5:2 G5 | A5:2 G5 F5:2 E5 C#5:3 A4:3 |
        D5:2 D5 F5:2 A5 D6:3 C#6:2 D6 | Bb5:2 A5 G5:2 A5 Bb5:3 G5:3 |
        A5 Bb5 A5 G5 F5 E5 C#5:3 E5:3 | D5:9 -:3`,
    },
    lament: {
      chords: 'Gm Dm Eb Dm Gm F E7 A7',
      melody: `G5:6 Bb5:3 G5:3 | A5:9 F5:3 | G5:6 Eb5:3 Bb5:3 | A5:6 F5:3 D5:3 |
        D5:3 G5:3 Bb5:3 D6:3 | C6:6 A5:6 | B5:3 G#5:3 E5:3 D5:3 | C#5:3 E5:3 A5:6`,
    },
    stalk: {
      chords: 'Dm Eb Dm Eb Bbm Gm A A7',
      melody: `D5 A4 F4 D5:3 -:3 A4 C#5 D5 | Eb5 Bb4 G4 Eb5:3 -:6 | F5 D5 A4 F5:3 -:3 D5 E5 F5 | G5 Eb5 Bb4 G5:3 -:6 |
        F5:2 Db5 Bb4:2 Db5 F5:3 Bb5:3 | G5:2 D5 Bb4:2 D5 G5:3 Bb5:3 | A5:2 E5 C#5:2 E5 A5:6 | G5 F5 E5 F5 E5 D5 C#5:3 A4:3`,
    },
    stand: {
      chords: 'F C Dm Am Bb F Gm A',
      melody: `F5:3 C5:2 F5 A5:6 | G5:3 E5:2 G5 C6:6 | D6:3 A5:3 F5:2 G5 A5:3 | E5:9 -:3 |
        D5:2 F5 Bb5:3 A5:2 G5 F5:3 | C5:2 F5 A5:3 G5:2 F5 C5:3 | D5:3 G5:3 Bb5:2 A5 G5:3 | A5:6 E5:3 C#5:3`,
    },
  },
  leads: [
    { instrument: 'organ', level: 0.22, octave: 0 },
    { instrument: 'harpsichord', level: 0.32, octave: 0 },
    { instrument: 'organ', level: 0.24, octave: -1 },
    { instrument: 'bones', level: 0.36, octave: 0 },
  ],
  accompaniments: [
    [BASS, DRUM, RATTLE, { ...CHOIR, instrument: 'lute', pan: -0.4, figure: '. . . 012 . . . . . 012 . .' }],
    [
      BASS,
      DRUM,
      CHOIR,
      { instrument: 'harpsichord', level: 0.09, pan: -0.45, from: 'G3', figure: '0 1 2 3 2 1 0 1 2 3 2 1' },
    ],
    [
      { ...BASS, figure: '0 . . 0 . . 0 . . 2 . .' },
      { ...DRUM, figure: '0 . . . . 0 0 . . 0 0 0' },
      { instrument: 'bell', level: 0.09, pan: -0.3, from: 'A3', figure: '0 . . . . . . . . . . .' },
      CHOIR,
      RATTLE,
    ],
  ],
};
