// The draws of one picture, in order. Each has a file in ../shaders, and both renderers build from this table.
import { namesOf, tableOf } from '../../core/table.ts';
import {
  BURST,
  LIGHT,
  MAX_BURST_PARTICLES,
  MAX_BURSTS,
  MAX_LIGHTS,
  MAX_OUTLINES,
  MAX_ZONES,
  OUTLINE,
  ZONE,
} from '../frames/frame.ts';
import { MAX_OVERLAY_MARKS } from '../frames/overlay.ts';
import type { BindingName } from './bindings.ts';
import { REAL, WHOLE } from './constants.ts';

/** The render passes, each named for its target: the light map, the scene at art resolution, and the canvas. */
export const PASSES = ['light', 'scene', 'present'] as const;
export type PassName = (typeof PASSES)[number];

/** Floats of one overlay mark: its middle and half size, its colour and edge, then its fill and 1 for a ring. */
export const MARK_FLOATS = 12;

export interface Draw {
  pass: PassName;
  /** Quads in each instance. */
  quads: number;
  /** Whether it tests and writes depth. The first fragment at a depth keeps it. */
  depth?: boolean;
  /** Whether it is drawn only where something is in front of it. It writes no depth. */
  behind?: boolean;
  /** Files that are joined to its shader, with those that unpack a sprite. */
  joins?: string[];
  /** `over` takes premultiplied alpha. `screen` adds, by less as the target fills. */
  blend?: 'over' | 'screen';
  /** Whether its quads are the frame's sprites, which the vertex shader pulls. */
  sprites?: boolean;
  /** The plain draw that it stands in for, whose shader it has with `WEATHERED` set. A clear noon pays nothing for it. */
  weathers?: string;
  /** What its shader reads beside `view`. */
  uses?: BindingName[];
  /** The list that has a record for each instance, which the shader gets as vec4 attributes. */
  records?: { floats: number; most: number };
}

const LIT: BindingName[] = ['lightMap', 'clamped'];
const NOISE: BindingName[] = ['noise', 'repeating'];
const SPRITES: Draw = { pass: 'scene', quads: WHOLE.BATCH_QUADS, depth: true, sprites: true };

const billboards: Draw = { ...SPRITES, joins: ['paint'], uses: [...LIT, 'atlas'] };
const shadows: Draw = { ...SPRITES, blend: 'over', uses: ['atlas'] };
const present: Draw = { pass: 'present', quads: REAL.MIST_COLUMNS, uses: [...LIT, ...NOISE, 'scene'] };

const outlines: Draw = {
  pass: 'scene',
  quads: 1,
  blend: 'over',
  joins: ['outline'],
  uses: ['atlas', 'frames'],
  records: { floats: OUTLINE.floats, most: MAX_OUTLINES },
};

const TABLE = {
  lights: { pass: 'light', quads: 1, blend: 'screen', records: { floats: LIGHT.floats, most: MAX_LIGHTS } },
  billboards,
  swayingBillboards: { ...billboards, weathers: 'billboards' },
  impostors: { pass: 'scene', quads: 1, depth: true, joins: ['paint'], uses: [...LIT, 'atlas', 'frames', 'impostors'] },
  // After the billboards, so that ground under a crowd is never shaded.
  ground: { pass: 'scene', quads: 1, depth: true, uses: [...LIT, ...NOISE, 'atlas', 'tiles'] },
  // All at one depth, so that where they overlap the ground is darkened once.
  shadows,
  longShadows: { ...shadows, weathers: 'shadows' },
  silhouettes: { ...outlines, behind: true },
  rims: { ...outlines, depth: true },
  particles: {
    pass: 'scene',
    quads: MAX_BURST_PARTICLES,
    depth: true,
    uses: LIT,
    records: { floats: BURST.floats, most: MAX_BURSTS },
  },
  motes: { pass: 'scene', quads: 1, blend: 'over' },
  rain: { pass: 'scene', quads: WHOLE.RAINDROPS, blend: 'over', uses: LIT },
  debris: { pass: 'scene', quads: WHOLE.DEBRIS_PIECES, blend: 'over', uses: LIT },
  bolt: { pass: 'scene', quads: WHOLE.BOLT_SEGMENTS, blend: 'over' },
  bars: SPRITES,
  zones: { pass: 'scene', quads: 2, depth: true, blend: 'over', records: { floats: ZONE.floats, most: MAX_ZONES } },
  marks: { pass: 'scene', quads: 1, blend: 'over', records: { floats: MARK_FLOATS, most: MAX_OVERLAY_MARKS } },
  present,
  weatheredPresent: { ...present, weathers: 'present' },
} satisfies Record<string, Draw>;

export type DrawName = keyof typeof TABLE;
export const DRAWS: Record<DrawName, Draw> = TABLE;
export const DRAW_NAMES = namesOf(DRAWS);
export const DRAWS_IN = tableOf(PASSES, (pass) => DRAW_NAMES.filter((name) => DRAWS[name].pass === pass));

/** The indices of a batch of quads, which every draw uses. Vertex v is corner `v & 3` of quad `v >> 2`. */
export function quadIndices(): Uint16Array<ArrayBuffer> {
  const corners = [0, 1, 2, 2, 1, 3];
  return Uint16Array.from({ length: WHOLE.BATCH_QUADS * 6 }, (_, at) => Math.floor(at / 6) * 4 + corners[at % 6]);
}
