// Lays a sheet out as the renderers need it: one texture with the grounds in its corner, and a table of frames.
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Clips } from '../crowd/pack.ts';
import { TILE_PIXELS, type Atlas, type AtlasFrame } from '../frames/atlas.ts';
import { FRAME_MASK, TINT_SHIFT, type Tint } from '../frames/instance.ts';
import { block, dot, flat, SIDE_COLOURS } from './plain-art.ts';
import { keyOf, type Animation, type Picture, type Sheet } from './sheet.ts';
import { STRIKING_TICKS } from './tick.ts';
import type { Side } from './world-types.ts';

/** One for each side, by `Side`, and then the flash of a hit. */
export const TINTS: Tint[] = [
  ...SIDE_COLOURS.map((bar, side) => ({ colour: 0, share: 0, glow: 0, bar, toothed: side === 1 })),
  { colour: 0xffffff, share: 0.5, glow: 0.6, bar: 0xffffff },
];

/** The kernel gives every kind's clips the same length, so each animation is spread over this many frames of the table. */
const SLOTS = 24;
const CLIP_NAMES = ['idle', 'walk', 'attack'];
const STRIKE = { offset: 2 * SLOTS, frames: SLOTS, ticks: STRIKING_TICKS };
export const CLIPS: Clips = {
  idle: { offset: 0, frames: SLOTS, ticks: TICKS_PER_SECOND },
  walk: { offset: SLOTS, frames: SLOTS },
  poses: [STRIKE, STRIKE],
  flashTint: 2 << TINT_SHIFT,
  hasteTint: 0,
  slowTint: 0,
};

/** WebGL2 promises the first. */
const TEXTURE_SIDES = [2048, 4096];
const MOST_VARIANTS = 16;
/** Of a picture's width. */
const SHADOW_SHARE = 0.8;

/** How a kind is drawn. */
export interface Figure {
  firstFrame: number;
  /** The share of its walk that plays in a tick. */
  walkRate: number;
  die: Animation | undefined;
  shot: Animation | undefined;
}

export function lengthMs(animation: Animation): number {
  return animation.reduce((sum, { ms }) => sum + ms, 0);
}

/** It loops. */
export function pictureAt(animation: Animation, ms: number): Picture {
  let left = ms % lengthMs(animation);
  return animation.find((picture) => (left -= picture.ms) < 0) ?? animation[0];
}

type Box = Pick<AtlasFrame, 'x' | 'y' | 'width' | 'height'>;

/** Shelves them under the grounds, tallest first. */
function shelve(pictures: Picture[], top: number): { width: number; height: number; boxes: Map<Picture, Box> } {
  const tallestFirst = pictures.toSorted((a, b) => b.height - a.height);
  for (const side of TEXTURE_SIDES) {
    const boxes = new Map<Picture, Box>();
    let [x, y, bottom] = [0, top, top];
    for (const picture of tallestFirst) {
      const { width, height } = picture;
      if (x + width > side) [x, y] = [0, bottom];
      boxes.set(picture, { x, y, width, height });
      [x, bottom] = [x + width, Math.max(bottom, y + height)];
    }
    if (bottom <= side) return { width: side, height: bottom, boxes };
  }
  throw new RangeError(`The atlas's frames and the grounds do not fit in ${TEXTURE_SIDES.at(-1)} pixels square.`);
}

/** Fills a box with a picture, repeated or cut to fit. */
function fill({ texels, width }: Atlas, box: Box, picture: Picture): void {
  for (let line = 0; line < box.height; line++) {
    const from = (line % picture.height) * picture.width * 4;
    for (let column = 0; column < box.width; column += picture.width) {
      const bytes = Math.min(picture.width, box.width - column) * 4;
      texels.set(picture.data.subarray(from, from + bytes), ((box.y + line) * width + box.x + column) * 4);
    }
  }
}

export class Art {
  readonly atlas: Atlas;
  private readonly block = [block()];
  private readonly dots = SIDE_COLOURS.map((colour) => [dot(colour)]);
  /** Each picture's own frame, which has no shadow. */
  private readonly stills = new Map<Picture, number>();
  private readonly figures = new Map<string | Side, Figure>();

