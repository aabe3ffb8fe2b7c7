import { isSameArea, type Area, type Point } from '../../core/maths.ts';
import type { OpeningView } from '../camera/camera.ts';
import { frameScene, type Surface } from '../camera/framing.ts';
import { LookAhead } from '../camera/look-ahead.ts';
import { areaSeen, heldWithin } from '../camera/sight.ts';
import type { Atlas } from '../frames/atlas.ts';
import { coveredBy, type ViewRequest } from '../frames/coverage.ts';
import { FrameReader, type FrameChannel } from '../frames/exchange.ts';
import { HEADER, type Frame } from '../frames/frame.ts';
import type { OverlayMark } from '../frames/overlay.ts';
import { focusAlong, isPlaying, lagAt } from '../frames/playback.ts';
import { wallTime } from '../frames/wall-clock.ts';
import type { RendererName } from '../render/renderer.ts';
import { View } from '../render/view.ts';
import { closeDisplay, type Display } from './display.ts';
import { DrawQueue } from './draw-queue.ts';
import { Losses, openFirstDisplay, reopenDisplay, untilOneWorks } from './recovery.ts';
import { AdaptiveResolution } from './resolution.ts';
import type { CameraControls, Stage, StageOptions } from './types.ts';
import { Viewport } from './viewport.ts';

/** When a frame is of, and what it covers. */
function momentOf(header: Float64Array): Point & { tick: number; covered: Area } {
  return { x: header[HEADER.focusX], y: header[HEADER.focusY], tick: header[HEADER.tick], covered: coveredBy(header) };
}

/** Whether a frame only shows another area of the last one's moment, so that the camera should go on as it was. */
function isAnswer(header: Float64Array, last: ReturnType<typeof momentOf>): boolean {
  const { x, y, tick, covered } = momentOf(header);
  return !isSameArea(covered, last.covered) && tick === last.tick && x === last.x && y === last.y;
}

class CanvasStage implements Stage {
  overlay: OverlayMark[] = [];
  profiling = false;
  reducedMotion = false;
  lightEffects = false;
  private readonly viewport: Viewport;
  private readonly view: View;
  private readonly queue = new DrawQueue();
  private readonly resolution = new AdaptiveResolution();
  private readonly motionPreference = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly losses = new Losses();
  private readonly life = new AbortController();
  private reader: FrameReader | undefined;
  private lookAhead = new LookAhead();
  private ask?: (request: ViewRequest) => void;
  /** Whether a frame of this world has yet covered the camera's view. */
  private hasOpened = false;
  /** Whether the last picture was held back from where the camera is, for want of a frame that covers it. */
  private wasHeld = false;
  /** Whether the renderer holds the reader's frame. */
  private uploaded = false;
  private request = 0;
  /** The times of the last animation frame, of the last that the GPU had room for, and of the last drawn. */
  private calledAt = performance.now();
  private advancedAt = this.calledAt;
  private drawnAt = this.calledAt;

  constructor(
    private readonly options: StageOptions,
    private readonly atlas: Atlas,
    private display: Display,
  ) {
    this.view = new View(atlas.groundVariants, options.tints);
    options.container.prepend(display.canvas);
    this.viewport = new Viewport(options.container);
    this.request = requestAnimationFrame(this.animate);
  }

  get camera(): CameraControls {
    return this.viewport;
  }

  get renderer(): RendererName {
    return this.display.name;
  }

  get adapter(): string {
    return this.display.renderer.adapter;
  }

  show(channel: FrameChannel, view: OpeningView, ask: (request: ViewRequest) => void): void {
    this.reader = new FrameReader(channel);
    this.lookAhead = new LookAhead();
    this.ask = ask;
    this.hasOpened = false;
    this.uploaded = false;
    if (this.display.lost === undefined) this.display.renderer.prepare(channel);
    this.queue.changeWorld();
    this.viewport.camera.open(channel.mapSize, view);
  }

  recolour(change: (colour: number) => number): void {
    this.view.recolour(change);
  }

  drawn(serial: number): Promise<void> {
    return this.queue.shown(serial);
  }

  dispose(): void {
    this.life.abort();
    cancelAnimationFrame(this.request);
    this.viewport.dispose();
    this.queue.changeWorld();
    closeDisplay(this.display);
  }

  private readonly animate = (now: number): void => {
    if (this.display.lost !== undefined) return void this.recover(this.display.lost);
    this.request = requestAnimationFrame(this.animate);
    this.options.beforeDraw?.(Math.max(now - this.calledAt, 0) / 1000, now);
    if (this.life.signal.aborted) return;
    this.calledAt = now;
    this.queue.settle(this.display.renderer.finished(), now);
    if (this.reader && !this.queue.isBehind(now)) this.advance(this.reader, now);
  };

