// Turns a world into frames.
import { contains, distance, isSameArea, mix, type Area, type Point } from '../../core/maths.ts';
import { scramble } from '../../core/random.ts';
import { namesOf } from '../../core/table.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { packUnits, setClips, setLook } from '../crowd/pack.ts';
import { TILE_PIXELS } from '../frames/atlas.ts';
import { coveredBy, impostorsOf, wholeMap, withinReach, type ViewRequest } from '../frames/coverage.ts';
import { channelBytes, FrameWriter, type FrameChannel } from '../frames/exchange.ts';
import { BURST, chunksAlong, CHUNK_TILES, HEADER, LIGHT, MAX_BURSTS, MAX_LIGHTS, type Frame } from '../frames/frame.ts';
import { FLIPPED, INSTANCE_WORDS, placeOf, stepBits, TINT_SHIFT, toPlaceUnits } from '../frames/instance.ts';
import { FACES_LEFT, FLAGS } from '../kernels/layout.ts';
import { CLIPS, lengthMs, pictureAt, type Art, type Figure } from './art.ts';
import { viewShape } from './extension.ts';
import type { Animation } from './sheet.ts';
import type { State } from './state.ts';
import type { Circle, Sprite } from './view-types.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Beyond this many at once, shots and deaths are not shown. */
const MOST_EFFECTS = 4096;
/** As long a step as an instance can hold. */
const SHOT_TILES_A_TICK = 0.48;
/** In the terms of `BURST`. */
const SPARKS = { life: 0.5, speed: 2.5, lift: 4, gravity: 14, glow: 1, count: 24, size: 5, height: 0.3 };
const SPARK_FLOATS = new Float32Array(BURST.floats);
for (const name of namesOf(SPARKS)) SPARK_FLOATS[BURST[name]] = SPARKS[name];

/** An animation that plays once from the tick `start`, while it moves between two places. */
interface Effect {
  animation: Animation;
  from: Point;
  to: Point;
  flipped: boolean;
  start: number;
  ticks: number;
}

