import { computed } from '@preact/signals';
import type { Point } from '../../core/maths.ts';
import { MAX_OVERLAY_MARKS } from '../../protocol/overlay.ts';
import { handsOf, isThrowing } from '../../ui/hands/state.ts';
import { settings } from '../../ui/settings.ts';
import { isCampaign, isEndlessNight, type Round } from '../../ui/state.ts';
import { Buttons } from '../hands/buttons.ts';
import { cursorFor, watchPointer } from '../hands/hover.ts';
import { watchSelection } from '../hands/selection-marks.ts';
import { createServices } from '../services.ts';
import { marksFor } from './aim-marks.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { edgeDirection, takeJump, trackView } from './view.ts';
import { roundInPlay, type Wiring } from './wiring.ts';

export interface Input {
  /** Runs before each frame is drawn, with the real seconds since the last. */
  update(seconds: number): void;
}

const PAN_PIXELS_PER_SECOND = 900;

/** Listens to the keyboard, the pointer and the window. */
export function listen(wiring: Wiring): Input {
  const { container, game, orders, actions, signal } = wiring;
  const { camera } = game.stage;
  const services = createServices(game, actions);
  const keys = listenToKeys(wiring, services);
  const pointer = listenToPointer(wiring, new Buttons(game, services));
  const watch = watchPointer(services.ask);
  const selectionMarks = watchSelection(services.ask);
  let cursor = '';

  // What is let go while the window is blurred sends no event, so everything counts as let go.
  function release(): void {
    keys.release();
    pointer.release();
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

  // A menu, a defeat or a new world takes the controls out of the player's hands in the same way.
  const inPlay = computed(() => roundInPlay(game));
  signal.addEventListener('abort', inPlay.subscribe(release));

  function pan({ x, y }: Point, seconds: number): void {
    camera.pan(x * PAN_PIXELS_PER_SECOND * seconds, y * PAN_PIXELS_PER_SECOND * seconds);
  }

  function showHands(round: Round): void {
    const hands = handsOf(round);
    const isAiming = round.armed.value !== undefined || isThrowing(hands);
    if (isCampaign(round) || isEndlessNight(round))
      watch(round, hands.pointer.value && !isAiming && !hands.box.value ? orders.aim : undefined);
    const showsArc = isThrowing(hands) && !round.armed.value && (hands.aiming.value || hands.pointer.value);
    hands.flight.value = showsArc ? orders.flight : undefined;
    hands.worker.value = round.hud.value.work ? game.focus : undefined;
    const wanted = cursorFor(round, hands);
    if (wanted !== cursor) container.style.cursor = cursor = wanted;
  }

  return {
    update(seconds) {
      pan(keys.panning(), seconds);
      const round = inPlay.value;
      game.stage.overlay = round
        ? [...marksFor(round, game.focus, orders.aim), ...selectionMarks(round)].slice(0, MAX_OVERLAY_MARKS)
        : [];
      if (!round) return;
      const atEdge = settings.edgeScrolling.value && handsOf(round).pointer.value;
      if (atEdge) pan(edgeDirection(atEdge), seconds);
      takeJump(camera, round);
      showHands(round);
      // The stage moves the camera once this returns, and what is pinned to the map must not trail it by a frame.
      queueMicrotask(() => trackView(camera, round));
    },
  };
}
