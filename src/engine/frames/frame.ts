// A frame is all that a renderer needs to draw one tick. The reader skips frames, so it holds state, never changes.
import { INSTANCE_WORDS } from './instance.ts';

/** A frame may be published this long before it is to start playing. */
export const LONGEST_LEAD_MS = 20;

/** Slots of `Frame.header`. */
export const HEADER = {
  /** Counts the frames of one world, from 1. */
  serial: 0,
  tick: 1,
  /** When its step starts to play, by `wallTime`. */
  publishedAt: 2,
  /** Real milliseconds over which to play this tick's steps. 0 while paused, to show their end. */
  tickMs: 3,
  instanceCount: 4,
  lightCount: 5,
  burstCount: 6,
  /** Where the camera looks when it follows, at this tick and the one before, in tiles. */
  focusX: 7,
  focusY: 8,
  lastFocusX: 9,
  lastFocusY: 10,
  /** The light that falls everywhere; 1, 1, 1 is plain day. */
  ambientRed: 11,
  ambientGreen: 12,
  ambientBlue: 13,
  /** The sky's colour as 0xRRGGBB, and how strongly its mist drifts over the ground and in from the edges, 0–1. */
  skyColour: 14,
  haze: 15,
  /** How hard the camera shakes, 0–1. */
  shake: 16,
  /** The weather, each 0–1. Pale debris flies on the wind, which slants the rain and sways what is tall. */
  rain: 17,
  wind: 18,
  /** Fog half hides what lies more than 10 tiles from the focus. Glare washes the colours out, and shimmers. */
  fog: 19,
  glare: 20,
  /** The brightness of a flash. Its bolt takes a new path at each whole second of game time. */
  lightning: 21,
  /** How far the ground is soaked dark with the rain's colour. */
  wetness: 22,
  /** Shadows stretch by about this many heights of what casts them: to the west below 0, and to the east above. */
  shadowStretch: 23,
  /** As 0xRRGGBB. */
  rainColour: 24,
  /** How brightly specks of light wander and glint over the ground, 0–1. */
  motes: 25,
  /** Warm light from the sun, on top of the ambient light, 0–1. */
  sunlight: 26,
  /** The tiles in which its picture is complete: see coverage.ts. */
  coveredX: 27,
  coveredY: 28,
  coveredWidth: 29,
  coveredHeight: 30,
  /** 1 if impostors stand in for the crowd. */
  hasImpostors: 31,
  zoneCount: 32,
  /** How far the ground takes the sky's colour in place of its own, 0–1. What stands on it keeps its own. */
  dye: 33,
  outlineCount: 34,
} as const;
/** Even, so that the lists after it start on a multiple of 16 bytes. */
const HEADER_SLOTS = Math.ceil(Object.keys(HEADER).length / 2) * 2;

/** Floats of one light. Its colour adds to the ambient light, fading to nothing at `radius` tiles. */
export const LIGHT = { x: 0, y: 1, radius: 2, red: 4, green: 5, blue: 6, floats: 8 } as const;
export const MAX_LIGHTS = 512;

/**
 * Floats of one burst of particles, which the vertex shader flies from the burst's age alone. Up to `count` squares of
 * `size` art pixels start within `spread` tiles of (x, y), at `height`. They fly outward at up to `speed` and upward at
 * up to `lift`, fall by `gravity` as far as the ground, and are gone by `life`. Units are tiles and game seconds.
 */
export const BURST = {
  x: 0,
  y: 1,
  /** At the frame's tick. */
  age: 2,
  life: 3,
  speed: 4,
  lift: 5,
  gravity: 6,
  spread: 7,
  red: 8,
  green: 9,
  blue: 10,
  /** 0 takes the light that falls on it; 1 shines. */
  glow: 11,
  count: 12,
  size: 13,
  height: 14,
  /** A whole number below 65,536 that tells this burst from others. */
  seed: 15,
  floats: 16,
} as const;
export const MAX_BURSTS = 512;
export const MAX_BURST_PARTICLES = 32;

