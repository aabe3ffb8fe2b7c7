import { clamp, mix, type Point } from '../../core/maths.ts';

/** CSS pixels along a tile at zoom 1. */
export const TILE_CSS_PIXELS = 64;
const NEAR_LEVELS = [2, 1.5, 1, 0.5];
const ZOOM_SECONDS = 0.3;
/** The time constant of following: 95% of a gap closes in 0.2 s. */
const FOLLOW_SECONDS = 0.2 / 3;
/** Going into an overview, out of it or between two takes this long, and it trails by this time constant. */
const GLIDE = { seconds: 1.4, trailSeconds: 0.3 };
/** A gap of fewer tiles is closed at once, so that the picture comes to rest. */
const RESTING_GAP = 1e-3;

/** Where something that chases a target stands after `seconds`, in which the target moved steadily `from`–`to`. */
function chase(at: number, from: number, to: number, seconds: number, trailSeconds: number): number {
  // The exact solution, so that the gap behind a steady target is the same however unevenly frames come.
  const trail = ((to - from) / seconds) * trailSeconds;
  const gap = trail + (from - at - trail) * Math.exp(-seconds / trailSeconds);
  return Math.abs(gap) < RESTING_GAP ? to : to - gap;
}

/** Where a camera starts. With `tilesInView`, an area, it zooms to show that many and does not follow. */
export type OpeningView = Point & { tilesInView?: number };

/** A place to look at and a zoom, in place of following closely. The focus drags it along from `leash` tiles away. */
export type Overview = Point & { zoom: number; leash: Point };

/** Looks straight down on a square map. Screen positions are CSS pixels from the top left of the picture. */
export class Camera {
  /** The middle of the picture, in tiles. */
  readonly centre: Point = { x: 0, y: 0 };
  /** Where the zoom is easing to, and where it is now. */
  zoom = 1;
  shownZoom = 1;
  following = true;
  /** It holds while the camera is following. */
  overview: Overview | undefined;
  private width = 1;
  private height = 1;
  private mapSize = 1;
  private easedFrom = 1;
  private easedShare = 1;
  private easeSeconds = ZOOM_SECONDS;
  /** How far it trailed when the ease began, as a time constant. */
  private easedTrail = FOLLOW_SECONDS;
  /** Where it would look if the map had no edge, and the focus that it last chased. */
  private readonly aim: Point = { x: 0, y: 0 };
  private readonly focus: Point = { x: 0, y: 0 };

  /** CSS pixels along a tile now. */
  get scale(): number {
    return this.shownZoom * TILE_CSS_PIXELS;
  }

  /** Whether it moves with the focus along an axis, and is not held by the map's edge. */
  tracks(axis: keyof Point): boolean {
    return this.following && !this.overview && this.centre[axis] === this.aim[axis];
  }

  resize(width: number, height: number): void {
    this.width = Math.max(width, 1);
    this.height = Math.max(height, 1);
    this.bind();
  }

  /** Starts on a new map. With `tilesInView`, an area, it zooms to show that many and does not follow. */
  open(mapSize: number, { x, y, tilesInView }: OpeningView): void {
    this.mapSize = mapSize;
    this.following = tilesInView === undefined;
    this.overview = undefined;
    const fitted = tilesInView ? Math.sqrt((this.width * this.height) / tilesInView) / TILE_CSS_PIXELS : 1;
    this.zoom = this.shownZoom = clamp(fitted, Math.min(...this.levels()), NEAR_LEVELS[0]);
    this.easedShare = 1;
    this.aim.x = this.focus.x = x;
    this.aim.y = this.focus.y = y;
    this.bind();
  }

  pan(dx: number, dy: number): void {
    if (dx === 0 && dy === 0) return;
    this.following = false;
    this.aim.x = this.centre.x + dx / this.scale;
    this.aim.y = this.centre.y + dy / this.scale;
    this.bind();
  }

  /** Eases in (above 0) or out by whole levels, which ends an overview. */
  zoomBy(steps: number): void {
    const levels = this.levels();
    const ahead = steps > 0 ? levels.filter((z) => z > this.zoom).reverse() : levels.filter((z) => z < this.zoom);
    const taken = Math.min(Math.round(Math.abs(steps)), ahead.length);
    if (taken === 0) return;
    this.easeTo(ahead[taken - 1], ZOOM_SECONDS);
    this.overview = undefined;
  }

