// The light and the sky through the day.
import { BLOOD_MOON, DAWN_HOUR, DAYS_PER_WEEK, DUSK_HOUR } from '../content/calendar.ts';
import { clamp, mix } from '../core/maths.ts';
import type { CalendarReport } from '../protocol/queries.ts';

export interface Sky {
  /** The light that falls everywhere, and the sky's own colour, as 0xRRGGBB. */
  ambient: number;
  colour: number;
  haze: number;
  /** How much lamps and fires show, 0–1. */
  darkness: number;
}

/** By hours since dawn. */
// prettier-ignore
const DAY: [since: number, sky: Sky][] = [
  [0,    { ambient: 0xb896a4, colour: 0xd9785a, haze: 0.5,  darkness: 0.55 }],
  [1.5,  { ambient: 0xffe0c0, colour: 0xf0b888, haze: 0.25, darkness: 0.1 }],
  [4,    { ambient: 0xffffff, colour: 0x8cc8ea, haze: 0,    darkness: 0 }],
  [12,   { ambient: 0xffffff, colour: 0x7fd8f0, haze: 0,    darkness: 0 }],
  [14.5, { ambient: 0xf2bc98, colour: 0xe88848, haze: 0.2,  darkness: 0.25 }],
  [16,   { ambient: 0x8878b8, colour: 0x5a3890, haze: 0.4,  darkness: 0.85 }],
  [19,   { ambient: 0x4c5c9c, colour: 0x10142e, haze: 0.5,  darkness: 1 }],
  [20.8, { ambient: 0x4c5c9c, colour: 0x10142e, haze: 0.5,  darkness: 1 }],
  [23,   { ambient: 0x6c74ac, colour: 0x283868, haze: 0.5,  darkness: 0.9 }],
  [24,   { ambient: 0xb896a4, colour: 0xd9785a, haze: 0.5,  darkness: 0.55 }],
];

const CRIMSON: Sky = { ambient: 0xf27380, colour: 0x8b0000, haze: 0.7, darkness: 1 };
/** The sky reddens over this many hours before the moon rises, and clears over as many after it sets. */
const REDDENING_HOURS = 0.25;

export function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(mix((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function mixSkies(from: Sky, to: Sky, share: number): Sky {
  return {
    ambient: mixColours(from.ambient, to.ambient, share),
    colour: mixColours(from.colour, to.colour, share),
    haze: mix(from.haze, to.haze, share),
    darkness: mix(from.darkness, to.darkness, share),
  };
}

/** How far the blood moon has reddened the sky, 0–1. */
export function bloodShare({ day, hour }: CalendarReport): number {
  const since = ((hour + 24 - DUSK_HOUR + 12) % 24) - 12;
  const hoursOutside = Math.max(-since, since - BLOOD_MOON.hours);
  return day === DAYS_PER_WEEK ? clamp(1 - hoursOutside / REDDENING_HOURS, 0, 1) : 0;
}

export function skyAt(date: CalendarReport): Sky {
  const since = (date.hour + 24 - DAWN_HOUR) % 24;
  const next = DAY.findIndex(([from]) => from > since);
  const [[start, earlier], [end, later]] = [DAY[next - 1], DAY[next]];
  return mixSkies(mixSkies(earlier, later, (since - start) / (end - start)), CRIMSON, bloodShare(date));
}

/** Shadows lie long to the west in the morning and to the east in the evening, and shrink as the light goes. */
export function shadowStretchAt({ hour }: CalendarReport, { darkness }: Sky): number {
  const fromNoon = clamp((2 * (hour - DAWN_HOUR)) / (DUSK_HOUR - DAWN_HOUR) - 1, -1, 1);
  return 1.6 * fromNoon * Math.abs(fromNoon) * Math.min(1, 2 * (1 - darkness));
}
