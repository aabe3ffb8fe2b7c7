// How a piece is written down, and how it is arranged afresh each time through.
import { pick, rollBetween, type Dice } from '../../core/random.ts';
import { hertzOf, keyOf, type Recipe } from '../synth/recipe.ts';
import { INSTRUMENTS, SUSTAINED, type Instrument } from './instruments.ts';
import { trackOf, type Note, type Track } from './track.ts';

export interface Section {
  /** One for each bar, such as `Dm`, `Bb` or `A7`. */
  chords: string;
  /** Bars between `|`. A note or a rest (`-`) lasts one step, or as many as follow its colon. */
  melody: string;
}

export interface Part {
  instrument: Instrument;
  level: number;
  pan: number;
  /** Its lowest note. */
  from: string;
  /** A bar of steps: the digits of the chord's tones to play, from 0 at the root, or `.` to let the last sound on. */
  figure: string;
  /** Whether it keeps within an octave of `from`, which makes its chords lead smoothly, or stays on that note. */
  voicing?: 'close' | 'fixed';
}

export interface Piece {
  stepSeconds: number;
  stepsPerBar: number;
  sections: Record<string, Section>;
  /** The sections in order. One in brackets is left to the accompaniment. */
  form: string;
  leads: { instrument: Instrument; level: number; octave: number }[];
  accompaniments: Part[][];
}

/** What is played in a bar, and when, in steps. */
type Stroke = { step: number; steps: number; key: number };

const CHORDS: Record<string, number[]> = { '': [0, 4, 7], m: [0, 3, 7], 7: [0, 4, 7, 10] };
/** Seconds by which a note outlasts its steps, to join the next. */
const LEGATO = 0.06;
/** One rendering serves this many neighbouring keys, at different rates. */
const KEYS_PER_RECIPE = 3;

function melodyOf(bar: string, stepsPerBar: number): Stroke[] {
  let step = 0;
  const strokes = bar
    .trim()
    .split(/\s+/)
    .flatMap((word) => {
      const [note, length = '1'] = word.split(':');
      const steps = Number(length);
      step += steps;
      return note === '-' ? [] : [{ step: step - steps, steps, key: keyOf(note) }];
    });
  if (step !== stepsPerBar) throw new RangeError(`The bar "${bar.trim()}" has ${step} steps, not ${stepsPerBar}.`);
  return strokes;
}

function figureOf({ from, figure, voicing }: Part, chord: string): Stroke[] {
  const [, root, kind] = /^(.[#b]?)(.*)$/.exec(chord)!;
  const lowest = keyOf(from);
  const lift = (keyOf(`${root}9`) - lowest) % 12;
  const tones = CHORDS[kind].map((tone) => (voicing === 'close' ? (lift + tone) % 12 : lift + tone));
  const keyAt = (tone: number): number => tones[tone % tones.length] + 12 * Math.floor(tone / tones.length);
  return figure.split(' ').flatMap((digits, step, all) => {
    const next = all.findIndex((other, index) => index > step && other !== '.');
    const steps = (next < 0 ? all.length : next) - step;
    const played = digits.match(/\d/g) ?? [];
    return played.map((digit) => ({ step, steps, key: lowest + (voicing === 'fixed' ? 0 : keyAt(Number(digit))) }));
  });
}

/** Each section draws its lead and its accompaniment, never the lead of the one before. */
export function arrange(piece: Piece, dice: Dice): Track {
  const { stepSeconds, stepsPerBar } = piece;
  const recipes = new Map<string, Recipe>();
  const notes: Note[] = [];
  let bars = 0;

  function play(instrument: Instrument, level: number, pan: number, { step, steps, key }: Stroke): void {
    const root = KEYS_PER_RECIPE * Math.round(key / KEYS_PER_RECIPE);
    const name = `${instrument} ${root} ${instrument in SUSTAINED ? steps : ''}`;
    if (!recipes.has(name)) recipes.set(name, INSTRUMENTS[instrument](hertzOf(root), steps * stepSeconds + LEGATO));
    notes.push({
      // A player is never quite on the beat, and leans on the first of the bar.
      at: (bars * stepsPerBar + step) * stepSeconds + rollBetween(dice, 0, 0.012),
      gain: level * (step === 0 ? 1 : rollBetween(dice, 0.75, 0.92)),
      recipe: recipes.get(name)!,
      pan,
      rate: hertzOf(key) / hertzOf(root),
    });
  }

  let lead: Piece['leads'][number] | undefined;
  for (const entry of piece.form.split(' ')) {
    const name = entry.replace(/[()]/g, '');
    const { chords, melody } = piece.sections[name];
    const { instrument, level, octave } = (lead = pick(
      dice,
      piece.leads.filter((other) => other !== lead),
    ));
    const parts = pick(dice, piece.accompaniments);
    for (const [bar, chord] of chords.split(' ').entries()) {
      const tune = name === entry ? melodyOf(melody.split('|')[bar], stepsPerBar) : [];
      for (const stroke of tune) play(instrument, level, 0.1, { ...stroke, key: stroke.key + 12 * octave });
      for (const part of parts) {
        for (const stroke of figureOf(part, chord)) play(part.instrument, part.level, part.pan, stroke);
      }
      bars++;
    }
  }
  return trackOf(bars * stepsPerBar * stepSeconds, notes);
}
