// A gamepad's buttons as the player has them now. They are stored apart from the keys.
import { computed } from '@preact/signals';
import { preference, storePreference } from '../state/settings.ts';
import { ACTIONS, type ActionName } from './actions.ts';
import { chordLabel } from './pad-buttons.ts';
import { actionIn, isFree, layoutWith, PadChoicesSchema, strandedBy, withChord } from './pad-layout.ts';
import type { Chord, PadLayout } from './pad-layout.ts';

export const padChoices = preference('padButtons', PadChoicesSchema, {});
export const padLayout = computed(() => layoutWith(padChoices.value));

export function choosePadButtons(choices: PadLayout): void {
  padChoices.value = choices;
  storePreference('padButtons', choices);
}

/** Esc both backs out and opens the menu. A gamepad has a button for each, and the menu's is fixed. */
export function padActionName(action: ActionName): string {
  return action === 'menu' ? 'Back' : ACTIONS[action].label;
}

/** It is empty for an action that is only in the list. */
export function padLabel(action: ActionName): string {
  const { walks, looks } = ACTIONS[action];
  return walks ? 'Left stick' : looks ? 'Right stick' : chordLabel(padLayout.value[action] ?? '');
}

/** Gives an action a chord, or none, if it may have that, and says what came of it. */
export function rebindPad(action: ActionName, chord: Chord | ''): { ok: boolean; text: string } {
  if (chord && !isFree(chord)) return { ok: false, text: 'The D-pad alone always moves the cursor.' };
  const rival = chord && actionIn(padLayout.value, chord);
  const choices = withChord(padChoices.value, action, chord);
  const stranded = strandedBy(choices);
  if (stranded) return { ok: false, text: `${padActionName(stranded)} must keep a button.` };
  choosePadButtons(choices);
  const changed = rival && rival !== action ? [action, rival] : [action];
  const lines = changed.map((name) => `${padActionName(name)} is now ${padLabel(name) || 'only in All actions'}.`);
  return { ok: true, text: lines.join(' ') };
}
