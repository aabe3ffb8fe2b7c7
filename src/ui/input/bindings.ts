// The keys as the player has them now.
import { preference, storePreference } from '../state/settings.ts';
import { ACTION_NAMES, ACTIONS, type ActionName } from './actions.ts';
import { usingPad } from './device.ts';
import { codeIn, KeyChoicesSchema, objectionTo, ownerIn, withKey, type KeyChoices } from './key-choices.ts';
import { labelOf } from './key-labels.ts';
import { padLabel } from './pad-bindings.ts';

export const keyChoices = preference('keys', KeyChoicesSchema, {});

export function chooseKeys(choices: KeyChoices): void {
  keyChoices.value = choices;
  storePreference('keys', choices);
}

export function actionOf(code: string): ActionName | undefined {
  // However the keys are bound, there is a way back to the settings.
  if (code === 'Escape') return 'menu';
  const choices = keyChoices.value;
  return ownerIn(choices, code) ?? ACTION_NAMES.find((name) => !choices[name] && ACTIONS[name].keys.includes(code));
}

/** What is printed on an action's key. It is empty for one that has only a button. */
export function keyboardLabel(action: ActionName): string {
  return labelOf(codeIn(keyChoices.value, action));
}

/** The same, or its button while a gamepad is in use. */
export function capLabel(action: ActionName): string {
  return usingPad.value ? padLabel(action) : keyboardLabel(action);
}

/** What to press, for a sentence. On a gamepad that may be the way through the list of actions. */
export function keyLabel(action: ActionName): string {
  if (!usingPad.value) return keyboardLabel(action);
  return padLabel(action) || `${padLabel('action_list')} > ${ACTIONS[action].label}`;
}

/** Runs of keys that go by one name. */
const RUNS: Record<string, string | undefined> = { 'Up Left Down Right': 'Arrows', '1 2 3 4 5 6 7 8 9 0': '1-0' };

export function keyLabels(actions: ActionName[]): string[] {
  const caps = [...new Set(actions.map(keyLabel))];
  const run = RUNS[caps.join(' ')];
  return run ? [run] : caps;
}

/** Gives an action a key if it may have it, and says what came of that. */
export function rebind(action: ActionName, code: string): { ok: boolean; text: string } {
  const choices = keyChoices.value;
  const objection = objectionTo(action, code);
  if (objection) return { ok: false, text: objection };
  const owner = ownerIn(choices, code);
  const rival = owner === action ? undefined : owner;
  if (rival && objectionTo(rival, codeIn(choices, action))) {
    return {
      ok: false,
      text: `${keyboardLabel(rival)} is taken by ${ACTIONS[rival].label}, which cannot have ${keyboardLabel(action)}.`,
    };
  }
  chooseKeys(withKey(choices, action, code));
  const changed = rival ? [action, rival] : [action];
  return { ok: true, text: changed.map((name) => `${ACTIONS[name].label} is now ${keyboardLabel(name)}.`).join(' ') };
}
