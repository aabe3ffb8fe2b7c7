import { namesOf } from '../core/table.ts';

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];
export const WEEKS_PER_SEASON = 2;

export function seasonOf(week: number): Season {
  return SEASONS[Math.floor((week - 1) / WEEKS_PER_SEASON) % SEASONS.length];
}

export interface WeatherRow {
  name: string;
  /** Its odds in percent, by season. Autumn's are the plain ones. */
  odds: Record<Season, number>;
  /** At the Classic pace. */
  minutes: number;
  /** Added to the speed of growth, in percent. */
  growth?: number;
  /** Whether it waters every plot, and whether it spreads bone meal on every crop. */
  waters?: boolean;
  fertilizes?: boolean;
  /** Whether it breaks nodes near the farm, and any that breaks gives up its yield. */
  breaksNodes?: boolean;
  /** Multiply a well's flow, the cost of watering and the players' walk. */
  wells?: number;
  thirst?: number;
  walking?: number;
  /** Added to the happiness of active zombies. A loss is not felt in the shade. */
  happiness?: number;
  effects: string[];
}

const weathers = {
  clear: { name: 'Clear', odds: { spring: 54, summer: 58, autumn: 60, winter: 60 }, minutes: 15, effects: [] },
  blood_rain: {
    name: 'Blood Rain',
    odds: { spring: 10, summer: 10, autumn: 10, winter: 2 },
    minutes: 10,
    growth: 100,
    waters: true,
    wells: 2,
    happiness: 10,
    effects: ['Growth +100%', 'Zombies +10% happiness', 'Waters every plot', 'Wells fill twice as fast'],
  },
  fog: {
    name: 'Fog',
    odds: { spring: 29, summer: 17, autumn: 20, winter: 20 },
    minutes: 15,
    growth: 10,
    happiness: 5,
    effects: ['Growth +10%', 'Zombies +5% happiness', 'Hides what is far off'],
  },
  bright_sun: {
    name: 'Bright Sun',
    odds: { spring: 2, summer: 13, autumn: 5, winter: 3 },
    minutes: 10,
    growth: -10,
    thirst: 2,
    happiness: -10,
    effects: ['Growth −10%', 'Zombies −10% happiness, but for shade', 'Watering takes twice the water'],
  },
  bone_storm: {
    name: 'Bone Storm',
    odds: { spring: 5, summer: 2, autumn: 5, winter: 15 },
    minutes: 5,
    fertilizes: true,
    breaksNodes: true,
    walking: 0.8,
    effects: ['Free bone meal on every crop', 'You walk 20% slower', 'Breaks trees and mounds for you'],
  },
} satisfies Record<string, WeatherRow>;

export type Weather = keyof typeof weathers;
export const WEATHERS: Record<Weather, WeatherRow> = weathers;
export const WEATHER_NAMES = namesOf(WEATHERS);

/** In Classic minutes: how long one weather's look fades into the next, and how early the next is announced. */
export const WEATHER_CHANGE = { fadeMinutes: 2, warningMinutes: 1, forecast: 3 };
