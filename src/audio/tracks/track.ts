import type { Playing } from '../voices.ts';

/** `at` is in seconds from the start of its track. */
export interface Note extends Playing {
  at: number;
}

/** One time through a piece or an ambience, with its notes in order. The last of them ring on into the next time. */
export interface Track {
  seconds: number;
  notes: Note[];
}

export function trackOf(seconds: number, notes: Note[]): Track {
  return { seconds, notes: notes.toSorted((a, b) => a.at - b.at) };
}
