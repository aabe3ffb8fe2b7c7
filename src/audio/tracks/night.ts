// "Lullaby for the Lately Risen": slow, in A minor, with a haunted turn through C major.
import type { Part, Piece } from './score.ts';

const CHOIR: Part = {
  instrument: 'choir',
  level: 0.06,
  pan: 0.35,
  from: 'G3',
  figure: '012 . . . . . . .',
  voicing: 'close',
};
const HARP: Part = { instrument: 'harp', level: 0.13, pan: -0.35, from: 'E2', figure: '0 2 3 4 5 . 4 .' };

export const NIGHT: Piece = {
  stepSeconds: 0.45,
  stepsPerBar: 8,
  form: 'lullaby answer lullaby haunting (answer) lullaby answer (haunting)',
  sections: {
    lullaby: {
      chords: 'Am F C E Am Dm E7 Am',
      melody: `E5:3 A5 C6:2 B5:2 | A5:6 F5:2 | G5:3 E5 C5:2 E5:2 | B4:6 -:2 |
        E5:3 A5 C6:2 E6:2 | D6:4 A5:2 F5:2 | E5:2 G#5:2 B5:3 G#5 | A5:6 -:2`,
    },
    answer: {
      chords: 'F G Em Am Dm Bb B7 E',
      melody: `A4:2 C5:2 F5:3 E5 | D5:6 B4:2 | G4:2 B4:2 E5:3 D5 | C5:6 A4:2 |
        F5:3 E5 D5:2 A5:2 | F5:4 D5:2 Bb4:2 | B4:2 D#5:2 F#5:2 A5:2 | G#5:6 -:2`,
    },
    haunting: {
      chords: 'C Fm C Ab F Fm C E7',
      melody: `G5:4 E5:4 | Ab5:4 F5:2 C5:2 | E5:6 -:2 | Eb5:2 Ab5:2 C6:4 |
        C6:3 A5 F5:4 | Ab5:3 G5 F5:4 | E5:4 G5:2 E5:2 | D5:2 B4:2 G#4:4`,
    },
  },
  leads: [
    { instrument: 'music_box', level: 0.22, octave: 0 },
    { instrument: 'theremin', level: 0.14, octave: 0 },
    { instrument: 'ocarina', level: 0.15, octave: -1 },
  ],
  accompaniments: [
    [HARP],
    [{ ...HARP, figure: '0 . 2 . 4 . 2 .' }, CHOIR],
    [
      { ...HARP, level: 0.17, figure: '0 . . . 2 . . .' },
      { instrument: 'music_box', level: 0.06, pan: -0.5, from: 'A3', figure: '. 2 3 4 . 2 3 4' },
      CHOIR,
    ],
  ],
};
