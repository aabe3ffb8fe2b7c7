// The two poses that a unit can hold, and for how long.
import { POSE, POSED, type Units } from '../../../engine/simulation.ts';

export const STRIKING = 0;
export const RISING = 1;
export const STRIKING_TICKS = 12;
export const RISING_TICKS = 36;

export function holdPose(units: Units, row: number, pose: typeof STRIKING | typeof RISING): void {
  units.state[row * 4 + POSE] = (units.state[row * 4 + POSE] & ~RISING) | pose;
  units.timers[row * 4 + POSED] = pose === RISING ? RISING_TICKS : STRIKING_TICKS;
}

export function isRising(units: Units, row: number): boolean {
  return units.timers[row * 4 + POSED] > 0 && (units.state[row * 4 + POSE] & RISING) !== 0;
}
