export const TICKS_PER_SECOND = 30;

/** A duration in whole ticks. */
export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
