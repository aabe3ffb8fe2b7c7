import { describe, expect, test } from 'vitest';
import { callsOf, CUES, type Call } from '../../src/audio/cues/cues.ts';
import { HEADROOM, KNEE, limited } from '../../src/audio/limiter.ts';
import { hertzOf, keyOf } from '../../src/audio/synth/recipe.ts';
import { loudnessOf, peakOf } from '../../src/audio/synth/render.ts';
import { AMBIENCES, weave } from '../../src/audio/tracks/ambiences.ts';
import { INSTRUMENTS } from '../../src/audio/tracks/instruments.ts';
import { PIECES, sceneOf } from '../../src/audio/tracks/scene.ts';
import { arrange } from '../../src/audio/tracks/score.ts';
import type { Note } from '../../src/audio/tracks/track.ts';
import { MOST_VOICES, Voices } from '../../src/audio/voices.ts';
import { EFFECT_KINDS } from '../../src/content/effects.ts';
import { namesOf } from '../../src/core/table.ts';
import type { Hud } from '../../src/protocol/hud.ts';
import { testEvery } from '../every.ts';
import { between, energyOf, mixdown, rmsOf, samplesOf, strongestBand } from './listening.ts';

const VIEW = { x: 100, y: 100, width: 20, height: 12 };
const MIDDLE = { x: 110, y: 106 };
const dice = (seed = 1) => ({ seed, rolls: 0 });

/** One call, alone. */
function heard(call: Call): Float32Array[] {
  const voice = new Voices().admit({ place: MIDDLE, ...call }, VIEW, 0);
  return mixdown(voice ? [{ ...voice, at: 0 }] : [], 2);
}

describe('effects', () => {
  testEvery('an effect has a cue', EFFECT_KINDS, (kind) => expect(namesOf(CUES)).toContain(kind));

  testEvery('each take of a cue is audible and unclipped, with no click at either end', namesOf(CUES), (name) => {
    const { takes, crowd, level } = CUES[name];
    for (const samples of [...takes, ...(crowd ? [crowd] : [])].map(samplesOf)) {
      expect(loudnessOf(samples) * level, 'loudness').toBeGreaterThan(0.02);
      expect(peakOf(samples) * level, 'peak').toBeLessThan(0.95);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1)!), 'ends').toBeLessThan(0.01);
    }
  });

  test('each grunt is louder and longer than the last, and the bellow outdoes them all', () => {
    const calls: Call[] = [...[1, 2, 3].map((size): Call => ({ cue: 'grunt', size })), { cue: 'bellow' }];
    const sounds = calls.map((call) => heard(call)[0]);
    for (const measure of [loudnessOf, (samples: Float32Array) => samples.findLastIndex((sample) => sample !== 0)]) {
      const values = sounds.map(measure);
      for (let hit = 1; hit < values.length; hit++) expect(values[hit]).toBeGreaterThan(values[hit - 1] * 1.1);
    }
  });

  test("a distracted bird's call is pure and climbs, and a screech is harsh and does not", () => {
    const [call, screech] = [CUES.distracted, CUES.screech].map(({ takes }) =>
      [0, 0.52].map((from) => strongestBand(between(samplesOf(takes[0]), from, from + 0.07), 700, 6000)),
    );
    expect(call[1].hertz).toBeGreaterThan(call[0].hertz * 1.3);
    expect(screech[1].hertz).toBeLessThan(screech[0].hertz);
    expect(call[0].share).toBeGreaterThan(screech[0].share * 1.5);
  });

  test('repeats differ in pitch', () => {
    const voices = new Voices();
    const rates = [0, 1, 2, 3].map((now) => voices.admit({ cue: 'chip' }, VIEW, now)!.rate);
    expect(new Set(rates).size).toBe(4);
  });

  test('an update calls for its news, its incidents and its effects', () => {
    const calls = callsOf({
      changed: { outcome: 'lost' },
      events: { moon_rose: 1, 'built:well': 2, enemy_slain: 40 },
      incidents: [{ kind: 'planted', seed: 'shambler', ...MIDDLE }],
      sounds: [{ effect: 'grunt', count: 1, size: 2, ...MIDDLE }],
    });
    expect(calls.map(({ cue }) => cue)).toEqual(['defeat', 'moonrise', 'done', 'dig', 'grunt']);
    expect(calls[4]).toMatchObject({ size: 2, place: MIDDLE });
  });
});