  /** Glides to an overview, or with `cut` is there at once. */
  showOverview(overview: Overview, cut: boolean): void {
    if (overview.zoom !== this.zoom) this.easeTo(overview.zoom, GLIDE.seconds);
    this.overview = overview;
    if (cut) this.arrive();
  }

  /** Goes back to following closely, at a zoom. */
  endOverview(zoom: number, cut: boolean): void {
    this.easeTo(zoom, GLIDE.seconds);
    this.overview = undefined;
    if (cut) this.arrive();
  }

  /** Lets real time pass, at the end of which the focus is at `focus`. `snap` catches up with it at once. */
  advance(seconds: number, focus: Point, snap: boolean): void {
    if (this.easedShare < 1) {
      const share = (this.easedShare = Math.min(1, this.easedShare + seconds / this.easeSeconds));
      // Eased in the logarithm, which the eye sees as even.
      const eased = mix(Math.log(this.easedFrom), Math.log(this.zoom), share * share * (3 - 2 * share));
      this.shownZoom = share === 1 ? this.zoom : Math.exp(eased);
    }
    if (!this.following) {
      Object.assign(this.aim, this.centre);
    } else if (snap) {
      Object.assign(this.aim, this.targetFor(focus));
    } else if (seconds > 0) {
      const [from, to] = [this.targetFor(this.focus), this.targetFor(focus)];
      this.aim.x = chase(this.aim.x, from.x, to.x, seconds, this.trailSeconds());
      this.aim.y = chase(this.aim.y, from.y, to.y, seconds, this.trailSeconds());
    }
    Object.assign(this.focus, focus);
    this.bind();
  }

  toScreen(x: number, y: number): Point {
    const { centre, scale } = this;
    return { x: (x - centre.x) * scale + this.width / 2, y: (y - centre.y) * scale + this.height / 2 };
  }

  toWorld(x: number, y: number): Point {
    const { centre, scale } = this;
    return { x: (x - this.width / 2) / scale + centre.x, y: (y - this.height / 2) / scale + centre.y };
  }

  private easeTo(zoom: number, seconds: number): void {
    this.easedTrail = this.trailSeconds();
    this.easedFrom = this.shownZoom;
    this.easedShare = 0;
    this.easeSeconds = seconds;
    this.zoom = zoom;
  }

  private arrive(): void {
    this.easedShare = 1;
    this.shownZoom = this.zoom;
    this.advance(0, this.focus, true);
  }

  private trailSeconds(): number {
    return this.overview ? GLIDE.trailSeconds : mix(this.easedTrail, FOLLOW_SECONDS, this.easedShare);
  }

  private targetFor(focus: Point): Point {
    if (!this.overview) return focus;
    const { x, y, leash } = this.overview;
    return { x: clamp(x, focus.x - leash.x, focus.x + leash.x), y: clamp(y, focus.y - leash.y, focus.y + leash.y) };
  }

  /** From the nearest: whole scales, then halvings, and last the zoom at which the whole map shows. */
  private levels(): number[] {
    const whole = Math.min(this.width, this.height) / (this.mapSize * TILE_CSS_PIXELS);
    const levels = [...NEAR_LEVELS];
    // A halving that lands close to the last level would be a step too small to see.
    for (let zoom = 0.25; zoom > whole * 1.25; zoom /= 2) levels.push(zoom);
    return whole < 0.5 ? [...levels, whole] : levels;
  }

  /** Keeps the picture within the map, or the map in the middle of a picture that is larger. */
  private bind(): void {
    const halfWidth = Math.min(this.width / this.scale, this.mapSize) / 2;
    const halfHeight = Math.min(this.height / this.scale, this.mapSize) / 2;
    this.centre.x = clamp(this.aim.x, halfWidth, this.mapSize - halfWidth);
    this.centre.y = clamp(this.aim.y, halfHeight, this.mapSize - halfHeight);
  }
}
