import { computed, effect } from '@preact/signals';
import type { Point } from '../../core/maths.ts';
import { MAX_OVERLAY_MARKS } from '../../engine/formats.ts';
import { device } from '../../ui/input/device.ts';
import { readLayout } from '../../ui/input/key-labels.ts';
import { isReplay, type GameUi } from '../../ui/state/game-ui.ts';
import { isThrowing } from '../../ui/state/interaction.ts';
import { followOtherTabs, settings } from '../../ui/state/settings.ts';
import { isAiming } from '../../ui/state/tools.ts';
import { marksFor } from './aim-marks.ts';
import { edgeDirection, takeJump, trackView } from './camera.ts';
import { gameInPlay, type InputContext } from './context.ts';
import { CursorActions } from './cursor-actions.ts';
import { keepFocus } from './focus.ts';
import { listenToPad } from './gamepad/gamepad.ts';
import { cursorFor, watchPointer } from './hover.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToMouse } from './mouse.ts';
import { watchLandmark } from './reveal-landmark.ts';
import { watchSelection } from './selection-marks.ts';
import { listenToTouch } from './touch.ts';
import { WorldPointer } from './world-pointer.ts';

export interface Input {
  /** Runs before each frame is drawn, with the real seconds since the last. */
  update(seconds: number): void;
}

const PAN_PIXELS_PER_SECOND = 900;

/** Makes the world a stop for Tab, and brings the focus back to it when the player takes up something to use there. */
function offerWorld({ container, game, signal }: InputContext): void {
  Object.assign(container, { role: 'application', ariaLabel: 'World' });
  const inHand = computed(() => {
    const { ui } = game;
    if (!ui) return undefined;
    const { held, aiming, blueprint } = ui;
    return ui.armed.value ?? (aiming.value || ui.pinging.value || blueprint.value || held.value);
  });
  const stops = [
    effect(() => void (container.tabIndex = game.ui ? 0 : -1)),
    inHand.subscribe((thing) => thing && device.peek() === 'keys' && container.focus()),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
}

/** Listens to the keyboard, the mouse, fingers, a gamepad and the window. */
export function listen(context: InputContext): Input {
  const { container, game, services, signal } = context;
  const { camera } = game.stage;
  const { player } = services;
  const pointer = new WorldPointer(context);
  const cursorActions = new CursorActions(context, pointer);
  const pad = listenToPad(context, cursorActions);
  const keys = listenToKeys(context, cursorActions);
  const releaseMouse = listenToMouse(context, pointer);
  const releaseFingers = listenToTouch(context, pointer);
  const watch = watchPointer(services.ask);
  const selectionMarks = watchSelection(services.ask);
  const revealLandmark = watchLandmark(game);
  let cursor = '';

  function releasePointer(): void {
    releaseMouse();
    releaseFingers();
    pointer.abandon();
  }
  container.addEventListener('pointercancel', releasePointer, { signal });
  signal.addEventListener('abort', releasePointer);

  // What is let go while the window is blurred sends no event, so everything counts as let go.
  function release(): void {
    keys.release();
    pad.release();
    releasePointer();
  }
  window.addEventListener('blur', release, { signal });
  document.addEventListener(
    'visibilitychange',
    () => {
      if (!document.hidden) return;
      release();
      void game.simulation.hide();
    },
    { signal },
  );

  // A menu, a defeat or a new world takes the controls from the player in the same way.
  const inPlay = computed(() => gameInPlay(game));
  signal.addEventListener('abort', inPlay.subscribe(release));

  readLayout();
  // No event tells of a change of layout, but one is mostly made with the window out of focus.
  window.addEventListener('focus', readLayout, { signal });
  followOtherTabs(signal);
  keepFocus(context);
  offerWorld(context);

  function pan({ x, y }: Point, seconds: number): void {
    camera.pan(x * PAN_PIXELS_PER_SECOND * seconds, y * PAN_PIXELS_PER_SECOND * seconds);
  }

  function showPointing(ui: GameUi): void {
    if (ui.mode.value.building) watch(ui, ui.pointer.value && !isAiming(ui) && !ui.box.value ? player.aim : undefined);
    const showsArc = isThrowing(ui) && !ui.armed.value && (ui.aiming.value || ui.pointer.value);
    ui.flight.value = showsArc ? player.flight : undefined;
    ui.workingAt.value = ui.hud.value.work ? game.focus : undefined;
    const wanted = cursorFor(ui);
    if (wanted !== cursor) container.style.cursor = cursor = wanted;
  }

  return {
    update(seconds) {
      pan(keys.panning(), seconds);
      pan(pad.panning(), seconds);
      game.fightCamera.update(game.ui);
      const ui = inPlay.value;
      game.stage.overlay = ui
        ? [...marksFor(ui, game.focus, player.aim), ...selectionMarks(ui)].slice(0, MAX_OVERLAY_MARKS)
        : [];
      if (!ui) return;
      if (device.value === 'keys' && !isReplay(ui))
        cursorActions.cursor.update(ui, keys.isWalking() || pad.isCarrying());
      const atEdge = settings.edgeScrolling.value && device.value !== 'keys' && ui.pointer.value;
      if (atEdge) pan(edgeDirection(atEdge), seconds);
      revealLandmark(ui, seconds);
      takeJump(camera, ui);
      showPointing(ui);
      // The stage moves the camera once this returns, and what is pinned to the map must not trail it by a frame.
      queueMicrotask(() => trackView(camera, ui));
    },
  };
}
