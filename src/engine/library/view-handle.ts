import { clamp } from '../../core/maths.ts';
import { TILE_CSS_PIXELS } from '../camera/camera.ts';
import { MAX_LIGHTS } from '../frames/frame.ts';
import { MAX_OVERLAY_MARKS } from '../frames/overlay.ts';
import { wallTime } from '../frames/wall-clock.ts';
import type { Stage } from '../stage/types.ts';
import { checkArea, checkColour, checkName, checkNumber, checkPoint, Lifetime, shown } from './checks.ts';
import type { Controls } from './controls.ts';
import { TICK_MS, type Painter } from './painter.ts';
import type { Circle, Drawn, Sprite, View } from './view-types.ts';
import type { Area, Point, World } from './world-types.ts';

/** Time owed beyond this is dropped: a slow machine plays slower, and never catches up in a burst. */
const LONGEST_DEBT_MS = 100;
/** Steps that take this long in one animation frame leave the rest undone, so that the page still answers. */
const LONGEST_WORK_MS = 25;
const RING = { edge: 0.9, fill: 0.12 };
const MOST_SPRITES = 65_536;

export interface ViewParts {
  world: World;
  element: HTMLElement;
  grounds: readonly (string | number)[];
  stage: Stage;
  painter: Painter;
  controls: Controls;
  /** Undoes what the view did to the world and the page. */
  release(): void;
}

function checkCircle(circle: Circle): Circle {
  const point = checkPoint(circle);
  return { ...point, radius: checkNumber('radius', circle.radius, 0), colour: checkColour('colour', circle.colour) };
}

function addTo<Fields extends object>(set: Set<Fields>, fields: Fields, most: number, name: string): Drawn<Fields> {
  if (set.size === most) throw new RangeError(`A view has room for ${most} ${name}.`);
  const drawn: Drawn<Fields> = { ...fields, remove: () => void set.delete(drawn) };
  set.add(drawn);
  return drawn;
}

export class ViewHandle implements View {
  readonly #life: Lifetime<ViewParts>;
  readonly #rings = new Set<Circle>();
  /** Set while it plays. */
  #afterStep: (() => void) | undefined;
  /** When the next frame is due, on the clock of animation frames. */
  #dueAt = 0;
  #isDestroyed = false;

  constructor(parts: ViewParts) {
    this.#life = new Lifetime('view', parts);
  }

  get element(): HTMLElement {
    return this.#life.contents.element;
  }

  get renderer(): View['renderer'] {
    return this.#life.contents.stage.renderer;
  }

  get pointer(): Point | undefined {
    const { controls, world } = this.#life.contents;
    if (!controls.pointer) return undefined;
    const { x, y } = this.toWorld(controls.pointer.x, controls.pointer.y);
    return { x: clamp(x, 1.5, world.size - 1.5), y: clamp(y, 1.5, world.size - 1.5) };
  }

  get ambient(): number {
    return this.#life.contents.painter.ambient;
  }

  set ambient(colour: number) {
    this.#life.contents.painter.ambient = checkColour('ambient', colour);
  }

  play(afterStep: () => void = () => {}): void {
    this.#life.check();
    if (typeof afterStep !== 'function') throw new TypeError(`play takes a function, not ${shown(afterStep)}.`);
    this.#afterStep = afterStep;
  }

  pause(): void {
    this.#life.check();
    this.#afterStep = undefined;
  }

  lookAt(point: Point, tilesAcross?: number): void {
    const { painter, stage, element } = this.#life.contents;
    const focus = checkPoint(point);
    const zoom =
      tilesAcross === undefined
        ? stage.camera.zoom
        : Math.max(element.clientWidth, 1) / checkNumber('tilesAcross', tilesAcross, 1) / TILE_CSS_PIXELS;
    painter.focus = focus;
    // The stage starts here. Until the first picture it starts again, since there is nowhere to glide from.
    if (painter.serial === 0) stage.show(painter.channel, focus, (request) => (painter.request = request));
    stage.camera.following = true;
    if (zoom !== stage.camera.zoom) stage.camera.endOverview(zoom, true);
  }

  toWorld(clientX: number, clientY: number): Point {
    return this.#life.contents.stage.camera.toWorld(checkNumber('clientX', clientX), checkNumber('clientY', clientY));
  }

  toScreen(point: Point): Point {
    const { x, y } = checkPoint(point);
    return this.#life.contents.stage.camera.toScreen(x, y);
  }

  paint(area: Area, ground: string | number): void {
    const { painter, grounds, world } = this.#life.contents;
    if (!grounds.includes(ground)) throw new RangeError(`${shown(ground)} is not among the view's grounds.`);
    painter.paint(checkArea(area, world.size), grounds.indexOf(ground));
  }

  addSprite(given: Sprite): Drawn<Sprite> {
    const { painter } = this.#life.contents;
    const sprite = { ...checkPoint(given), sprite: checkName('sprite', given.sprite) };
    painter.art.sheet.demand(sprite.sprite);
    return addTo(painter.sprites, sprite, MOST_SPRITES, 'sprites');
  }

  addLight(light: Circle): Drawn<Circle> {
    return addTo(this.#life.contents.painter.lights, checkCircle(light), MAX_LIGHTS, 'lights');
  }

  addRing(ring: Circle): Drawn<Circle> {
    this.#life.check();
    return addTo(this.#rings, checkCircle(ring), MAX_OVERLAY_MARKS, 'rings');
  }

  burst(circle: Circle): void {
    this.#life.contents.painter.burst(checkCircle(circle));
  }

  async drawn(): Promise<void> {
    const { stage, painter } = this.#life.contents;
    return stage.drawn(painter.serial + 1);
  }

  destroy(): void {
    const parts = this.#life.end();
    this.#isDestroyed = true;
    this.#afterStep = undefined;
    parts?.controls.dispose();
    parts?.stage.dispose();
    parts?.release();
  }

  /** On each animation frame: takes the steps that are due, and publishes a frame. A paused view publishes as often. */
  animate(now: number): void {
    if (now < this.#dueAt) return;
    const { world, painter, stage } = this.#life.contents;
    const stopAt = performance.now() + LONGEST_WORK_MS;
    const wasPlaying = this.#afterStep !== undefined;
    this.#dueAt = Math.max(this.#dueAt, now - LONGEST_DEBT_MS);
    for (; this.#dueAt <= now; this.#dueAt += TICK_MS) {
      const afterStep = this.#afterStep;
      if (!afterStep || performance.now() > stopAt) continue;
      try {
        world.step();
        afterStep();
      } catch (error) {
        this.#afterStep = undefined;
        throw error;
      }
    }
    if (this.#isDestroyed) return;
    painter.publish(wasPlaying ? TICK_MS : 0, wallTime(this.#dueAt - TICK_MS));
    stage.overlay = Array.from(this.#rings, ({ x, y, radius, colour }) => {
      return { shape: 'ring', x, y, halfWidth: radius, halfHeight: radius, colour, ...RING };
    });
  }
}
