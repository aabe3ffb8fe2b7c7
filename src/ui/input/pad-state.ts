// What passes between the gamepad, which `app/input` reads, and the page's parts that are there for it.
import { signal } from '@preact/signals';
import type { ActionName } from './actions.ts';
import type { Chord } from './pad-layout.ts';

/** Why a pad does not work. */
export const padNotice = signal<string>();

/** The control that the pad is on, while it works a panel or the HUD's buttons. */
export const padFocus = signal<HTMLElement>();

/** While there is one, it gets the next chord in place of the page. */
export const chordCatcher = signal<(chord: Chord) => void>();

/** What was picked from the list of actions, until the pad has carried it out. */
export const pickedAction = signal<ActionName>();

/** The rows of the keyboard on screen. */
export const LETTERS = ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm-.?'];

/** The field that the keyboard on screen types in, which keeps the focus, and the letter that is marked. */
export const typing = signal<{ field: HTMLInputElement; x: number; y: number; isUpper: boolean }>();
