import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CONTROLS_PATH, withActions } from '../../src/tools/controls-page.ts';
import { ACTIONS, KEYED_ACTIONS, type ActionName } from '../../src/ui/input/actions.ts';
import { codeIn, KeyChoicesSchema, objectionTo, type KeyChoices } from '../../src/ui/input/key-choices.ts';
import { labelOf } from '../../src/ui/input/key-labels.ts';

const open = (stored: KeyChoices): KeyChoices => v.parse(KeyChoicesSchema, stored);

/** The actions of release 0.1.0. */
const FIRST_ACTIONS =
  `walk_up walk_left walk_down walk_right dash pan_up pan_left pan_down pan_right use options anchor box
    last_thing next_thing next_foe recentre corpse_burst rally raise throw eat companion next_weapon select_all follow
    stay guard go_to_crypt train plant build rotate crypt inventory compendium slot_1 slot_2 slot_3 slot_4 slot_5 slot_6
    slot_7 slot_8 slot_9 slot_10 pause slower faster zoom_out zoom_in minimap help stats menu`.split(
    /\s+/,
  ) as ActionName[];

/** Where its defaults differ. */
const FIRST_DEFAULTS: KeyChoices = { dash: 'ShiftLeft', go_to_crypt: 'KeyC' };

/** What that release stored after these changes, in which a taken key swaps with its owner. */
function storedByFirstRelease(changes: [ActionName, string][]): KeyChoices {
  const all = new Map(FIRST_ACTIONS.map((name) => [name, codeIn(FIRST_DEFAULTS, name)]));
  for (const [action, code] of changes) {
    for (const [name, held] of all) if (held === code) all.set(name, all.get(action)!);
    all.set(action, code);
  }
  return Object.fromEntries([...all].filter(([name, code]) => code !== codeIn(FIRST_DEFAULTS, name)));
}

test('no two actions have the same default key, or the same spare', () => {
  const codes = KEYED_ACTIONS.flatMap((name) => ACTIONS[name].keys);
  expect(codes.filter((code, place) => codes.indexOf(code) !== place)).toEqual([]);
});

test('no default key is a modifier or a shortcut that the browser keeps, and each could be chosen again', () => {
  const RESERVED = /^(Shift|Control|Alt|Meta|CapsLock|ContextMenu|PrintScreen|Tab$|F5$|F11$|F12$)/;
  const offenders = KEYED_ACTIONS.filter((name) =>
    ACTIONS[name].keys.some((code) => RESERVED.test(code) || objectionTo(name, code)),
  );
  expect(offenders).toEqual([]);
});

test('every action can be reached, and every key and button has an effect', () => {
  const offenders = Object.entries(ACTIONS).filter(([, action]) => {
    const { keys, button, isForPad, sends, opens, does, keyDown, walks, looks } = action;
    const isPerformed = sends || opens || does;
    return (
      (keys.length === 0 && !button?.bar && !isForPad) || (!isPerformed && (button || !(keyDown || walks || looks)))
    );
  });
  expect(offenders.map(([name]) => name)).toEqual([]);
});

test('the manual has every action, with its key', () => {
  const page = readFileSync(CONTROLS_PATH, 'utf8');
  expect(page, 'Run "npm run tables".').toBe(withActions(page));
  const isListed = ({ help, keys }) =>
    page
      .split('\n')
      .some(
        (line) =>
          line.includes(help) && (!keys[0] || line.replace('`` ` ``', '```').includes(`\`${labelOf(keys[0])}\``)),
      );
  expect(Object.values(ACTIONS).filter((action) => !isListed(action))).toEqual([]);
});

test('every action that a release stored a key for still takes one', () => {
  expect(FIRST_ACTIONS.map((name) => open({ [name]: 'End' })[name])).toEqual(FIRST_ACTIONS.map(() => 'End'));
});

test('an action whose new default the player has given to another takes a free key', () => {
  const stored = storedByFirstRelease([['eat', 'KeyC']]);
  expect(open(stored)).toEqual({ eat: 'KeyC', go_to_crypt: 'KeyE', dash: 'Backquote', ping: 'End' });
});

test('the keys of co-op give way to those that a player chose before there were any', () => {
  const stored = { dash: 'Backquote', eat: 'Quote', help: 'F2' };
  expect(open(stored)).toEqual({ ...stored, invite: 'End', ping: 'Insert', chat: 'KeyC' });
});

test('whatever keys the first release stored, each choice holds and every action has a key of its own', () => {
  const action = fc.constantFrom(...FIRST_ACTIONS.filter((name) => name !== 'menu'));
  const takenSince = KEYED_ACTIONS.filter((name) => !FIRST_ACTIONS.includes(name)).map((name) => codeIn({}, name));
  const code = fc.constantFrom(...takenSince, 'KeyC', 'Backslash', 'End', 'Insert', 'ShiftLeft', 'ShiftRight', 'KeyW');
  const holds = fc.property(fc.array(fc.tuple(action, code), { maxLength: 20, size: 'max' }), (changes) => {
    const stored = storedByFirstRelease(changes);
    const opened = open(stored);
    const keys = Object.fromEntries(KEYED_ACTIONS.map((name) => [name, codeIn(opened, name)]));
    expect(keys).toMatchObject(stored);
    expect(new Set(Object.values(keys)).size).toBe(KEYED_ACTIONS.length);
    if (!stored.dash) expect(keys.dash).not.toMatch(/Shift/);
    expect(open(opened)).toEqual(opened);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
