// Reads a sprite sheet as Aseprite and TexturePacker export it: a picture, and JSON in their hash or array form.
import { ALPHA, TILE_PIXELS } from '../frames/atlas.ts';
import { LONGEST_REACH } from '../frames/coverage.ts';
import { checkNumber, checkWhole, shown } from './checks.ts';
import type { Atlas, Pixels } from './view-types.ts';

/** One frame, cut out and upright. Points are counted from its top left. */
export interface Picture extends Pixels {
  /** Its pivot. */
  anchorX: number;
  anchorY: number;
  /** The middle of its bottom edge before it was trimmed. */
  footX: number;
  footY: number;
  ms: number;
}

export type Animation = Picture[];

/** What a sheet may hold. None of it is trusted. */
interface FrameJson {
  filename?: unknown;
  frame?: Partial<Record<'x' | 'y' | 'w' | 'h', unknown>>;
  rotated?: unknown;
  spriteSourceSize?: { x?: unknown; y?: unknown };
  sourceSize?: { w?: unknown; h?: unknown };
  pivot?: { x?: unknown; y?: unknown };
  /** The pivot, as TexturePacker writes it for PixiJS. */
  anchor?: FrameJson['pivot'];
  duration?: unknown;
}
interface TagJson {
  name?: unknown;
  from?: unknown;
  to?: unknown;
  direction?: unknown;
}
interface SheetJson {
  frames?: Record<string, FrameJson> | FrameJson[];
  textures?: unknown;
  animations?: Record<string, unknown>;
  meta?: { size?: { w?: unknown; h?: unknown }; frameTags?: TagJson[] };
}

const DEFAULT_MS = 100;
const NAMES_SHOWN = 24;
const EXTENSION = /\.(png|aseprite|ase|gif|jpe?g|webp|psd|bmp|tga|tiff?|svg)$/;
const SEPARATORS = /[\s/\\_#:.()-]+/;

/** `ant/walk`, `ant_walk.png` and `Ant (Walk).aseprite` are one name. */
export function keyOf(name: string): string {
  const parts = name.toLowerCase().replace(EXTENSION, '').split(SEPARATORS);
  return parts.filter(Boolean).join('/');
}

/** A key without the number that it ends in, and that number. */
function splitNumber(key: string): [stem: string, number: number] {
  const [, stem, number] = /^(.*?)\/?(\d*)$/.exec(key)!;
  return [stem, Number(number)];
}

function cutOut(image: Pixels, name: string, json: FrameJson, scale: number): Picture {
  const of = (field: string): string => `The ${field} of the frame "${name}"`;
  if (!json?.frame) throw new TypeError(`The frame "${name}" has no "frame" with its place in the image.`);
  const [x, y, w, h] = (['x', 'y', 'w', 'h'] as const).map((field) => checkWhole(of(field), json.frame![field], 0));
  // A rotated frame lies a quarter turn clockwise, and its size is given as it was before.
  const [across, down] = json.rotated ? [h, w] : [w, h];
  if (x + across > image.width || y + down > image.height) {
    throw new RangeError(`The frame "${name}" lies outside the image, which is ${image.width}×${image.height}.`);
  }
  const trim = json.spriteSourceSize;
  const [left, top] = [checkNumber(of('trim'), trim?.x ?? 0), checkNumber(of('trim'), trim?.y ?? 0)];
  const [fullWidth, fullHeight] = [json.sourceSize?.w ?? w, json.sourceSize?.h ?? h].map((side) =>
    checkNumber(of('sourceSize'), side, 0),
  );
  const pointAt = (pivot: FrameJson['pivot']): number[] => [
    Math.round((checkNumber(of('pivot'), pivot?.x ?? 0.5) * fullWidth - left) * scale),
    Math.round((checkNumber(of('pivot'), pivot?.y ?? 1) * fullHeight - top) * scale),
  ];
  const [[anchorX, anchorY], [footX, footY]] = [pointAt(json.pivot ?? json.anchor), pointAt(undefined)];
  const [width, height] = [w * scale, h * scale];
  const reach = Math.max(anchorX, width - anchorX, anchorY, height - anchorY);
  if (reach > LONGEST_REACH * TILE_PIXELS) {
    throw new RangeError(
      `The frame "${name}" reaches ${reach} pixels from its pivot, and ${LONGEST_REACH * TILE_PIXELS} can be drawn.`,
    );
  }

  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const [column, line] = [Math.floor((at % width) / scale), Math.floor(at / width / scale)];
    const from =
      4 * (json.rotated ? (y + column) * image.width + x + h - 1 - line : (y + line) * image.width + x + column);
    // Sprites are cut out and never blended.
    if (image.data[from + 3] < 128) continue;
    for (let channel = 0; channel < 3; channel++) data[at * 4 + channel] = image.data[from + channel];
    data[at * 4 + 3] = ALPHA.solid;
  }
  const ms = checkNumber(of('duration'), json.duration ?? DEFAULT_MS, 1);
  return { width, height, data, anchorX, anchorY, footX, footY, ms };
}