function writeColour(to: Float32Array | Float64Array, at: number, colour: number): void {
  to.set([(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255], at);
}

export class Painter {
  readonly channel: FrameChannel;
  readonly sprites = new Set<Sprite>();
  readonly lights = new Set<Circle>();
  request: ViewRequest;
  ambient = 0xffffff;
  focus: Point;
  /** Of the latest frame. */
  serial = 0;
  private readonly writer: FrameWriter;
  private readonly groundVersions: Uint32Array;
  /** By profile. */
  private readonly figures: Figure[] = [];
  private effects: Effect[] = [];
  private bursts: { floats: Float32Array; start: number }[] = [];
  private lastFocus: Point;
  private walls?: { version: number; area: Area; words: Uint32Array };

  constructor(
    private readonly state: State,
    readonly art: Art,
  ) {
    const { crowd } = state;
    const { buffer, groundAt } = crowd.channel;
    this.channel = { ...viewShape(crowd.shape), buffer, groundAt, offset: crowd.viewAt };
    // An earlier view may have used them.
    new Uint8Array(buffer, crowd.viewAt, channelBytes(this.channel)).fill(0);
    crowd.tiles.ground.fill(0);
    this.writer = new FrameWriter(this.channel);
    this.groundVersions = new Uint32Array(chunksAlong(crowd.size) ** 2).fill(1);
    this.request = { area: wholeMap(crowd.size), margin: 0 };
    this.focus = this.lastFocus = { x: crowd.size / 2, y: crowd.size / 2 };
    setClips(crowd, CLIPS);
    this.describeKinds();
    for (const sprite of state.wallSprites) art.wallOf(sprite);
  }

  paint({ x, y, width, height }: Area, ground: number): void {
    const { size, tiles } = this.state.crowd;
    for (let line = y; line < y + height; line++) {
      tiles.ground.fill(ground, line * size + x, line * size + x + width);
      for (let column = Math.floor(x / CHUNK_TILES); column * CHUNK_TILES < x + width; column++) {
        this.groundVersions[Math.floor(line / CHUNK_TILES) * chunksAlong(size) + column]++;
      }
    }
  }

  burst({ x, y, radius, colour }: Circle): void {
    if (this.bursts.length === MAX_BURSTS) return;
    const floats = SPARK_FLOATS.slice();
    floats[BURST.x] = x;
    floats[BURST.y] = y;
    floats[BURST.spread] = radius;
    floats[BURST.seed] = scramble(this.state.tick, this.bursts.length) & 0xffff;
    writeColour(floats, BURST.red, colour);
    this.bursts.push({ floats, start: this.state.tick });
  }

  shot(profile: number, row: number, target: number): void {
    const animation = this.figures[profile]?.shot;
    if (!animation || this.effects.length === MOST_EFFECTS) return;
    const [from, to] = [this.placeOfRow(row), this.placeOfRow(target)];
    const ticks = Math.ceil(distance(from, to) / SHOT_TILES_A_TICK);
    this.effects.push({ animation, from, to, flipped: to.x < from.x, start: this.state.tick, ticks });
  }

  died(profile: number, row: number): void {
    const animation = this.figures[profile]?.die;
    if (!animation || this.effects.length === MOST_EFFECTS) return;
    const { crowd, tick } = this.state;
    const [from, flipped] = [this.placeOfRow(row), (crowd.units.state[row * 4 + FLAGS] & FACES_LEFT) !== 0];
    this.effects.push({ animation, from, to: from, flipped, start: tick, ticks: lengthMs(animation) / TICK_MS });
  }

  /** Publishes a frame whose steps play over `tickMs` from `publishedAt`; 0 shows them ended. */
  publish(tickMs: number, publishedAt: number): void {
    const { crowd, tick } = this.state;
    const { frame } = this.writer;
    const { header } = frame;
    this.describeKinds();
    const units = packUnits(crowd, frame, this.request, tick, crowd.split);
    header[HEADER.instanceCount] = this.addSprites(frame, units);
    header[HEADER.lightCount] = this.addLights(frame);
    header[HEADER.burstCount] = this.addBursts(frame);
    frame.chunkVersions.set(this.groundVersions);
    header.set([this.focus.x, this.focus.y, this.lastFocus.x, this.lastFocus.y], HEADER.focusX);
    this.lastFocus = this.focus;
    writeColour(header, HEADER.ambientRed, this.ambient);
    header[HEADER.serial] = ++this.serial;
    header[HEADER.tick] = tick;
    header[HEADER.tickMs] = tickMs;
    header[HEADER.publishedAt] = publishedAt;
    this.writer.publish();
  }

  private placeOfRow(row: number): Point {
    const { x, y } = this.state.crowd.units;
    return { x: x[row], y: y[row] };
  }

  private describeKinds(): void {
    const { crowd, kinds } = this.state;
    for (const { sprite, side, hp } of kinds.slice(this.figures.length)) {
      const figure = this.art.figureOf(sprite ?? side);
      setLook(crowd, this.figures.push(figure) - 1, figure.firstFrame, side << TINT_SHIFT, figure.walkRate, hp);
    }
  }

  /** Adds all that is not a unit after the units' instances, as far as there is room, and returns the count of both. */
  private addSprites(frame: Frame, units: number): number {
    const { art, state } = this;
    const area = withinReach(coveredBy(frame.header), frame.mapSize);
    const free = frame.impostorRoom.length - (impostorsOf(frame)?.words.length ?? 0);
    const words = frame.instances.subarray(0, free - (free % INSTANCE_WORDS));
    let at = units * INSTANCE_WORDS;
    const add = (x: number, y: number, look: number): void => {
      if (at === words.length || !contains(area, x, y)) return;
      words[at++] = placeOf(x, y);
      words[at++] = look;
    };

    for (const { sprite, x, y } of this.sprites) {
      add(x, y, art.frameOf(pictureAt(art.sheet.demand(sprite), state.tick * TICK_MS)));
    }
    const walls = this.wallsIn(area).subarray(0, words.length - at);
    words.set(walls, at);
    at += walls.length;
    this.effects = this.effects.filter(({ start, ticks }) => state.tick - start < ticks);
    for (const { animation, from, to, flipped, start, ticks } of this.effects) {
      const age = state.tick - start;
      const step = (axis: keyof Point): number =>
        Math.round((toPlaceUnits(to[axis]) - toPlaceUnits(from[axis])) / ticks);
      const look = art.frameOf(pictureAt(animation, age * TICK_MS)) | (flipped ? FLIPPED : 0);
      add(mix(from.x, to.x, age / ticks), mix(from.y, to.y, age / ticks), look | stepBits(step('x'), step('y')));
    }
    return at / INSTANCE_WORDS;
  }

  /** Each stands on the bottom edge of its tile, wherever its pivot is. They are kept until they or the area change. */
  private wallsIn(area: Area): Uint32Array {
    const { crowd, wallSprites, wallVersion: version } = this.state;
    if (this.walls?.version === version && isSameArea(this.walls.area, area)) return this.walls.words;
    const sprites = wallSprites.map((sprite) => this.art.wallOf(sprite));
    const words: number[] = [];
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const sprite = crowd.tiles.wallSprite[y * crowd.size + x];
        if (sprite === 0) continue;
        const picture = sprites[sprite - 1][scramble(x, y) % sprites[sprite - 1].length];
        const { anchorX, anchorY, footX, footY } = picture;
        const place = placeOf(x + 0.5 + (anchorX - footX) / TILE_PIXELS, y + 1 + (anchorY - footY) / TILE_PIXELS);
        words.push(place, this.art.frameOf(picture));
      }
    }
    return (this.walls = { version, area, words: Uint32Array.from(words) }).words;
  }

  private addLights({ lights }: Frame): number {
    let count = 0;
    for (const { x, y, radius, colour } of this.lights) {
      if (count === MAX_LIGHTS) break;
      lights.set([x, y, radius], count * LIGHT.floats + LIGHT.x);
      writeColour(lights, count++ * LIGHT.floats + LIGHT.red, colour);
    }
    return count;
  }

  private addBursts({ bursts, header }: Frame): number {
    const ageOf = (start: number): number => (this.state.tick - start) / TICKS_PER_SECOND;
    this.bursts = this.bursts.filter(({ start }) => ageOf(start) < SPARKS.life);
    // Impostors lie where the bursts would.
    if (header[HEADER.hasImpostors]) return 0;
    this.bursts.forEach(({ floats, start }, index) => {
      floats[BURST.age] = ageOf(start);
      bursts.set(floats, index * BURST.floats);
    });
    return this.bursts.length;
  }
}