describe('the mix', () => {
  test('left is left, and right is right', () => {
    const ears = (x: number) => heard({ cue: 'thud', place: { ...MIDDLE, x } }).map(energyOf);
    const [west, middle, east] = [101, 110, 119].map(ears);
    expect(west[0]).toBeGreaterThan(west[1] * 4);
    expect(east[1]).toBeGreaterThan(east[0] * 4);
    expect(middle[0]).toBeCloseTo(middle[1]);
  });

  test('a gallop fades as it leaves the view, to nothing', () => {
    const levels = [106, 112, 118, 126, 150].map((y) => rmsOf(heard({ cue: 'gallop', place: { ...MIDDLE, y } })[0]));
    for (let step = 1; step < levels.length; step++) expect(levels[step]).toBeLessThan(levels[step - 1] * 0.8);
    expect(levels.at(-1)).toBe(0);
  });

  test('thousands dying are one thicker voice, not much louder than one death', () => {
    const [one, thousands] = [1, 5000].map((count) => new Voices().admit({ cue: 'death', count }, VIEW, 0)!);
    expect(thousands.recipe.length).toBeGreaterThan(one.recipe.length);
    expect(thousands.gain / one.gain).toBeGreaterThan(1.1);
    expect(thousands.gain / one.gain).toBeLessThan(1.5);
  });

  /** Each of these cues, ten times a second and a thousand at a time. */
  function flood(cues: readonly Call['cue'][], seconds: number) {
    const voices = new Voices();
    const notes: (Note & { until: number })[] = [];
    for (let at = 0; at < seconds; at += 0.1) {
      for (const cue of cues) {
        const voice = voices.admit({ cue, place: MIDDLE, count: 1000, size: 3 }, VIEW, at);
        if (!voice) continue;
        const note = { ...voice, at, until: voice.endsAt };
        voice.stop.signal.onabort = () => (note.until = at);
        notes.push(note);
      }
    }
    return { voices, notes };
  }

  test('a flood keeps to the limit of voices, and the moonrise is still heard', () => {
    const { voices, notes } = flood(EFFECT_KINDS, 3);
    const sounding = (now: number) => notes.filter(({ at, until }) => at <= now && now < until).length;
    expect(Math.max(...notes.map(({ at }) => sounding(at)))).toBe(MOST_VOICES);
    expect(voices.admit({ cue: 'death' }, VIEW, 2.9)).toBeUndefined();
    expect(voices.admit({ cue: 'moonrise' }, VIEW, 2.9)).toBeDefined();
  });

  test('a siege in a storm hardly needs the limiter, and everything at once does not clip', () => {
    const backdrop = [...arrange(PIECES.moon, dice()).notes, ...weave('bone_storm', dice()).notes];
    const [siege] = mixdown(
      [
        ...flood(['enemy_hit', 'friend_hit', 'death', 'structure_hit', 'rise', 'crumble', 'twang', 'pop'], 4).notes,
        ...backdrop,
      ],
      4,
    );
    expect(siege.filter((sample) => Math.abs(sample) > KNEE).length / siege.length).toBeLessThan(0.01);

    const [worst] = mixdown([...flood(namesOf(CUES), 4).notes, ...backdrop], 4);
    expect(peakOf(worst)).toBeGreaterThan(1);
    expect(peakOf(worst)).toBeLessThan(HEADROOM);
    expect(peakOf(worst.map(limited))).toBeLessThan(0.99);
  });
});

describe('music and ambience', () => {
  testEvery('an ambience has no gap, and does not clip', namesOf(AMBIENCES), (name) => {
    for (const ear of mixdown(weave(name, dice()).notes, 30)) {
      for (let second = 3; second < 30; second++)
        expect(rmsOf(between(ear, second, second + 1))).toBeGreaterThan(0.001);
      expect(peakOf(ear)).toBeLessThan(KNEE);
    }
  });

  testEvery('a piece lasts minutes with no gap, does not clip, and varies', namesOf(PIECES), (name) => {
    const { notes, seconds } = arrange(PIECES[name], dice());
    expect(seconds).toBeGreaterThan(180);
    const [ear] = mixdown(notes, seconds);
    for (let from = 0; from < seconds - 2; from += 2)
      expect(rmsOf(between(ear, from, from + 2))).toBeGreaterThan(0.005);
    expect(peakOf(ear)).toBeLessThan(KNEE);
    expect(arrange(PIECES[name], dice(2)).notes.length).not.toBe(notes.length);
  });

  test('every lead is in tune', () => {
    for (const { instrument } of Object.values(PIECES).flatMap(({ leads }) => leads)) {
      const samples = samplesOf(INSTRUMENTS[instrument](hertzOf(keyOf('A4')), 0.3));
      expect(strongestBand(between(samples, 0.1, 0.3), 330, 600).hertz / 440, instrument).toBeCloseTo(1, 1.5);
    }
  });

  test('a bar of the wrong length is refused, by name', () => {
    const piece = { ...PIECES.day, form: 'short', sections: { short: { chords: 'Dm', melody: 'D5:2 E5' } } };
    expect(() => arrange(piece, dice())).toThrow('The bar "D5:2 E5" has 3 steps, not 6.');
  });

  test('the scene follows the hour, the weather, the moon and the clock', () => {
    const noon = {
      outcome: 'playing',
      daylight: { isDay: true },
      weather: { now: 'clear' },
      moon: { phase: 'waiting' },
      clock: { paused: false },
      endless: null,
      bosses: [],
      sleep: null,
    };
    const scene = (change: object) => sceneOf({ ...noon, ...change } as Hud);
    expect(scene({})).toEqual({ piece: 'day', ambience: 'day', hushed: false });
    expect(scene({ daylight: { isDay: false } })).toMatchObject({ piece: 'night', ambience: 'night' });
    expect(scene({ weather: { now: 'fog' } }).ambience).toBe('fog');
    expect([scene({ moon: { phase: 'raging' } }).piece, scene({ endless: {} }).piece]).toEqual(['moon', 'moon']);
    expect(scene({ endless: {}, bosses: [{}] }).piece).toBe('boss');
    expect([scene({ clock: { paused: true } }).hushed, scene({ sleep: {} }).hushed]).toEqual([true, true]);
    expect(scene({ outcome: 'lost' }).piece).toBeUndefined();
  });
});
