// @vitest-environment happy-dom
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { choosePadButtons, padChoices, padLayout, rebindPad } from '../../src/ui/input/pad-bindings.ts';
import { brandOf } from '../../src/ui/input/pad-buttons.ts';
import {
  DEFAULT_LAYOUT,
  ESSENTIALS,
  layoutWith,
  PAD_ACTIONS,
  PAD_BUTTONS,
  PadChoicesSchema,
  type Chord,
} from '../../src/ui/input/pad-layout.ts';

afterEach(() => choosePadButtons({}));

test('the default buttons are ones that a player could choose, and no two are the same', () => {
  expect(v.parse(PadChoicesSchema, DEFAULT_LAYOUT)).toEqual(DEFAULT_LAYOUT);
});

test('after any changes, no chord has two actions, the essentials have one each, and what is stored opens as it was', () => {
  const chord = fc.constantFrom<Chord | ''>('', ...PAD_BUTTONS.flatMap((button): Chord[] => [button, `LT+${button}`]));
  const holds = fc.property(fc.array(fc.tuple(fc.constantFrom(...PAD_ACTIONS), chord)), (changes) => {
    choosePadButtons({});
    for (const [action, wanted] of changes) {
      const before = padLayout.value[action];
      const { ok } = rebindPad(action, wanted);
      expect(padLayout.value[action] ?? '').toBe(ok ? wanted : (before ?? ''));
    }
    const chords = Object.values(padLayout.value).filter(Boolean);
    expect(new Set(chords).size).toBe(chords.length);
    expect(ESSENTIALS.filter((name) => !padLayout.value[name])).toEqual([]);
    expect(v.parse(PadChoicesSchema, JSON.parse(JSON.stringify(padChoices.value)))).toEqual(padChoices.value);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test('a stored choice holds over a default that has since been given its button', () => {
  const { companion, dash } = layoutWith({ companion: 'LB' });
  expect([companion, dash]).toEqual(['LB', undefined]);
});

test('stored buttons that could not be played with are refused', () => {
  const spoilt = [{ use: '' }, { dash: 'A' }, { dash: 'Start' }, { dash: 'LS', eat: 'LS' }, { dash: 'KeyC' }, 'A'];
  expect(spoilt.filter((stored) => v.is(PadChoicesSchema, stored))).toEqual([]);
});

test("a pad's maker is known from each browser's way of naming it", () => {
  const brands = {
    'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)': 'PlayStation',
    '54c-9cc-Wireless Controller': 'PlayStation',
    'DualSense Wireless Controller Extended Gamepad': 'PlayStation',
    '057e-2009-Pro Controller': 'Nintendo',
    'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 054c)': 'Xbox',
    xinput: 'Xbox',
  };
  expect(Object.keys(brands).map(brandOf)).toEqual(Object.values(brands));
});
