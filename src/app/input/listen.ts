import { computed } from '@preact/signals';
import type { Round } from '../../ui/state.ts';
import type { CameraControls } from '../stage-types.ts';
import { marksFor } from './aim-marks.ts';
import { listenToKeys } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { roundInPlay, type Wiring } from './wiring.ts';

export interface Input {
  /** Runs before each frame is drawn, with the real seconds since the last. */
  update(seconds: number): void;
}

/** Tiles that the view must move before the arrows at its edge are placed again. */
const VIEW_TOLERANCE = 0.25;

function trackView(camera: CameraControls, { view }: Round): void {
  const { x, y } = camera.toWorld(0, 0);
  const far = camera.toWorld(innerWidth, innerHeight);
  const [width, height] = [far.x - x, far.y - y];
  const last = view.value;
  const change = last && Math.hypot(x - last.x, y - last.y, width - last.width, height - last.height);
  if (change === undefined || change > VIEW_TOLERANCE) view.value = { x, y, width, height };
}

/** Listens to the keyboard, the pointer and the window. */
export function listen(wiring: Wiring): Input {
  const { game, orders, signal } = wiring;
  const keys = listenToKeys(wiring);
  const pointer = listenToPointer(wiring);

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

  return {
    update(seconds) {
      keys.pan(seconds);
      const round = inPlay.value;
      game.stage.overlay = round ? marksFor(round, game.focus, orders.aim) : [];
      if (round) trackView(game.stage.camera, round);
    },
  };
}
