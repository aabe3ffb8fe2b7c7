// Rotations turn clockwise from facing the viewer.
export const FACING = { south: 0, west: 1, north: 2, east: 3 } as const;

/** Where a building's front is across the screen: −1 on the left, 1 on the right, or 0 toward or away from the viewer. */
export function sideOf(rotation: number): number {
  return [0, -1, 0, 1][rotation];
}

/** What a composter or a mill is doing in a frame. `beat` is 0 at rest, and 1 or 2 at work. */
export function readWorkFrame(frame: number): { rotation: number; beat: number; done: boolean } {
  return { rotation: frame >> 2, beat: (frame & 3) % 3, done: (frame & 3) === 3 };
}
