// Decides whom each of a gamepad's presses is for: a field, a panel's controls or the game.
import type { Point } from '../../../core/maths.ts';
import type { Action } from '../../../ui/input/action.ts';
import { ACTIONS, type ActionName } from '../../../ui/input/actions.ts';
import { device, usingPad } from '../../../ui/input/device.ts';
import { padLayout } from '../../../ui/input/pad-bindings.ts';
import { actionIn, type Chord } from '../../../ui/input/pad-layout.ts';
import { chordCatcher, padFocus, padNotice, pickedAction, typing } from '../../../ui/input/pad-state.ts';
import { perform, tellIfIdle } from '../../../ui/input/perform.ts';
import { isReplay, type GameUi } from '../../../ui/state/game-ui.ts';
import { touching } from '../../../ui/state/screen.ts';
import { gameInPlay, type InputContext } from '../context.ts';
import type { CursorActions } from '../cursor-actions.ts';
import { PANELS } from '../focus.ts';
import { PadAim } from './aim.ts';
import { PadKey } from './pad-key.ts';
import { blocker, controlInFocus, scrollBy, workControl } from './panels.ts';
import { pollPads } from './polling.ts';
import { headingOf, STILL, wayOf, type PadInput, type Reading } from './reader.ts';
import { stopTyping, typeWith } from './typing.ts';

export interface Pad {
  /** The way that it asks to pan, in a replay, which has no cursor. */
  panning(): Point;
  /** Whether the cursor should keep its distance from a player whom the stick walks. */
  isCarrying(): boolean;
  release(): void;
}

/** A stick that circles would otherwise send a room a command each frame. */
const TURN_EVERY_MS = 66;

