// Which of a gamepad's buttons the player may choose for what.
import * as v from 'valibot';
import { ACTION_NAMES, ACTIONS, SLOT_ACTIONS, type ActionName } from './actions.ts';

export const BRANDS = ['Xbox', 'PlayStation', 'Nintendo'] as const;
export type Brand = (typeof BRANDS)[number];

/** In the order of the standard mapping. */
// prettier-ignore
export const PAD_BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Start', 'LS', 'RS', 'Up', 'Down', 'Left', 'Right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** While the left trigger is held, every other button has a second meaning. */
export type Chord = PadButton | `LT+${PadButton}`;

/** An action with no chord, or an empty one, is reached from the list of actions. */
export type PadLayout = Partial<Record<ActionName, Chord | ''>>;

// prettier-ignore
export const DEFAULT_LAYOUT: PadLayout = {
  use: 'A', menu: 'B', options: 'X', action_list: 'Y', dash: 'LB', next_thing: 'RB', strike: 'RT',
  hud_buttons: 'View', rotate: 'LS', recentre: 'RS',
  throw: 'LT+A', corpse_burst: 'LT+X', rally: 'LT+Y', raise: 'LT+B', eat: 'LT+LB', build: 'LT+RB',
  last_slot: 'LT+Left', next_slot: 'LT+Right', zoom_in: 'LT+Up', zoom_out: 'LT+Down',
  ping: 'LT+View', pause: 'LT+Start', slower: 'LT+LS', faster: 'LT+RS',
};

/** The sticks walk and look, and the hotbar is stepped along. */
export const PAD_ACTIONS = ACTION_NAMES.filter(
  (name) => !ACTIONS[name].walks && !ACTIONS[name].looks && !SLOT_ACTIONS.includes(name),
);

/** The list of actions cannot stand in for these, so each always has a chord. */
export const ESSENTIALS: ActionName[] = ['use', 'menu', 'strike', 'action_list', 'hud_buttons'];

const FREE_CHORDS = PAD_BUTTONS.flatMap((button): Chord[] => [button, `LT+${button}`]).filter(
  (chord) => !/^(Start|Up|Down|Left|Right)$|LT$/.test(chord),
);

export function isFree(chord: Chord): boolean {
  return FREE_CHORDS.includes(chord);
}

export function actionIn(layout: PadLayout, chord: Chord): ActionName | undefined {
  return PAD_ACTIONS.find((action) => layout[action] === chord);
}

/** The defaults under the player's choices. A default that has been chosen for another action gives way. */
export function layoutWith(choices: PadLayout): PadLayout {
  const defaults = Object.entries(DEFAULT_LAYOUT).filter(([, chord]) => chord && !actionIn(choices, chord));
  return { ...Object.fromEntries(defaults), ...choices };
}

/** Gives an action a chord, or none. Any other action that had it takes the first one's old chord. */
export function withChord(choices: PadLayout, action: ActionName, chord: Chord | ''): PadLayout {
  const layout = layoutWith(choices);
  const rival = chord && actionIn(layout, chord);
  const all: PadLayout = { ...layout, ...(rival && { [rival]: layout[action] }), [action]: chord };
  const changed = PAD_ACTIONS.filter((name) => (all[name] ?? '') !== (DEFAULT_LAYOUT[name] ?? ''));
  return Object.fromEntries(changed.map((name) => [name, all[name] ?? '']));
}

/** An essential action that these choices would leave without a chord. */
export function strandedBy(choices: PadLayout): ActionName | undefined {
  const layout = layoutWith(choices);
  return ESSENTIALS.find((action) => !layout[action]);
}

export const PadChoicesSchema: v.GenericSchema<unknown, PadLayout> = v.pipe(
  v.record(v.picklist(PAD_ACTIONS), v.picklist(['', ...FREE_CHORDS])),
  v.check(
    (choices) =>
      !strandedBy(choices) && PAD_ACTIONS.every((name) => !choices[name] || actionIn(choices, choices[name]) === name),
  ),
);
