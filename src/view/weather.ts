// How the weather looks: what it does to the sky, and what the renderer is asked to add.
import { BLOOD_MOON, DAWN_HOUR, DUSK_HOUR } from '../content/calendar.ts';
import { DAWN } from '../content/endless.ts';
import { WEATHER_CHANGE, type Weather } from '../content/weather.ts';
import { clamp, mix } from '../core/maths.ts';
import { chance } from '../core/random.ts';
import { seconds } from '../core/time.ts';
import { HEADER } from '../engine/formats.ts';
import type { CalendarReport } from '../protocol/reports.ts';
import { dateOf } from '../sim/mechanics/calendar.ts';
import { classicMinutes } from '../sim/state/beats.ts';
import type { World } from '../sim/state/world.ts';
import { moonriseAge } from './moonrise.ts';
import { bloodShare, mixColours, mixSkies, skyAt, type Sky } from './sky.ts';

const ELEMENTS = ['rain', 'wind', 'fog', 'glare', 'wetness', 'lightning'] as const;

interface Look extends Partial<Record<(typeof ELEMENTS)[number], number>> {
  /** The sky by day, and how much of it shows. At night only its colour does, dimmed. */
  sky?: Sky;
}

const LOOKS: Record<Weather, Look> = {
  clear: {},
  blood_rain: {
    rain: 1,
    wetness: 0.8,
    wind: 0.15,
    sky: { ambient: 0xf8dcf4, sun: 0.1, colour: 0x70142c, haze: 0.4, darkness: 0.35 },
  },
  fog: { fog: 1, sky: { ambient: 0xf0f0f4, sun: 0.1, colour: 0xc0c6cc, haze: 0.35, darkness: 0.2 } },
  bright_sun: { glare: 1, sky: { ambient: 0xece8d0, sun: 1, colour: 0xfff0b0, haze: 0, darkness: 0 } },
  bone_storm: {
    wind: 1,
    lightning: 1,
    sky: { ambient: 0xd8c4b4, sun: 0, colour: 0x70604c, haze: 0.75, darkness: 0.4 },
  },
};

const BLOOD = 0xe0283c;
/** The share of the ground's colour that the blood moon replaces. */
const BLOOD_DYE = 0.8;

/** Lightning may strike once in each spell of this many ticks, and its flash dies away without flickering. */
const STRIKES = { ticks: 120, chance: 0.6, flash: [1, 0.85, 0.65, 0.45, 0.3, 0.18, 0.08] };

/** So that a boss's attacks can be read on the ground, this share of the fog lifts while it is there. */
const FOG_LIFTS = { share: 0.7, ticks: seconds(2) };

function liftedFog({ battle: { bosses, fallenBoss }, tick }: World): number {
  const since = (at: number): number => clamp((tick - at) / FOG_LIFTS.ticks, 0, 1);
  return FOG_LIFTS.share * (bosses.length > 0 ? since(bosses[0].roseAt) : fallenBoss ? 1 - since(fallenBoss.at) : 0);
}

export function windOf(world: World): number {
  return mix(LOOKS[world.weather.before].wind ?? 0, LOOKS[world.weather.now].wind ?? 0, fadeOf(world));
}

/** How far the present weather has faded in, 0–1. */
function fadeOf({ weather }: World): number {
  return clamp(weather.age / classicMinutes(WEATHER_CHANGE.fadeMinutes), 0, 1);
}

function under(weather: Weather, plain: Sky): Sky {
  const { sky } = LOOKS[weather];
  if (!sky) return plain;
  const dimmed = { ...plain, colour: mixColours(sky.colour, plain.colour, 0.55), haze: Math.max(sky.haze, plain.haze) };
  return { ...mixSkies(sky, dimmed, plain.darkness), sun: Math.min(sky.sun, plain.sun) };
}

/** The sun comes up in this share of Endless Night's one day. */
const SUNRISE_SHARE = 0.05;

/** The calendar's, except that Endless Night's day runs the sky from moonset round to moonrise. */
export function shownDate({ calendar, endless, tick }: World): CalendarReport {
  const date = dateOf(calendar.clock);
  const passed = (tick - (endless?.dawnAt ?? -Infinity)) / seconds(DAWN.daySeconds);
  if (passed >= 1) return date;
  const moonset = (DUSK_HOUR + BLOOD_MOON.hours) % 24;
  const hour =
    passed < SUNRISE_SHARE
      ? mix(moonset, DAWN_HOUR, passed / SUNRISE_SHARE)
      : mix(DAWN_HOUR, DUSK_HOUR, (passed - SUNRISE_SHARE) / (1 - SUNRISE_SHARE));
  return { ...date, hour };
}

/** The sky for the hour and the weather. The blood moon outshines any weather. */
export function skyOf(world: World): Sky {
  const date = shownDate(world);
  const plain = skyAt(date);
  const weathered = mixSkies(under(world.weather.before, plain), under(world.weather.now, plain), fadeOf(world));
  return mixSkies(weathered, plain, bloodShare(date));
}

export function writeWeather(world: World, header: Float64Array, { darkness, sun }: Sky): void {
  const { now, before } = world.weather;
  for (const element of ELEMENTS) {
    header[HEADER[element]] = mix(LOOKS[before][element] ?? 0, LOOKS[now][element] ?? 0, fadeOf(world));
  }
  header[HEADER.fog] *= 1 - liftedFog(world);
  header[HEADER.glare] *= 1 - darkness;
  header[HEADER.sunlight] = sun;
  header[HEADER.dye] = BLOOD_DYE * bloodShare(shownDate(world));
  header[HEADER.rainColour] = BLOOD;
  // Fireflies and starlight come out after dusk, but not in rain or wind, nor under the blood moon.
  const stillness = 1 - Math.max(header[HEADER.rain], header[HEADER.wind], bloodShare(shownDate(world)));
  header[HEADER.motes] = clamp(darkness * 2.5 - 1.5, 0, 1) * stillness;
  const strikes = chance(world.game.seed, Math.floor(world.tick / STRIKES.ticks)) < STRIKES.chance;
  header[HEADER.lightning] *= strikes ? (STRIKES.flash[world.tick % STRIKES.ticks] ?? 0) : 0;
  header[HEADER.lightning] = STRIKES.flash[moonriseAge(world)] ?? header[HEADER.lightning];
}
