import type { Area, Point } from '../../core/maths.ts';
import type { OpeningView, Overview } from '../camera/camera.ts';
import type { Atlas } from '../frames/atlas.ts';
import type { ViewRequest } from '../frames/coverage.ts';
import type { FrameChannel } from '../frames/exchange.ts';
import type { Tint } from '../frames/instance.ts';
import type { OverlayMark } from '../frames/overlay.ts';
import type { RendererName } from '../render/renderer.ts';

/** What the page asks of the camera. Screen positions are CSS pixels in the viewport. */
export interface CameraControls {
  /** Where it is easing to. 1 shows a tile at 64 CSS pixels. */
  readonly zoom: number;
  /** Whether it keeps the frame's focus in the middle. Panning turns it off. */
  following: boolean;
  /** Moves the view by CSS pixels. */
  pan(dx: number, dy: number): void;
  /** Eases in (above 0) or out by whole zoom levels, which ends an overview. */
  zoomBy(steps: number): void;
  /** What it shows while it is following, in place of keeping the focus in the middle. */
  readonly overview: Overview | undefined;
  /** Each glides, or with `cut` is there at once. */
  showOverview(overview: Overview, cut: boolean): void;
  endOverview(zoom: number, cut: boolean): void;
  toScreen(x: number, y: number): Point;
  toWorld(x: number, y: number): Point;
}

/** What one drawn frame cost. */
export interface FrameProfile {
  /** Of the frame that was drawn. */
  serial: number;
  /** Since the frame before. */
  intervalMs: number;
  /** The main thread's time by phase. */
  mainMs: { upload: number; encode: number };
  uploadedBytes: number;
  instances: number;
  /** The tiles in the picture, and those that its frame covers. */
  seen: Area;
  covered: Area;
  /** The share of the full resolution that it was drawn at. */
  resolution: number;
  /** The latest readings from the GPU, which lag a few frames. They are taken only while `profiling` is on. */
  drawn?: number;
  gpuMs?: Record<string, number>;
}

export interface StageOptions {
  /** The stage fills this element with a canvas. Listen for input here: the canvas is replaced after a loss. */
  container: HTMLElement;
  /** The art. A renderer opens while it loads. */
  atlas: Atlas | Promise<Atlas>;
  /** What an instance's tint names, by number. */
  tints: readonly Tint[];
  /** The one to try first. WebGL2 takes over when WebGPU is missing or fails. */
  renderer?: RendererName;
  /** Whether to lower the resolution when frames run long. */
  adaptive: boolean;
  /** Called before each animation frame is drawn, with the real seconds since the last, and its own time. */
  beforeDraw?: (seconds: number, now: number) => void;
  afterDraw?: (profile: FrameProfile) => void;
  /**
   * Called with the cause when the browser refuses a renderer in place of a lost one, and with nothing when it gives one.
   * With this the stage waits for as long as that takes. Without it, it fails after a few seconds.
   */
  onOutage?: (cause?: string) => void;
  /** Called when nothing can draw any more, with the cause. */
  onFailure: (cause: string) => void;
}

/** The picture on the page: a canvas, the renderer that draws on it, the camera and the loop. */
export interface Stage {
  readonly renderer: RendererName;
  /** The adapter's own name for itself. */
  readonly adapter: string;
  readonly camera: CameraControls;
  overlay: OverlayMark[];
  /** Takes readings from the GPU, and draws every animation frame, even when nothing has changed. */
  profiling: boolean;
  /** Turns off shake, shimmer and lightning. They are also off while the browser asks for reduced motion. */
  reducedMotion: boolean;
  /** Draws a pixel to a CSS pixel at most, with plain shadows, and no motes or blown debris. */
  lightEffects: boolean;
  /** Passes the colours of health bars and of the overlay through this. */
  recolour(change: (colour: number) => number): void;
  /**
   * Starts drawing a world's frames, in place of any other's. It calls `ask` with what they should cover, and the picture
   * stays within what they do.
   */
  show(channel: FrameChannel, view: OpeningView, ask: (request: ViewRequest) => void): void;
  /**
   * Resolves when the frame with this serial, or a later one, is on screen where the camera is, after a recovery if need be, or when its
   * world is replaced. Rejects when nothing can draw any more.
   */
  drawn(serial: number): Promise<void>;
  dispose(): void;
}
