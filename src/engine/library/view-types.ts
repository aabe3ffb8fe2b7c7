// Drawing as its users see it. Places are in tiles, and colours are 0xRRGGBB.
// A Node project reads these declarations too, and has no `HTMLElement` without this.
/// <reference lib="dom" preserve="true" />
import type { Area, Point } from '../../core/maths.ts';

/** RGBA bytes, line by line, as an `ImageData` has them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface AtlasOptions {
  /** A whole number by which to enlarge the art, up to 8. A tile is 32 pixels, so art for tiles of 16 takes 2. */
  scale?: number;
}

/** The pictures of a sprite sheet, by name. */
export interface Atlas {
  /** Its animations, and the frames that are in none. */
  readonly names: readonly string[];
}

export interface ViewOptions {
  /** The element to fill. By default the view fills the window. */
  container?: HTMLElement;
  atlas?: Atlas;
  /** Names in the atlas, or colours. The first covers the map, and `paint` lays the others. */
  grounds?: readonly (string | number)[];
  /** The one to try first. WebGPU by default. */
  renderer?: 'webgpu' | 'webgl2';
  /** Whether the wheel zooms, and a drag with the right or middle button pans. They do by default. */
  controls?: boolean;
  /** Called if the GPU is lost for good. By default the error is reported as an uncaught one. */
  onError?: (error: Error) => void;
}

/** Something that is only drawn. Change its fields to change it. */
export type Drawn<Fields> = Fields & { remove(): void };

export interface Sprite extends Point {
  /** Its name in the atlas. An animation loops. */
  sprite: string;
}

export interface Circle extends Point {
  radius: number;
  colour: number;
}

/** A world on a page. */
export interface View {
  /** The element that holds the canvas. Listen for input here: the canvas is replaced if the GPU is lost. */
  readonly element: HTMLElement;
  readonly renderer: 'webgpu' | 'webgl2';
  /** The place on the map that is nearest to the pointer, or nothing until one has been over the view. */
  readonly pointer: Point | undefined;
  /** The light that falls everywhere. White by default. */
  ambient: number;

  /** Steps the world 30 times a second, and calls `afterStep` after each. If that throws, the view pauses. */
  play(afterStep?: () => void): void;
  pause(): void;

  /** Centres the picture on a place, and zooms to show so many tiles across. Call it at each step to follow something. */
  lookAt(point: Point, tilesAcross?: number): void;
  /** These two convert between tiles and an event's `clientX` and `clientY`. The place may be off the map. */
  toWorld(clientX: number, clientY: number): Point;
  toScreen(point: Point): Point;

  /** Lays one of the view's `grounds`. */
  paint(area: Area, ground: string | number): void;
  addSprite(sprite: Sprite): Drawn<Sprite>;
  /** It adds to `ambient`, and fades to nothing at its radius. */
  addLight(light: Circle): Drawn<Circle>;
  /** A circle that is drawn over everything. */
  addRing(ring: Circle): Drawn<Circle>;
  /** Throws sparks from within a circle, for half a second. */
  burst(circle: Circle): void;

  /** Resolves when the world as it is now is on the screen. */
  drawn(): Promise<void>;
  /** Frees the canvas, the GPU's memory and the listeners. The world goes on, and may be given another view. */
  destroy(): void;
}
