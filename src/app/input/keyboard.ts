// Decides whom each key is for: a field, a panel's controls, the tile cursor or the game.
import type { Point } from '../../core/maths.ts';
import type { Action } from '../../ui/input/action.ts';
import { ACTIONS } from '../../ui/input/actions.ts';
import { actionOf } from '../../ui/input/bindings.ts';
import { device } from '../../ui/input/device.ts';
import { perform, tellIfIdle, worksIn } from '../../ui/input/perform.ts';
import { isReplay, type GameUi } from '../../ui/state/game-ui.ts';
import { gameInPlay, type InputContext } from './context.ts';
import { CursorActions } from './cursor-actions.ts';
import { focusedControl, focusToward, isModalOpen } from './focus.ts';
import { PadKey } from './gamepad/pad-key.ts';

export interface Keys {
  /** The way that the keys that are down ask to pan. */
  panning(): Point;
  isWalking(): boolean;
  release(): void;
}

const STILL: Point = { x: 0, y: 0 };
const ARROWS: Record<string, Point | undefined> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
};

const isEnter = ({ key }: KeyboardEvent): boolean => key === 'Enter';

function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
}

/** Shortcuts belong to the browser, and all but Escape and the function keys belong to a field that has the focus. */
function isForGame(event: KeyboardEvent): boolean {
  const { code, ctrlKey, metaKey, altKey } = event;
  return !(ctrlKey || metaKey || altKey) && (!isInField(event) || /^(Escape|F\d+)$/.test(code));
}

/** The browser's help and searches. Where one is the game's key, it must not open those on a screen that has no use for it. */
const BROWSER_KEYS = /^(F\d+|Slash|Quote)$/;

export function listenToKeys({ container, game, services, signal }: InputContext, cursor: CursorActions): Keys {
  const { player } = services;
  const held = new Set<Action>();
  const hasCursor = (ui: GameUi | undefined): boolean => device.value === 'keys' && !!ui && !isReplay(ui);

  function directionOf(kind: 'walks' | 'looks'): Point {
    const ways = [...held].map((action) => action[kind] ?? STILL);
    return ways.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }), STILL);
  }

  /** Whether the control in focus keeps a key from the game. The arrows move on to its neighbours in a panel. */
  function isForControl(event: KeyboardEvent, action: Action | undefined, control: Element): boolean {
    const clicks = action?.cursor === 'clicks';
    // A key that was down before the focus came must not press what it lands on.
    if (clicks && held.has(action)) event.preventDefault();
    if (clicks || isEnter(event)) return true;
    if (device.value !== 'keys') return false;
    const way = ARROWS[event.key];
    if (way && focusToward(control, way)) event.preventDefault();
    // Shift is on its way to Shift+Tab.
    return event.key === 'Shift' || (!!way && (!game.ui || control.matches('dialog *, [role=dialog] *')));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event instanceof PadKey || !isForGame(event)) return;
    const name = actionOf(event.code);
    const action = name && ACTIONS[name];
    if (action && BROWSER_KEYS.test(event.code)) event.preventDefault();
    const control = focusedControl(container);
    if (control && isForControl(event, action, control)) return;
    const ui = action?.where === 'everywhere' ? game.ui : gameInPlay(game);
    if (!name || !action || !ui) return;
    if (event.repeat ? !worksIn(ui, name) : tellIfIdle(ui, name)) return;
    const isCursorKey = action.cursor || (action.looks && hasCursor(ui));
    if ((isCursorKey || action.needsWorld) && isModalOpen()) return;
    // This is also what keeps Space from pressing a button that has the focus.
    event.preventDefault();
    if (isCursorKey) {
      const wasOut = hasCursor(ui);
      device.value = 'keys';
      container.focus();
      // Nothing is done to a tile that the player has not seen.
      if (!wasOut && action.cursor !== 'moves') return;
    }
    if (event.repeat && action.keyUp && !held.has(action)) return;
    held.add(action);
    player.walk(directionOf('walks'));
    if (action.looks && isCursorKey) cursor.step(ui, event.repeat ? directionOf('looks') : action.looks, event.repeat);
    else if (event.repeat) return;
    else if (action.keyDown) action.keyDown({ ...services, ui, cursor });
    else perform({ ...services, ui }, name);
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    const name = actionOf(code);
    const { ui } = game;
    if (!name || !held.delete(ACTIONS[name]) || !ui) return;
    player.walk(directionOf('walks'));
    ACTIONS[name].keyUp?.({ ...services, ui, cursor });
  }

  /** Tab, or Enter on a button, shows that the player has no hand on a pointer. */
  function noticeKeys(event: KeyboardEvent): void {
    const isOnButton = isEnter(event) && !isInField(event) && focusedControl(container);
    if ((event.key === 'Tab' && !event.altKey && !event.metaKey && !event.ctrlKey) || isOnButton) device.value = 'keys';
  }

  function noticePointer(): void {
    if (device.value === 'keys') {
      cursor.abandon();
      if (game.ui) game.ui.cursor.value = game.ui.pointer.value = undefined;
    }
    device.value = 'pointer';
  }

  function release(): void {
    const { ui } = game;
    if (ui) held.forEach(({ keyLost }) => keyLost?.(ui));
    held.clear();
    cursor.abandon();
    player.walk(STILL);
  }

  /** With no key down, whatever walks the player is the joystick. */
  function releaseIf(isDeaf: boolean): void {
    if (isDeaf && held.size > 0) release();
  }

  // No `keyup` comes while Cmd is down on macOS, nor during the browser's own menu or drag, and the window does not blur.
  addEventListener('keydown', ({ metaKey }: KeyboardEvent) => releaseIf(metaKey), { capture: true, signal });
  for (const type of ['contextmenu', 'dragstart']) {
    addEventListener(type, ({ defaultPrevented }) => releaseIf(!defaultPrevented), { signal });
  }
  addEventListener('keydown', noticeKeys, { capture: true, signal });
  addEventListener('pointerdown', noticePointer, { capture: true, signal });
  addEventListener('pointermove', noticePointer, { capture: true, signal });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });

  return {
    panning: () => (hasCursor(game.ui) ? STILL : directionOf('looks')),
    isWalking: () => Object.values(directionOf('walks')).some(Boolean),
    release,
  };
}
