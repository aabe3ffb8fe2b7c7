// Adds sprites, lights and particles to a frame whose units are packed, and changes how single units look. What cannot
// show in the area that the frame covers is left out, and so is what does not fit.
import type { Area, Point } from '../core/maths.ts';
import { EAST, type Zone } from '../core/zones.ts';
import {
  BURST,
  coveredBy,
  HEADER,
  impostorsOf,
  INSTANCE_WORDS,
  LIGHT,
  MAX_BURSTS,
  MAX_LIGHTS,
  MAX_OUTLINES,
  MAX_ZONES,
  OUTLINE,
  PLACE_UNITS_PER_TILE,
  placeOf,
  STEP_MASK,
  stepBits,
  toPlaceUnits,
  withinReach,
  ZONE,
  type Frame,
} from '../engine/formats.ts';
import { instanceOfRow, packRow, type Crowd } from '../engine/simulation.ts';

/** A kind of particle burst, in the terms of the frame's `BURST`. Colour is 0xRRGGBB. */
export interface Spray {
  colour: number;
  count: number;
  life: number;
  speed: number;
  lift: number;
  gravity: number;
  spread: number;
  height: number;
  size: number;
  glow: number;
}

/** A kind of outline, in the terms of the frame's `OUTLINE`. Colour is 0xRRGGBB. */
export interface OutlineStyle {
  colour: number;
  wash?: number;
  open?: boolean;
  hidden?: boolean;
  sign?: boolean;
}

/** A picture that keeps its size at any zoom, with a dark edge. */
export const SIGN: OutlineStyle = { colour: 0x150f1e, open: true, sign: true };

export class DrawList {
  instances: number;
  lights = 0;
  bursts = 0;
  zones = 0;
  outlines = 0;
  /** The instances that move with a predicted viewer, and not with the world. */
  readonly predicted: number[] = [];
  /** The tiles from which a sprite can show. */
  readonly area: Area;
  /** Whether the view is so far off that trimmings would be lost in it. */
  readonly isDistant: boolean;
  private readonly frame: Frame;
  private readonly words: Uint32Array;
  private readonly crowd: Crowd;
  /** The instances that fit. The one after them takes the changes to a unit that has no other. */
  private readonly room: number;
  private readonly burstRoom: number;
  /** The edges of `area`, but none along the map's, beyond which a place is moved onto it. */
  private readonly left: number;
  private readonly top: number;
  private readonly right: number;
  private readonly bottom: number;
  /** By row, the instances of the units that were not packed with the rest. */
  private readonly singles = new Map<number, number>();

  /** The first `units` instances are the crowd's. */
  constructor(frame: Frame, crowd: Crowd, units: number, isDistant = false) {
    const { mapSize, maxInstances, header } = frame;
    const { x, y, width, height } = (this.area = withinReach(coveredBy(header), mapSize));
    this.frame = frame;
    this.words = frame.instances;
    this.crowd = crowd;
    this.instances = units;
    this.isDistant = isDistant;
    const impostors = impostorsOf(frame)?.words.length ?? 0;
    this.room = Math.min(maxInstances, Math.floor((frame.impostorRoom.length - impostors) / INSTANCE_WORDS)) - 1;
    this.burstRoom = isDistant || impostors > 0 ? 0 : MAX_BURSTS;
    this.left = x > 0 ? x : -mapSize;
    this.top = y > 0 ? y : -mapSize;
    this.right = x + width < mapSize ? x + width : 2 * mapSize;
    this.bottom = y + height < mapSize ? y + height : 2 * mapSize;
  }

  /** Whether a sprite could show from a point, or from within `tiles` of it. Ask before working out a costly look. */
  shows(x: number, y: number, tiles = 0): boolean {
    return x + tiles >= this.left && x - tiles < this.right && y + tiles >= this.top && y - tiles < this.bottom;
  }

  /** `look` is a frame number with any other bits of a look. */
  sprite(look: number, x: number, y: number): void {
    if (this.shows(x, y)) this.add(placeOf(x, y), look);
  }

  /** The look of the unit in a row of the crowd. */
  lookOf(row: number): number {
    return this.words[this.instanceOf(row) * 2 + 1];
  }

  setLook(row: number, look: number): void {
    this.words[this.instanceOf(row) * 2 + 1] = look;
  }

  /** Draws a unit higher, by so many units of a place. */
  lift(row: number, placeUnits: number): void {
    this.words[this.instanceOf(row) * 2] -= placeUnits << 16;
  }

  /** Draws a unit where the viewer is predicted to be. */
  predict(row: number, { x, y }: Point): void {
    this.predicted.push(this.instanceOf(row));
    this.words[this.instanceOf(row) * 2] = placeOf(x, y);
  }

  /** A sprite on the very spot of the unit in a row, and so in front of it. */
  over(row: number, look: number): void {
    this.add(this.words[this.instanceOf(row) * 2], look);
  }

  /** A sprite that has come from another point during this tick. */
  moving(look: number, x: number, y: number, fromX: number, fromY: number): void {
    this.sprite(look | stepBits(toPlaceUnits(x) - toPlaceUnits(fromX), toPlaceUnits(y) - toPlaceUnits(fromY)), x, y);
  }

  /** For a tick that is shown again: its steps have been played, so only those that are predicted are kept. */
  holdStill(): void {
    const instances = this.words;
    const kept = this.predicted.map((instance) => instances[instance * 2 + 1]);
    for (let word = 1; word < this.instances * 2; word += 2) instances[word] &= ~STEP_MASK;
    this.predicted.forEach((instance, place) => (instances[instance * 2 + 1] = kept[place]));
  }