function listFrames({ frames, textures }: SheetJson): [name: string, frame: FrameJson][] {
  if (textures && !frames) {
    throw new TypeError('The sheet is in Phaser\'s form, with "textures". Export it as JSON (Hash) or JSON (Array).');
  }
  if (typeof frames !== 'object' || frames === null || Object.keys(frames).length === 0) {
    throw new TypeError(
      'The sheet has no "frames". Export it from Aseprite or TexturePacker, as a JSON hash or array.',
    );
  }
  if (!Array.isArray(frames)) return Object.entries(frames);
  return frames.map((frame, at) => {
    if (typeof frame?.filename !== 'string') throw new TypeError(`Frame ${at} of the sheet has no "filename".`);
    return [frame.filename, frame];
  });
}

function playTag({ name, from, to, direction = 'forward' }: TagJson, pictures: Picture[]): Animation {
  const first = checkWhole(`The "from" of the tag ${shown(name)}`, from, 0, pictures.length - 1);
  const forward = pictures.slice(
    first,
    checkWhole(`The "to" of the tag ${shown(name)}`, to, first, pictures.length - 1) + 1,
  );
  if (!['forward', 'reverse', 'pingpong', 'pingpong_reverse'].includes(direction as string)) {
    throw new RangeError(`The tag ${shown(name)} has the unknown direction ${shown(direction)}.`);
  }
  const out = (direction as string).endsWith('reverse') ? forward.toReversed() : forward;
  return (direction as string).startsWith('pingpong') ? [...out, ...out.slice(1, -1).reverse()] : out;
}

export class Sheet implements Atlas {
  readonly names: string[];
  readonly frameNames: string[];
  readonly pictures: Picture[];
  readonly #frames = new Map<string, Animation>();
  readonly #animations = new Map<string, Animation>();

  /** With no image it is empty. */
  constructor(image?: Pixels, json: SheetJson = {}, scale = 1) {
    const size = json.meta?.size;
    if (image && size && (size.w !== image.width || size.h !== image.height)) {
      const wanted = `${shown(size.w)}×${shown(size.h)}`;
      throw new RangeError(`The sheet is for an image of ${wanted}, and this one is ${image.width}×${image.height}.`);
    }
    const frames = image ? listFrames(json) : [];
    const keys = (this.frameNames = frames.map(([name]) => keyOf(name)));
    this.pictures = frames.map(([name, frame]) => cutOut(image!, name, frame, scale));
    keys.forEach((key, at) => this.#frames.set(key, [this.pictures[at]]));

    const numbered = keys.map((key, at) => [...splitNumber(key), at] as const).sort((a, b) => a[1] - b[1]);
    for (const [stem, , at] of numbered) {
      if (stem) this.#animations.set(stem, [...(this.#animations.get(stem) ?? []), this.pictures[at]]);
    }
    for (const [name, list] of Object.entries(json.animations ?? {}))
      this.#animations.set(keyOf(name), this.#listed(name, list));
    for (const tag of Array.isArray(json.meta?.frameTags) ? json.meta.frameTags : []) {
      const [animation, key] = [playTag(tag ?? {}, this.pictures), keyOf(String(tag.name))];
      // A tag `walk` of the frames `ant 0` to `ant 7` is `ant/walk`.
      const [stem] = splitNumber(keys[tag.from as number]);
      const isFull = !stem || `${key}/`.startsWith(`${stem}/`);
      this.#animations.set(isFull ? key : stem.endsWith(`/${key}`) ? stem : `${stem}/${key}`, animation);
    }
    this.names = [...this.#animations.keys()].sort();
  }

  #listed(name: string, list: unknown): Animation {
    if (!Array.isArray(list) || list.length === 0) throw new TypeError(`The animation "${name}" lists no frames.`);
    return list.flatMap((frame) => {
      const found = this.#frames.get(keyOf(String(frame)));
      if (!found) throw new RangeError(`The animation "${name}" has the frame ${shown(frame)}, which the sheet lacks.`);
      return found;
    });
  }

  find(name: string): Animation | undefined {
    // Most names are keys already, and each sprite in view is looked up in each frame.
    return this.#animations.get(name) ?? this.#animations.get(keyOf(name)) ?? this.#frames.get(keyOf(name));
  }

  /** The error for a name that it lacks. */
  lacks(name: string): Error {
    if (this.pictures.length === 0) return new Error(`There is no sprite "${name}", because the view has no atlas.`);
    const more = this.names.length > NAMES_SHOWN ? ` and ${this.names.length - NAMES_SHOWN} more` : '';
    return new RangeError(`The atlas has no "${name}". It has ${this.names.slice(0, NAMES_SHOWN).join(', ')}${more}.`);
  }

  demand(name: string): Animation {
    const found = this.find(name);
    if (!found) throw this.lacks(name);
    return found;
  }
}