  /** The table is fixed once a stage has it. So the sprites in `needed` get their clips, and then as many others as fit. */
  constructor(
    readonly sheet: Sheet,
    grounds: readonly (string | number)[],
    needed: string[],
  ) {
    const pictures = [...sheet.pictures, ...this.block, ...this.dots.flat()];
    if (pictures.length > FRAME_MASK - 2 * CLIP_NAMES.length * SLOTS) {
      throw new RangeError(`The atlas has ${sheet.pictures.length} frames, and about 8,000 fit.`);
    }
    const tiles = grounds.map((ground) => (typeof ground === 'number' ? [flat(ground)] : sheet.demand(ground)));
    const groundVariants = Math.min(MOST_VARIANTS, Math.max(...tiles.map(({ length }) => length)));
    const { width, height, boxes } = shelve(pictures, tiles.length * TILE_PIXELS);
    const blank = { x: 0, y: 0, width: 0, height: 0, anchorX: 0, anchorY: 0, layer: 'upright', shadow: 0 } as const;
    this.atlas = { width, height, texels: new Uint8Array(width * height * 4), frames: [blank], groundVariants };

    tiles.forEach((variants, ground) => {
      if (variants.some((picture) => picture.data.length === 0)) {
        throw new RangeError(`The ground "${grounds[ground]}" has a frame with no size.`);
      }
      for (let variant = 0; variant < groundVariants; variant++) {
        const box = { x: variant * TILE_PIXELS, y: ground * TILE_PIXELS, width: TILE_PIXELS, height: TILE_PIXELS };
        fill(this.atlas, box, variants[variant % variants.length]);
      }
    });
    for (const [picture, box] of boxes) {
      fill(this.atlas, box, picture);
      const { anchorX, anchorY } = picture;
      this.stills.set(picture, this.atlas.frames.push({ ...blank, ...box, anchorX, anchorY }) - 1);
    }

    this.dots.forEach((animation, side) => this.addFigure(side as Side, [animation, animation, animation]));
    const stems = sheet.names.flatMap((name) => /^(.+)\/(?:idle|walk)$/.exec(name)?.[1] ?? []);
    for (const name of new Set([...needed.map(keyOf), ...stems, ...sheet.names, ...sheet.frameNames])) {
      const clips = this.clipsOf(name);
      if (clips) this.addFigure(name, clips);
    }
  }

  frameOf(picture: Picture): number {
    return this.stills.get(picture)!;
  }

  /** Throws if it cannot be drawn. */
  figureOf(sprite: string | Side): Figure {
    const figure = this.figures.get(typeof sprite === 'string' ? keyOf(sprite) : sprite);
    if (figure) return figure;
    if (!this.clipsOf(sprite as string)) throw this.sheet.lacks(sprite as string);
    throw new RangeError(
      `The view has no room for units drawn as "${sprite}". It animates about 100 sprites, and first those of the kinds that were added before it.`,
    );
  }

  /** Its frames are variants. */
  wallOf(sprite: string | undefined): Animation {
    return sprite === undefined ? this.block : this.sheet.demand(sprite);
  }

  /** By `CLIP_NAMES`. One that is missing is made from the others. */
  private clipsOf(name: string): Animation[] | undefined {
    const [idle, walk, attack] = CLIP_NAMES.map((clip) => this.sheet.find(`${name}/${clip}`));
    const moving = walk ?? idle ?? this.sheet.find(name);
    return moving && [idle ?? [moving[0]], moving, attack ?? idle ?? [moving[0]]];
  }

  private addFigure(name: string | Side, clips: Animation[]): void {
    const { frames } = this.atlas;
    if (frames.length + clips.length * SLOTS > FRAME_MASK + 1) return;
    const [die, shot] = ['die', 'shot'].map((clip) => this.sheet.find(`${name}/${clip}`));
    const walkRate = Math.min(1 / 2, 1000 / TICKS_PER_SECOND / lengthMs(clips[1]));
    this.figures.set(name, { firstFrame: frames.length, walkRate, die, shot });
    const shadow = Math.round(clips[0][0].width * SHADOW_SHARE);
    for (const clip of clips) {
      for (let slot = 0; slot < SLOTS; slot++) {
        frames.push({ ...frames[this.frameOf(pictureAt(clip, (lengthMs(clip) * (slot + 0.5)) / SLOTS))], shadow });
      }
    }
  }
}