  /** Those of some packed instances that can show. */
  showing(words: Uint32Array): Uint32Array {
    const kept = new Uint32Array(words.length);
    let length = 0;
    for (let at = 0; at < words.length; at += 2) {
      if (!this.shows((words[at] & 0xffff) / PLACE_UNITS_PER_TILE, (words[at] >>> 16) / PLACE_UNITS_PER_TILE)) continue;
      kept[length++] = words[at];
      kept[length++] = words[at + 1];
    }
    return kept.subarray(0, length);
  }

  /** Instances that are packed already. */
  packed(words: Uint32Array): void {
    const count = Math.min(words.length / 2, this.room - this.instances);
    this.words.set(words.subarray(0, count * 2), this.instances * 2);
    this.instances += count;
  }

  /** An outline round a sprite that stands still. */
  outline(look: number, x: number, y: number, style: OutlineStyle): void {
    if (this.shows(x, y)) this.addOutline(placeOf(x, y), look, style);
  }

  /** An outline round the unit in a row, as it looks now. */
  outlineUnit(row: number, style: OutlineStyle): void {
    const at = this.instanceOf(row) * 2;
    this.addOutline(this.words[at], this.words[at + 1], style);
  }

  light(x: number, y: number, radius: number, colour: number, strength: number): void {
    if (this.lights === MAX_LIGHTS || strength <= 0 || !this.shows(x, y, radius)) return;
    const { lights } = this.frame;
    const at = this.lights++ * LIGHT.floats;
    lights[at + LIGHT.x] = x;
    lights[at + LIGHT.y] = y;
    lights[at + LIGHT.radius] = radius;
    writeColour(lights, at + LIGHT.red, colour, strength);
  }

  /** A warning on the ground, which has `filled` from 0 to 1. A light colour reads best. */
  zone(zone: Zone, filled: number, colour: number): void {
    if (this.zones === MAX_ZONES) return;
    const { x, y, way = EAST, reach, inner = 0, halfTurns = 0, halfWidth = 0 } = zone;
    const { zones } = this.frame;
    const at = this.zones++ * ZONE.floats;
    zones.set([x, y, way.x, way.y, reach, inner, halfTurns, halfWidth], at + ZONE.x);
    writeColour(zones, at + ZONE.red, colour, 1);
    zones[at + ZONE.filled] = filled;
  }

  /** `age` is in seconds. */
  burst(spray: Spray, x: number, y: number, age: number, seed: number): void {
    if (this.bursts === this.burstRoom || age >= spray.life) return;
    if (!this.shows(x, y, spray.spread + spray.speed * spray.life)) return;
    const { bursts } = this.frame;
    const at = this.bursts++ * BURST.floats;
    bursts[at + BURST.x] = x;
    bursts[at + BURST.y] = y;
    bursts[at + BURST.age] = age;
    bursts[at + BURST.life] = spray.life;
    bursts[at + BURST.speed] = spray.speed;
    bursts[at + BURST.lift] = spray.lift;
    bursts[at + BURST.gravity] = spray.gravity;
    bursts[at + BURST.spread] = spray.spread;
    bursts[at + BURST.glow] = spray.glow;
    bursts[at + BURST.count] = spray.count;
    bursts[at + BURST.size] = spray.size;
    bursts[at + BURST.height] = spray.height;
    bursts[at + BURST.seed] = seed & 0xffff;
    writeColour(bursts, at + BURST.red, spray.colour, 1);
  }

  private addOutline(place: number, look: number, style: OutlineStyle): void {
    if (this.outlines === MAX_OUTLINES) return;
    const { outlines } = this.frame;
    const at = this.outlines++ * OUTLINE.floats;
    outlines[at + OUTLINE.halves] = place & 0xffff;
    outlines[at + OUTLINE.halves + 1] = place >>> 16;
    outlines[at + OUTLINE.halves + 2] = look & 0xffff;
    outlines[at + OUTLINE.halves + 3] = look >>> 16;
    writeColour(outlines, at + OUTLINE.red, style.colour, 1);
    outlines[at + OUTLINE.wash] = style.wash ?? 0;
    outlines[at + OUTLINE.open] = style.open ? 1 : 0;
    outlines[at + OUTLINE.hidden] = style.hidden ? 1 : 0;
    outlines[at + OUTLINE.sign] = style.sign ? 1 : 0;
  }

  /** An instance that is known to show. */
  add(place: number, look: number): void {
    if (this.instances === this.room) return;
    this.words[this.instances * 2] = place;
    this.words[this.instances++ * 2 + 1] = look;
  }

  /** A unit that is out of view, or has only an impostor, gets an instance when it is first asked for. */
  private instanceOf(row: number): number {
    const known = instanceOfRow(this.crowd, row) ?? this.singles.get(row);
    if (known !== undefined) return known;
    const instance = this.instances;
    const [place, look] = packRow(this.crowd, row, this.frame.header[HEADER.tick]);
    this.add(place, look);
    this.singles.set(row, instance);
    return instance;
  }
}

function writeColour(floats: Float32Array, at: number, colour: number, strength: number): void {
  floats[at] = ((colour >> 16) / 255) * strength;
  floats[at + 1] = (((colour >> 8) & 255) / 255) * strength;
  floats[at + 2] = ((colour & 255) / 255) * strength;
}
