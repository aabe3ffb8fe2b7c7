// The sound of each weather: swells that overlap into a bed, and things heard now and then. It never comes round again.
import type { Weather } from '../../content/weather.ts';
import { pick, rollBetween, type Dice } from '../../core/random.ts';
import { whistle } from '../cues/wildlife.ts';
import { ARCH, BARK, burst, clatter, debris, glide, HELD, rumble, voice } from '../synth/kit.ts';
import { after, type Curve, type Layer, type Recipe } from '../synth/recipe.ts';
import { trackOf, type Note, type Track } from './track.ts';

const TRACK_SECONDS = 60;
const BED_SECONDS = 5;

interface Strand {
  takes: Recipe[];
  level: number;
  /** The least and most seconds from one to the next. */
  apart: [number, number];
  /** How far to each side they go. A bed that went far would rock from ear to ear. */
  width: number;
}

function bed(level: number, ...layers: Layer[]): Strand {
  const take = layers.map((layer) => ({ ...layer, swell: ARCH }));
  return { takes: [take], level, apart: [0.3 * BED_SECONDS, 0.42 * BED_SECONDS], width: 0.25 };
}

function sometimes(level: number, least: number, most: number, ...takes: Recipe[]): Strand {
  return { takes, level, apart: [least, most], width: 0.8 };
}

function wind(centre: Curve, sharpness: number, gain = 1): Layer {
  return { ...burst(centre, BED_SECONDS, gain, sharpness), below: 1800, swell: ARCH };
}

function crickets(hertz: number): Layer[] {
  return [0, 0.42, 0.84, 1.26].map((at) => ({ ...glide(hertz, 0.14), at, flutter: [29, 1], swell: HELD }));
}

function cicada(hertz: number, pulses: number): Layer[] {
  const swell = [0, 0.4, 0.8, 1, 1, 0.9, 0];
  return [
    { ...burst([hertz * 0.9, hertz, hertz, hertz * 0.85], 4, 1, 14), flutter: [pulses, 0.95], swell },
    { ...burst(hertz * 1.4, 4, 0.4, 10), flutter: [7, 0.8], swell },
  ];
}

const CAW = [
  voice([420, 470, 360], ['a', 'a', 'o'], 0.26, { throat: 1.3, flutter: [70, 0.8], breath: 0.7, swell: BARK }),
];
const HOOT = [{ ...glide([350, 392, 370], 0.3), swell: ARCH, breath: 0.1, below: 800 }];
const THUNDER: Layer[] = [
  burst([2500, 500], 0.5, 0.6, 0.6),
  { ...rumble([700, 220, 130, 80], 4.5), swell: [0.6, 1, 0.5, 0.8, 0.35, 0.4, 0.15, 0.08, 0] },
  debris([90, 20, 5], [400, 120], 3, 0.8, 1.5),
];

export type Ambience = Exclude<Weather, 'clear'> | 'day' | 'night';

export const AMBIENCES: Record<Ambience, Strand[]> = {
  day: [
    bed(0.06, wind([350, 600, 420], 1)),
    sometimes(0.05, 6, 14, [{ ...debris(300, 3800, 2.5, 1, 1), swell: ARCH }]),
    sometimes(0.04, 5, 13, [whistle(0, [2300, 2350], 0.25), whistle(0.32, [1950, 1900], 0.35)]),
    sometimes(0.07, 16, 34, [...CAW, ...after(0.4, CAW, 0.8, 0.95)]),
  ],
  night: [
    bed(0.05, wind([200, 320, 230], 1.2)),
    sometimes(0.05, 1.2, 2.8, crickets(4200), crickets(3700)),
    sometimes(0.09, 14, 30, [...HOOT, ...after(0.6, HOOT, 0.7), ...after(0.85, HOOT, 1, 0.94)]),
  ],
  blood_rain: [
    bed(
      0.32,
      burst(2600, BED_SECONDS, 0.5, 0.5),
      debris(130, 3200, BED_SECONDS, 1, 3),
      debris(45, 1100, BED_SECONDS, 0.9, 6),
    ),
    bed(0.05, rumble(140, BED_SECONDS)),
    sometimes(0.06, 0.4, 1.8, [glide([620, 1250], 0.05)], [glide([380, 820], 0.07)]),
  ],
  fog: [
    bed(0.13, wind([220, 380, 260], 3), wind([520, 610, 470], 28, 0.5)),
    sometimes(0.06, 7, 15, [wind([880, 930, 830], 90), wind([1240, 1180], 90, 0.6)]),
    sometimes(0.05, 13, 26, [
      { wave: 'saw', seconds: 0.9, pitch: [24, 50, 33], jitter: 0.2, band: [700, 8], swell: ARCH },
    ]),
  ],
  bright_sun: [bed(0.03, rumble(110, BED_SECONDS)), sometimes(0.16, 1.8, 4.2, cicada(4600, 92), cicada(5400, 118))],
  bone_storm: [
    bed(0.26, wind([250, 700, 330], 1), wind([480, 900, 1050, 560], 22, 0.9)),
    sometimes(0.14, 3, 7, [wind([700, 1400, 1150, 1500, 650], 35)]),
    sometimes(0.3, 0.7, 2.4, clatter(7, 0.6, 1), clatter(4, 0.25, 2), clatter(11, 1.1, 3)),
    sometimes(0.55, 10, 22, THUNDER),
  ],
};

export function weave(ambience: Ambience, dice: Dice): Track {
  const notes: Note[] = [];
  for (const { takes, level, apart, width } of AMBIENCES[ambience]) {
    let side = 1;
    for (let at = rollBetween(dice, 0, apart[0] / 2); at < TRACK_SECONDS; at += rollBetween(dice, ...apart)) {
      side = -side;
      const [gain, pan] = [level * rollBetween(dice, 0.7, 1), side * rollBetween(dice, 0, width)];
      notes.push({ at, recipe: pick(dice, takes), gain, pan, rate: rollBetween(dice, 0.92, 1.08) });
    }
  }
  return trackOf(TRACK_SECONDS, notes);
}