export function listenToPad(context: InputContext, cursor: CursorActions): Pad {
  const { container, game, services, signal } = context;
  const aim = new PadAim(context, cursor);
  /** What each button that is down began. It may repeat only there. */
  const held = new Map<PadInput, Action | 'control' | 'cursor'>();
  let [heading, panning] = [STILL, STILL];
  let turnedAt = 0;
  /** A stick that was leaning as the pad came to a panel, or left it, does nothing there until it has been let go. */
  let stickOwner: 'world' | 'panel' | undefined;

  function walk(to: Point): void {
    const now = performance.now();
    if (to === heading || (to !== STILL && heading !== STILL && now - turnedAt < TURN_EVERY_MS)) return;
    [heading, turnedAt] = [to, now];
    services.player.walk(to);
  }

  function release(): void {
    const { ui } = game;
    const actions = [...held.values()].filter((began) => typeof began === 'object');
    held.clear();
    if (ui) for (const { keyLost } of actions) keyLost?.(ui);
    if (actions.length > 0) cursor.abandon();
    walk((panning = STILL));
  }

  function begin(ui: GameUi, name: ActionName, input: PadInput): void {
    if (tellIfIdle(ui, name)) return;
    const action = ACTIONS[name];
    held.set(input, action);
    if (action.cursor) container.focus();
    if (action.cursor === 'moves') aim.stay();
    if (name === 'strike' || name === 'recentre') aim.resume();
    if (action.keyDown) action.keyDown({ ...services, ui, cursor });
    else perform({ ...services, ui }, name);
  }

  function step(ui: GameUi, way: Point, isRepeat: boolean): void {
    aim.stay();
    if (!isReplay(ui)) cursor.step(ui, way, isRepeat);
  }

  function onPress(input: PadInput, isShifted: boolean): void {
    const [way, isLean] = [wayOf(input), input.startsWith('Lean')];
    const control = controlInFocus(container);
    const box = blocker();
    if (chordCatcher.value) {
      if (!isLean && input !== 'LT') chordCatcher.value((isShifted ? `LT+${input}` : input) as Chord);
      return;
    }
    if (isLean && stickOwner !== 'panel') return;
    held.set(input, 'control');
    if (typing.value) return typeWith(input, false);
    const second = isShifted && !box ? actionIn(padLayout.value, `LT+${input}` as Chord) : undefined;
    if (control && !second && workControl(control, input, false)) return;
    held.delete(input);

    const { ui } = game;
    const playing = gameInPlay(game);
    if (!ui || isLean) return;
    if (control && input === 'B' && !second) return begin(ui, 'menu', input);
    if (input === 'Start' && !second) {
      // An alarm lies over the menu, and must be answered first.
      if (ui.hud.value.outcome !== 'lost' && !box?.matches('.complaint *, :not(#page *)')) game.toggleMenu();
      return;
    }
    const name = second ?? actionIn(padLayout.value, input as Chord);
    if (!playing || (box && !(name && ACTIONS[name].opens && ACTIONS[name].opens === ui.panel.value))) return;
    if (name) begin(ui, name, input);
    else if (way) {
      held.set(input, 'cursor');
      step(ui, way, false);
    }
  }

  function onRepeat(input: PadInput): void {
    const began = held.get(input);
    const control = controlInFocus(container);
    const ui = gameInPlay(game);
    if (began === 'cursor' && ui && !control) step(ui, wayOf(input)!, true);
    else if (began === 'control' && typing.value) typeWith(input, true);
    else if (began === 'control' && control) workControl(control, input, true);
  }

  function onRelease(input: PadInput): void {
    const began = held.get(input);
    const { ui } = game;
    held.delete(input);
    if (ui && typeof began === 'object') began.keyUp?.({ ...services, ui, cursor });
  }

  /** From the list, an action does what its button on the HUD would, and failing that what its key would. */
  function performPicked(ui: GameUi, name: ActionName): void {
    const { sends, opens, does, keyDown, cursor: kind } = ACTIONS[name];
    container.focus();
    if (kind === 'moves') aim.stay();
    if (sends || opens || does) perform({ ...services, ui }, name);
    else keyDown?.({ ...services, ui, cursor });
  }

  function steer({ left, right }: Reading, seconds: number): void {
    const ui = blocker() ? undefined : gameInPlay(game);
    const control = (padFocus.value = controlInFocus(container));
    if (typing.value && typing.value.field !== control) stopTyping();
    walk(ui && stickOwner === 'world' && !isReplay(ui) ? headingOf(left, heading) : STILL);
    panning = STILL;
    if (control) scrollBy(control, right, seconds);
    else if (ui && isReplay(ui)) panning = right === STILL ? left : right;
    else if (ui) aim.update(ui, right, heading, [...held.values()].includes(ACTIONS.use), seconds);
  }

  function onReading(reading: Reading, seconds: number): void {
    const { pressed, repeated, released, isShifted, isUsed, left } = reading;
    const picked = pickedAction.peek();
    pickedAction.value = undefined;
    if (picked && game.ui) performPicked(game.ui, picked);

    const wasInUse = usingPad.value;
    if (isUsed) {
      [device.value, usingPad.value, touching.value, padNotice.value] = ['keys', true, false, undefined];
      dispatchEvent(new Event('padpress'));
    }
    if (!usingPad.value) return;

    if (left === STILL) stickOwner = undefined;
    else if (!stickOwner) {
      const control = controlInFocus(container);
      stickOwner = blocker() || typing.value || control?.closest(PANELS) ? 'panel' : 'world';
      // To walk is to leave the HUD's buttons.
      if (stickOwner === 'world') container.focus();
    }
    released.forEach(onRelease);
    // Nothing is done to a tile or a control that the player has not seen marked.
    for (const input of pressed) if (wasInUse || input !== 'A') onPress(input, isShifted);
    repeated.forEach(onRepeat);
    steer(reading, seconds);
  }

  function onLost(isUnplugged: boolean): void {
    release();
    if (!isUnplugged || !usingPad.value) return;
    const pauses = gameInPlay(game) && !game.isShared;
    usingPad.value = false;
    padNotice.value = `The gamepad is disconnected${pauses ? ', and the game is paused' : ''}.`;
    if (pauses) game.toggleMenu();
  }

  function putDown(event: Event): void {
    if (!(event instanceof PadKey)) usingPad.value = false;
  }
  for (const type of ['keydown', 'pointerdown', 'pointermove']) {
    addEventListener(type, putDown, { capture: true, signal });
  }
  const stop = usingPad.subscribe((isOn) => {
    document.documentElement.toggleAttribute('data-pad', isOn);
    if (isOn) return;
    release();
    stopTyping();
    padFocus.value = undefined;
  });
  signal.addEventListener('abort', stop);
  pollPads({ onReading, onLost }, signal);

  return {
    panning: () => panning,
    isCarrying: () => heading !== STILL && !!(game.ui?.blueprint.value ?? game.ui?.anchor.value),
    release,
  };
}
