// The light and the sky through the day.
import { BLOOD_MOON, DAWN_HOUR, DAYS_PER_WEEK, DUSK_HOUR } from '../content/calendar.ts';
import { clamp, mix } from '../core/maths.ts';
import type { CalendarReport } from '../protocol/reports.ts';

export interface Sky {
  /** The light that falls everywhere, and the sky's own colour, as 0xRRGGBB. */
  ambient: number;
  colour: number;
  /** Warm light on top of the ambient, 0–1. */
  sun: number;
  haze: number;
  /** How much lamps and fires show, 0–1. */
  darkness: number;
}

/** By hours since dawn. The sun adds a third again, so a whiter ambient would burn out pale skin and bone. */
// prettier-ignore
const DAY: [since: number, sky: Sky][] = [
  [0,    { ambient: 0xecccf0, sun: 0.7,  colour: 0xf8a880, haze: 0.35, darkness: 0.45 }],
  [1.5,  { ambient: 0xf0dcd8, sun: 0.9,  colour: 0xf8c898, haze: 0.2,  darkness: 0.1 }],
  [4,    { ambient: 0xe0e6ec, sun: 1,    colour: 0x8cc8ea, haze: 0,    darkness: 0 }],
  [12,   { ambient: 0xe0e6ec, sun: 1,    colour: 0x7fd8f0, haze: 0,    darkness: 0 }],
  [14.5, { ambient: 0xffc4a4, sun: 0.85, colour: 0xf09050, haze: 0.2,  darkness: 0.25 }],
  [15.3, { ambient: 0xe0a8d4, sun: 0.4,  colour: 0xc05880, haze: 0.3,  darkness: 0.55 }],
  [16,   { ambient: 0x9894f0, sun: 0,    colour: 0x5a3890, haze: 0.4,  darkness: 0.85 }],
  [19,   { ambient: 0x6880dc, sun: 0,    colour: 0x141c48, haze: 0.45, darkness: 1 }],
  [20.8, { ambient: 0x6880dc, sun: 0,    colour: 0x141c48, haze: 0.45, darkness: 1 }],
  [23,   { ambient: 0x808ce0, sun: 0,    colour: 0x304480, haze: 0.5,  darkness: 0.9 }],
  [24,   { ambient: 0xecccf0, sun: 0.7,  colour: 0xf8a880, haze: 0.35, darkness: 0.45 }],
];

/** The ground and the mist take its colour. Its light is pale, so that whatever stands in it keeps its own. */
const CRIMSON: Sky = { ambient: 0xd0a4b8, sun: 0, colour: 0x8b0000, haze: 0.62, darkness: 1 };
/** The sky reddens over this many hours before the moon rises, and clears over as many after it sets. */
const REDDENING_HOURS = 0.25;

export function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(mix((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Night's blue and the grass's green would cancel a yellow lamp, so what burns is drawn toward orange. */
export function firelight(colour: number): number {
  const [red, green, blue] = [colour >> 16, (colour >> 8) & 255, colour & 255];
  return red > green && green > blue ? mixColours(colour, 0xff5800, 0.5) : colour;
}

export function mixSkies(from: Sky, to: Sky, share: number): Sky {
  return {
    ambient: mixColours(from.ambient, to.ambient, share),
    colour: mixColours(from.colour, to.colour, share),
    sun: mix(from.sun, to.sun, share),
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

/** Shadows lie west in the first quarter of the day and east in the last, and shrink as the sunlight goes. */
export function shadowStretchAt({ hour }: CalendarReport, { sun }: Sky): number {
  const fromNoon = clamp((2 * (hour - DAWN_HOUR)) / (DUSK_HOUR - DAWN_HOUR) - 1, -1, 1);
  const low = Math.max(2 * Math.abs(fromNoon) - 1, 0);
  return 1.5 * Math.sign(fromNoon) * low * Math.min(1, 3 * sun);
}