  /** Takes the newest frame once the last has played, moves the camera, and draws unless the picture would be the same. */
  private advance(reader: FrameReader, now: number): void {
    const { view } = this;
    const { camera } = this.viewport;
    const last = momentOf(reader.frame.header);
    const fresh = !isPlaying(reader.frame.header, wallTime(now)) && reader.take();
    const { frame } = reader;
    const { header } = frame;
    const paused = header[HEADER.tickMs] === 0;
    const lag = lagAt(header, wallTime(now));
    const focus = { x: focusAlong(header, lag, 'x'), y: focusAlong(header, lag, 'y') };
    const seconds = Math.max(now - this.advancedAt, 0) / 1000;
    // The blank frame before a world's first has no focus to follow.
    if (header[HEADER.serial] > 0) camera.advance(seconds, focus, fresh && paused && !isAnswer(header, last));

    const finestRatio = this.viewport.finestRatio(this.display.renderer.largestSide);
    const fullRatio = Math.min(devicePixelRatio, finestRatio, this.lightEffects ? 1 : Infinity);
    // Only frames drawn one after another say how fast the machine is.
    if (this.options.adaptive && !paused && this.drawnAt === this.advancedAt) {
      this.resolution.record(now - this.drawnAt, fullRatio);
    }
    this.advancedAt = now;
    const surface = this.viewport.surface(this.resolution.pixelRatio(fullRatio));
    const screen = { width: surface.width / surface.pixelRatio, height: surface.height / surface.pixelRatio };
    const request = this.lookAhead.update(camera, screen, frame.mapSize, seconds);
    if (request) this.ask?.(request);
    if (fresh) this.uploaded = false;
    if (header[HEADER.serial] === 0) return;
    const sight = heldWithin(camera, screen, coveredBy(header), frame.mapSize);
    const isHeld = sight !== camera;
    this.hasOpened ||= !isHeld;
    if (!this.hasOpened) return;

    const calm = this.reducedMotion || this.motionPreference.matches;
    view.compose(frameScene(sight, surface, header, lag, !calm), frame, lag, calm);
    if (this.lightEffects) view.lighten();
    view.mark(this.overlay);
    const hasChanged = view.takeChange() || !this.uploaded || isHeld !== this.wasHeld;
    this.wasHeld = isHeld;
    if (hasChanged || !paused || this.profiling) this.draw(frame, surface, areaSeen(sight, screen, frame.mapSize), now);
  }

  private draw(frame: Frame, { width, height, pixelRatio }: Surface, seen: Area, now: number): void {
    const { canvas, renderer } = this.display;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const startedAt = performance.now();
    let uploadedAt = startedAt;
    let uploadedBytes = 0;
    try {
      if (!this.uploaded) uploadedBytes = renderer.upload(frame);
      uploadedAt = performance.now();
      renderer.draw(this.view, this.profiling);
    } catch (error) {
      this.display.lost ??= `Drawing failed: ${String(error)}.`;
      return;
    }
    this.uploaded = true;
    this.queue.submitted(this.wasHeld ? -1 : frame.header[HEADER.serial], now);
    this.options.afterDraw?.({
      serial: frame.header[HEADER.serial],
      intervalMs: now - this.drawnAt,
      mainMs: { upload: uploadedAt - startedAt, encode: performance.now() - uploadedAt },
      uploadedBytes,
      instances: frame.header[HEADER.instanceCount],
      seen,
      covered: coveredBy(frame.header),
      resolution: pixelRatio / devicePixelRatio,
      ...(this.profiling ? renderer.readings : undefined),
    });
    this.drawnAt = now;
  }

  /** Replaces a lost renderer with another on a new canvas. The loop rests until then. */
  private async recover(cause: string): Promise<void> {
    const loss = { name: this.display.name, cause, hadDrawn: this.queue.hasDrawn, at: performance.now() };
    const { signal } = this.life;
    const { onOutage } = this.options;
    this.queue.changeRenderer();
    closeDisplay(this.display);
    try {
      const quick = this.losses.attemptsAfter(loss);
      const attempts = onOutage ? untilOneWorks(quick) : quick;
      this.display = await reopenDisplay(attempts, { atlas: this.atlas, cause, signal, onOutage });
    } catch (error) {
      if (signal.aborted) return;
      const failure = error instanceof Error ? error : new Error(String(error));
      this.queue.fail(failure);
      return this.options.onFailure(failure.message);
    }
    if (signal.aborted) return closeDisplay(this.display);
    this.options.container.prepend(this.display.canvas);
    if (this.reader) this.display.renderer.prepare(this.reader.frame);
    this.uploaded = false;
    // The rest is no long frame: it should neither fling the camera nor lower the resolution.
    this.calledAt = this.advancedAt = performance.now();
    this.request = requestAnimationFrame(this.animate);
  }
}

/** Rejects, naming the causes, where neither WebGPU nor WebGL2 can draw. */
export async function openStage(options: StageOptions): Promise<Stage> {
  const loading = Promise.resolve(options.atlas);
  const names: RendererName[] = options.renderer === 'webgl2' ? ['webgl2', 'webgpu'] : ['webgpu', 'webgl2'];
  const [atlas, display] = await Promise.all([loading, openFirstDisplay(names, loading, options.onOutage)]);
  return new CanvasStage(options, atlas, display);
}
