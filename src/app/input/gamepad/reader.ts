// Turns a gamepad's snapshots into presses, repeats and releases, and sticks without their drift.
import type { Point } from '../../../core/maths.ts';
import { PAD_BUTTONS, type PadButton } from '../../../ui/input/pad-layout.ts';

export const STILL: Point = { x: 0, y: 0 };

/** A trigger goes down past the first, and comes up below the second, so that one held half way does not chatter. */
const TRAVEL = { down: 0.4, up: 0.25 };
/** A stick leaves its dead zone this much further out than it comes back in. */
const DEAD_ZONE_BAND = 0.04;
/** How far beyond its dead zone a stick must lean to count as a press. Drift never does. */
const FIRM_TILT = { down: 0.45, up: 0.25 };
const REPEAT_MS = { first: 380, next: 90 };
/** Each turn is a command, so a trembling thumb is held to these. */
const DIRECTIONS = 32;

/** The left stick leaning firmly one way is a button too, for panels. */
export type PadInput = PadButton | `Lean${'Up' | 'Down' | 'Left' | 'Right'}`;

export interface Reading {
  pressed: PadInput[];
  repeated: PadInput[];
  released: PadInput[];
  isShifted: boolean;
  /** From nothing at the dead zone's edge to a length of 1. */
  left: Point;
  right: Point;
  /** Whether a button has just gone down, or a stick has just been pushed firmly. */
  isUsed: boolean;
}

export function tiltOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

function stickOf(x: number, y: number, deadZone: number, last: Point): Point {
  const length = Math.hypot(x, y);
  if (!(length > deadZone + (last === STILL ? DEAD_ZONE_BAND : 0))) return STILL;
  const scale = Math.min(1, (length - deadZone) / (1 - deadZone)) / length;
  return { x: x * scale, y: y * scale };
}

/** The way to walk for a stick. It keeps to the `last` until the stick is well into another. */
export function headingOf(stick: Point, last: Point): Point {
  if (stick === STILL) return STILL;
  const step = (2 * Math.PI) / DIRECTIONS;
  if ((stick.x * last.x + stick.y * last.y) / tiltOf(stick) / tiltOf(last) > Math.cos(0.8 * step)) return last;
  const angle = Math.round(Math.atan2(stick.y, stick.x) / step) * step;
  return { x: Number(Math.cos(angle).toFixed(2)) + 0, y: Number(Math.sin(angle).toFixed(2)) + 0 };
}

export class PadReader {
  /** What is down, and when each next repeats. */
  private readonly down = new Map<PadInput, number>();
  private left = STILL;
  private right = STILL;
  private isRightFirm = false;

  /** A Nintendo pad has A and X where the others have B and Y, and its buttons go by their letters. */
  read({ buttons, axes }: Gamepad, now: number, deadZone: number, isNintendo: boolean): Reading {
    const { down } = this;
    const left = (this.left = stickOf(axes[0], axes[1], deadZone, this.left));
    const right = (this.right = stickOf(axes[2], axes[3], deadZone, this.right));
    const inputs: PadInput[] = PAD_BUTTONS.filter((name, place) => {
      const button = buttons.at(isNintendo && place < 4 ? place ^ 1 : place);
      return (button?.value || Number(button?.pressed)) > TRAVEL[down.has(name) ? 'up' : 'down'];
    });
    const leaning = [...down.keys()].find((name) => name.startsWith('Lean'));
    if (tiltOf(left) > FIRM_TILT[leaning ? 'up' : 'down']) {
      // A diagonal does not flicker between its two ways.
      const bias = !leaning ? 1 : /Left|Right/.test(leaning) ? 2 : 0.5;
      const isAcross = bias * Math.abs(left.x) > Math.abs(left.y);
      inputs.push(isAcross ? (left.x < 0 ? 'LeanLeft' : 'LeanRight') : left.y < 0 ? 'LeanUp' : 'LeanDown');
    }

    const pressed = inputs.filter((name) => !down.has(name));
    const repeated = inputs.filter((name) => now >= (down.get(name) ?? Infinity));
    const released = [...down.keys()].filter((name) => !inputs.includes(name));
    for (const name of pressed) down.set(name, now + REPEAT_MS.first);
    for (const name of repeated) down.set(name, now + REPEAT_MS.next);
    for (const name of released) down.delete(name);

    const wasRightFirm = this.isRightFirm;
    this.isRightFirm = tiltOf(right) > FIRM_TILT[wasRightFirm ? 'up' : 'down'];
    const isUsed = pressed.length > 0 || (this.isRightFirm && !wasRightFirm);
    return { pressed, repeated, released, isShifted: down.has('LT'), left, right, isUsed };
  }
}

const WAYS: Record<string, Point | undefined> = {
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
};

/** The way that the D-pad or the leaning stick points. */
export function wayOf(input: PadInput): Point | undefined {
  return WAYS[input.replace('Lean', '')];
}
