import { TICKS_PER_SECOND } from '../../core/time.ts';
import { roundInPlay, type Wiring } from './wiring.ts';

/** Bits of `PointerEvent.buttons`. */
const BUTTONS = { left: 1, right: 2, middle: 4 };
/** A wheel's notch is at least this many pixels, and a touchpad gets there in many small events. */
const WHEEL_PIXELS_PER_STEP = 50;
const WHEEL_REST_MS = 90;

export interface Pointer {
  release(): void;
}

function listenToWheel({ container, actions, signal }: Wiring): void {
  let turned = 0;
  let steppedAt = -Infinity;
  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A touchpad's flick would otherwise run through every level at once.
    if (event.timeStamp - steppedAt < WHEEL_REST_MS) return;
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_STEP);
    if (Math.abs(turned) < WHEEL_PIXELS_PER_STEP) return;
    actions.zoomBy(-Math.sign(turned));
    turned = 0;
    steppedAt = event.timeStamp;
  }
  container.addEventListener('wheel', onWheel, { passive: false, signal });
}

export function listenToPointer(wiring: Wiring): Pointer {
  const { container, game, orders, signal } = wiring;
  let buttons = 0;
  let repeat: number | undefined;
  let awaitingThrust = false;

  async function thrustAgain(): Promise<void> {
    if (awaitingThrust) return;
    awaitingThrust = true;
    await orders.thrust();
    awaitingThrust = false;
  }

  /** Asks every tick while the button is down, so that the simulation's cooldown alone sets the rhythm. */
  function holdSpear(): void {
    void orders.thrust();
    repeat = window.setInterval(() => void thrustAgain(), 1000 / TICKS_PER_SECOND);
  }

  function release(): void {
    clearInterval(repeat);
    buttons = 0;
  }

  // A second button pressed during a drag arrives as a move, so every event is read for the buttons that changed.
  function onPointer(event: PointerEvent): void {
    const last = orders.pointer;
    orders.pointer = { x: event.clientX, y: event.clientY };
    const round = roundInPlay(game);
    if (event.type === 'pointerdown') container.setPointerCapture(event.pointerId);
    // With nothing down, a move with buttons is a drag that began on the HUD, or one that was released for the player.
    else if (buttons === 0) return;
    if (!round) return;

    const pressed = event.buttons & ~buttons;
    if (last && buttons & BUTTONS.middle) game.stage.camera.pan(last.x - event.clientX, last.y - event.clientY);
    buttons = event.buttons;
    if (!(buttons & BUTTONS.left)) clearInterval(repeat);
    if (pressed & BUTTONS.right) orders.disarm();
    if (pressed & BUTTONS.left) {
      if (round.armed.value) orders.cast(round.armed.value);
      else holdSpear();
    }
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    container.addEventListener(type, onPointer, { signal });
  }
  container.addEventListener('pointercancel', release, { signal });
  container.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  signal.addEventListener('abort', release);
  listenToWheel(wiring);
  return { release };
}