/** Floats of one warning on the ground: a `Zone`, with 0 for what it lacks, its colour, and how far it has filled, 0–1. */
// prettier-ignore
export const ZONE = { x: 0, y: 1, wayX: 2, wayY: 3, reach: 4, inner: 5, halfTurns: 6, halfWidth: 7, red: 8, filled: 11, floats: 12 } as const;
export const MAX_ZONES = 128;

/**
 * Floats of one outline: a line round a sprite, which is one scene pixel wide at any zoom and takes no light. `halves` are
 * the sprite's instance, 16 bits to a number, and `wash` is the opacity of the colour over its picture. It is drawn where
 * the sprite is in the `open`, where it is `hidden`, or both. A `sign` is a picture of its own, which never shrinks
 * and stands on its anchor in front of everything.
 */
export const OUTLINE = { halves: 0, red: 4, wash: 7, open: 8, hidden: 9, sign: 10, floats: 12 } as const;
export const MAX_OUTLINES = 512;

/** Tiles along a chunk of ground. The last chunk of a row or column may be cut short by the map's edge. */
export const CHUNK_TILES = 32;

export interface FrameShape {
  /** Tiles along the square map. */
  mapSize: number;
  maxInstances: number;
}

export interface Frame extends FrameShape {
  header: Float64Array;
  instances: Uint32Array;
  lights: Float32Array;
  bursts: Float32Array;
  /** The memory of `instances` and then `bursts`. Impostors lie at its end, so a frame that has them has no bursts. */
  impostorRoom: Uint32Array;
  zones: Float32Array;
  outlines: Float32Array;
  /** Row by row, from 1: a chunk's number changes when its tiles do. */
  chunkVersions: Uint32Array;
  /** Each tile's ground, row by row across the whole map. All frames share it, so it may be newer than its versions. */
  tiles: Uint8Array;
}

export function chunksAlong(mapSize: number): number {
  return Math.ceil(mapSize / CHUNK_TILES);
}

/** The bytes of one frame, a multiple of 64. */
export function frameBytes({ mapSize, maxInstances }: FrameShape): number {
  const chunks = chunksAlong(mapSize);
  const words =
    maxInstances * INSTANCE_WORDS +
    MAX_LIGHTS * LIGHT.floats +
    MAX_BURSTS * BURST.floats +
    MAX_ZONES * ZONE.floats +
    MAX_OUTLINES * OUTLINE.floats +
    chunks * chunks;
  return Math.ceil((HEADER_SLOTS * 8 + words * 4) / 64) * 64;
}

/** Views the frame that starts `offset` bytes into `buffer`, and whose ground starts at `groundAt`. */
export function viewFrame(buffer: ArrayBufferLike, offset: number, shape: FrameShape, groundAt: number): Frame {
  const { mapSize, maxInstances } = shape;
  const after = (view: ArrayBufferView): number => view.byteOffset + view.byteLength;
  const header = new Float64Array(buffer, offset, HEADER_SLOTS);
  const instances = new Uint32Array(buffer, after(header), maxInstances * INSTANCE_WORDS);
  const bursts = new Float32Array(buffer, after(instances), MAX_BURSTS * BURST.floats);
  const impostorRoom = new Uint32Array(buffer, instances.byteOffset, instances.length + bursts.length);
  const lights = new Float32Array(buffer, after(bursts), MAX_LIGHTS * LIGHT.floats);
  const zones = new Float32Array(buffer, after(lights), MAX_ZONES * ZONE.floats);
  const outlines = new Float32Array(buffer, after(zones), MAX_OUTLINES * OUTLINE.floats);
  const chunkVersions = new Uint32Array(buffer, after(outlines), chunksAlong(mapSize) ** 2);
  const tiles = new Uint8Array(buffer, groundAt, mapSize * mapSize);
  return {
    mapSize,
    maxInstances,
    header,
    instances,
    lights,
    bursts,
    impostorRoom,
    zones,
    outlines,
    chunkVersions,
    tiles,
  };
}

/** A frame with its ground after it, alone in a buffer: a new one, or one that this made before. */
export function loneFrame(
  shape: FrameShape,
  buffer: ArrayBufferLike = new ArrayBuffer(frameBytes(shape) + shape.mapSize ** 2),
): Frame {
  return viewFrame(buffer, 0, shape, frameBytes(shape));
}
