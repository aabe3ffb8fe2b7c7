import type { Point } from '../../core/maths.ts';
import { Camera, type Overview } from '../camera/camera.ts';
import { finestRatio, type Surface } from '../camera/framing.ts';
import type { CameraControls } from './types.ts';

/** Ties the camera to the element that the picture fills: to its size, and to where it lies in the window. */
export class Viewport implements CameraControls {
  readonly camera = new Camera();
  private readonly observer = new ResizeObserver(([entry]) => this.measure(entry));
  private readonly listening = new AbortController();
  private knownBounds: DOMRect | undefined;
  private width: number;
  private height: number;
  private devicePixels: ResizeObserverSize | undefined;

  constructor(private readonly container: HTMLElement) {
    this.width = container.clientWidth;
    this.height = container.clientHeight;
    this.camera.resize(this.width, this.height);
    for (const type of ['scroll', 'resize']) {
      addEventListener(type, () => (this.knownBounds = undefined), { capture: true, signal: this.listening.signal });
    }
    try {
      this.observer.observe(container, { box: 'device-pixel-content-box' });
    } catch {
      // Safari does not know that box.
      this.observer.observe(container);
    }
  }

  get zoom(): number {
    return this.camera.zoom;
  }

  get following(): boolean {
    return this.camera.following;
  }

  set following(following: boolean) {
    this.camera.following = following;
  }

  get overview(): Overview | undefined {
    return this.camera.overview;
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
  }

  zoomBy(steps: number): void {
    this.camera.zoomBy(steps);
  }

  showOverview(overview: Overview, cut: boolean): void {
    this.camera.showOverview(overview, cut);
  }

  endOverview(zoom: number, cut: boolean): void {
    this.camera.endOverview(zoom, cut);
  }

  toScreen(x: number, y: number): Point {
    const { left, top } = this.bounds();
    const point = this.camera.toScreen(x, y);
    return { x: point.x + left, y: point.y + top };
  }

  toWorld(x: number, y: number): Point {
    const { left, top } = this.bounds();
    return this.camera.toWorld(x - left, y - top);
  }

  /** The most pixels to a CSS pixel that a GPU has room for. */
  finestRatio(largestSide: number): number {
    return finestRatio(Math.max(this.width, this.height), largestSide);
  }

  /** The canvas that fills the element with `pixelRatio` pixels to a CSS pixel. */
  surface(pixelRatio: number): Surface {
    const along = (css: number, device = NaN): number => {
      // Only the browser knows how it rounded the element to device pixels, but under emulation it reports others.
      const pixels = Math.abs(device - css * pixelRatio) <= 1 ? device : Math.round(css * pixelRatio);
      return Math.max(pixels, 1);
    };
    const { width, height, devicePixels } = this;
    return {
      width: along(width, devicePixels?.inlineSize),
      height: along(height, devicePixels?.blockSize),
      pixelRatio,
    };
  }

  dispose(): void {
    this.observer.disconnect();
    this.listening.abort();
  }

  /** Kept until a scroll or a resize, because asking makes the browser lay out the page in mid-frame. */
  private bounds(): DOMRect {
    return (this.knownBounds ??= this.container.getBoundingClientRect());
  }

  private measure({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    this.knownBounds = undefined;
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.devicePixels = devicePixelContentBoxSize?.[0];
    this.camera.resize(this.width, this.height);
  }
}
