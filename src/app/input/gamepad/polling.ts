// Reads the gamepads each frame, for as long as one that the game can use is connected.
import { brandOf, padId, padSettings } from '../../../ui/input/pad-buttons.ts';
import { padNotice } from '../../../ui/input/pad-state.ts';
import { PadReader, type Reading } from './reader.ts';

/** A longer frame is a stall, in which nothing should have moved. */
const LONGEST_FRAME_SECONDS = 0.1;

export interface PadListener {
  /** Each frame, for the pad that was last used. */
  onReading(reading: Reading, seconds: number): void;
  /** Another pad has taken its place, or else it has gone. */
  onLost(isUnplugged: boolean): void;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A frame's permissions policy may deny it, and some browsers offer it only over https.
    return [];
  }
}

const isStandard = ({ mapping }: Gamepad): boolean => mapping === 'standard';

export function pollPads(listener: PadListener, signal: AbortSignal): void {
  const readers = new Map<number, PadReader>();
  let active: number | undefined;
  let frame: number | undefined;
  let last = 0;

  /** A hidden tab gets no frames, so this also runs when the browser says that a pad has gone. */
  function dropMissing(pads: Gamepad[]): void {
    for (const index of readers.keys()) if (!pads.some((pad) => pad.index === index)) readers.delete(index);
    if (active === undefined || readers.has(active)) return;
    active = undefined;
    listener.onLost(true);
  }

  function poll(now: number): void {
    const pads = connectedPads().filter(isStandard);
    frame = pads.length > 0 ? requestAnimationFrame(poll) : undefined;
    const seconds = Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS);
    last = now;
    dropMissing(pads);
    const readings = pads.map((pad) => {
      if (!readers.has(pad.index)) readers.set(pad.index, new PadReader());
      const isNintendo = brandOf(pad.id) === 'Nintendo';
      return { pad, reading: readers.get(pad.index)!.read(pad, now, padSettings.deadZone.value, isNintendo) };
    });
    // A driver may show one pad twice, so the one in use comes first.
    const current = readings.find(({ pad }) => pad.index === active);
    const chosen = current?.reading.isUsed ? current : (readings.find(({ reading }) => reading.isUsed) ?? current);
    if (!chosen) return;
    if (current && chosen !== current) listener.onLost(false);
    active = chosen.pad.index;
    padId.value = chosen.pad.id;
    listener.onReading(chosen.reading, seconds);
  }

  function look(event?: GamepadEvent): void {
    const pads = connectedPads();
    dropMissing(pads);
    if (pads.some(isStandard)) frame ??= requestAnimationFrame(poll);
    else if (event?.type === 'gamepadconnected') {
      const name = event.gamepad.id.replace(/^\w+-\w+-|\s*\(.*/g, '').slice(0, 60) || 'this gamepad';
      padNotice.value = `The browser does not know where the buttons of ${name} are, so the game cannot use it. Try its XInput mode, or another browser.`;
    }
  }

  addEventListener('gamepadconnected', look, { signal });
  addEventListener('gamepaddisconnected', look, { signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(frame ?? 0));
  look();
}
