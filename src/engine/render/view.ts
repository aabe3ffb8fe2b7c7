// A view is everything about one picture except the frame's lists: its uniforms, its sizes and its draws' counts.
import { mat4 } from 'wgpu-matrix';
import { clamp } from '../../core/maths.ts';
import { tableOf } from '../../core/table.ts';
import { TILE_PIXELS } from '../frames/atlas.ts';
import { coveredBy, DISTANT_ZOOM, withinReach } from '../frames/coverage.ts';
import { CHUNK_TILES, chunksAlong, HEADER, type Frame } from '../frames/frame.ts';
import { MAX_TINTS, PLACE_UNITS_PER_TILE, type Tint } from '../frames/instance.ts';
import { MAX_OVERLAY_MARKS, type OverlayMark } from '../frames/overlay.ts';
import { focusAlong, gameSeconds } from '../frames/playback.ts';
import { composeAtmosphere } from './atmosphere.ts';
import { DEPTH_KEYS, REAL, WHOLE } from './constants.ts';
import { DRAW_NAMES, MARK_FLOATS } from './draws.ts';
import { AT, UNIFORM_FLOATS, writeColour, type Framing, type Size } from './uniforms.ts';

/** The least zoom at which shadows, health bars and swaying are worth drawing. */
const DETAIL_ZOOM = 0.35;
/** The densities between which sprites give way to their mean colours. */
const WASH = { from: 0.5, to: 0.12 };

/** Makes `copy` equal to `source`, and says whether it differed. */
function copyChanges(source: Float32Array, copy: Float32Array, length = source.length): boolean {
  let at = 0;
  while (at < length && source[at] === copy[at]) at++;
  if (at < length) copy.set(source);
  return at < length;
}

export class View {
  readonly uniforms = new Float32Array(UNIFORM_FLOATS);
  readonly marks = new Float32Array(MAX_OVERLAY_MARKS * MARK_FLOATS);
  /** Each draw's instances, before any culling on the GPU. */
  readonly instances = tableOf(DRAW_NAMES, () => 0);
  /** What the light map is cleared to. */
  readonly ambient: [number, number, number, number] = [0, 0, 0, 1];
  readonly sceneSize: Size = { width: 0, height: 0 };
  readonly targetSize: Size = { width: 0, height: 0 };
  private readonly projection = this.uniforms.subarray(AT.projection, AT.projection + 16);
  private readonly takenUniforms = new Float32Array(UNIFORM_FLOATS);
  private readonly takenMarks = new Float32Array(this.marks.length);
  private takenMarkCount = 0;
  private change = (colour: number): number => colour;
  private readonly tints: readonly Tint[];

  constructor(groundVariants: number, tints: readonly Tint[] = []) {
    if (tints.length > MAX_TINTS) throw new RangeError(`There are ${tints.length} tints, and ${MAX_TINTS} fit.`);
    this.tints = tints;
    this.uniforms[AT.toothedTints] = tints.reduce((bits, { toothed }, at) => bits | (toothed ? 1 << at : 0), 0);
    this.uniforms[AT.groundVariants] = groundVariants;
    this.recolour(this.change);
  }

  /** Passes the colours of health bars and of marks through `change`. */
  recolour(change: (colour: number) => number): void {
    this.change = change;
    this.tints.forEach(({ colour, share, bar, glow }, index) => {
      writeColour(this.uniforms, AT.tints + index * 4, colour, share);
      writeColour(this.uniforms, AT.bars + index * 4, change(bar), glow);
    });
  }

  /** Looks at a frame with `lag` of its step still to play. `calm` leaves out lightning and shimmer. */
  compose(framing: Framing, frame: Pick<Frame, 'header' | 'mapSize'>, lag: number, calm = false): void {
    const { uniforms, instances } = this;
    const { header, mapSize } = frame;
    this.place(framing);
    this.orderDepth(framing);
    this.cullChunks(framing, mapSize);
    this.placeImpostors(header, mapSize);

    uniforms[AT.lag] = lag;
    uniforms[AT.seconds] = gameSeconds(header, lag);
    uniforms[AT.instanceCount] = header[HEADER.instanceCount];
    const tilePixels = TILE_PIXELS * framing.density;
    uniforms[AT.focus] = focusAlong(header, lag, 'x') * tilePixels - framing.origin.x;
    uniforms[AT.focus + 1] = focusAlong(header, lag, 'y') * tilePixels - framing.origin.y;
    composeAtmosphere(this, framing, header, calm);

    const batches = Math.ceil(header[HEADER.instanceCount] / WHOLE.BATCH_QUADS);
    const detailed = framing.zoom >= DETAIL_ZOOM;
    instances.swayingBillboards = detailed && header[HEADER.wind] > 0 ? batches : 0;
    instances.billboards = batches - instances.swayingBillboards;
    instances.bars = detailed ? batches : 0;
    instances.longShadows = uniforms[AT.shadowSquash] > 0 ? instances.bars : 0;
    instances.shadows = instances.bars - instances.longShadows;
    instances.particles = framing.zoom >= DISTANT_ZOOM ? header[HEADER.burstCount] : 0;
    instances.zones = header[HEADER.zoneCount];
    instances.rims = instances.silhouettes = header[HEADER.outlineCount];
    instances.lights = header[HEADER.lightCount];
  }

  /** Takes out of the composed picture what only adorns it. */
  lighten(): void {
    const { instances } = this;
    instances.shadows = instances.bars;
    instances.longShadows = instances.motes = instances.debris = this.uniforms[AT.shadowSquash] = 0;
  }

  /** Lays marks over the picture, as many as there is room for. */
  mark(overlay: readonly OverlayMark[]): void {
    const { marks } = this;
    const count = Math.min(overlay.length, MAX_OVERLAY_MARKS);
    marks.fill(0, 0, this.instances.marks * MARK_FLOATS);
    this.instances.marks = count;
    for (let index = 0, at = 0; index < count; index++, at += MARK_FLOATS) {
      const mark = overlay[index];
      marks[at] = mark.x;
      marks[at + 1] = mark.y;
      marks[at + 2] = mark.halfWidth;
      marks[at + 3] = mark.halfHeight;
      writeColour(marks, at + 4, this.change(mark.colour), mark.edge);
      marks[at + 8] = mark.fill;
      marks[at + 9] = mark.shape === 'ring' ? 1 : 0;
    }
  }

  /** Whether the uniforms or the marks differ from what they were at the last call. */
  takeChange(): boolean {
    const uniformsChanged = copyChanges(this.uniforms, this.takenUniforms);
    const { marks } = this.instances;
    const countChanged = marks !== this.takenMarkCount;
    this.takenMarkCount = marks;
    return copyChanges(this.marks, this.takenMarks, marks * MARK_FLOATS) || countChanged || uniformsChanged;
  }

  private setPair(at: number, first: number, second: number): void {
    this.uniforms[at] = first;
    this.uniforms[at + 1] = second;
  }

  private place(framing: Framing): void {
    const { origin, sceneSize, targetSize, canvasSize, canvasCorner, density, upscale, signScale } = framing;
    Object.assign(this.sceneSize, sceneSize);
    Object.assign(this.targetSize, targetSize);
    mat4.ortho(0, targetSize.width, targetSize.height, 0, -DEPTH_KEYS, 0, this.projection);
    this.setPair(AT.origin, origin.x, origin.y);
    this.setPair(AT.sceneSize, sceneSize.width, sceneSize.height);
    this.setPair(AT.targetSize, targetSize.width, targetSize.height);
    this.setPair(AT.canvasSize, canvasSize.width, canvasSize.height);
    this.setPair(AT.canvasCorner, canvasCorner.x, canvasCorner.y);
    this.uniforms[AT.density] = density;
    this.uniforms[AT.upscale] = upscale;
    this.uniforms[AT.signScale] = signScale;
    this.uniforms[AT.wash] = clamp((WASH.from - density) / (WASH.from - WASH.to), 0, 1);
  }

  /** Spends a depth key's bits on the rows in view, and what is left on breaking ties within a row. */
  private orderDepth({ origin, sceneSize, density }: Framing): void {
    const unitsPerPixel = PLACE_UNITS_PER_TILE / (TILE_PIXELS * density);
    const margin = REAL.LONGEST_REACH * PLACE_UNITS_PER_TILE;
    const rows = Math.min(sceneSize.height * unitsPerPixel + 2 * margin, 2 ** 16);
    this.uniforms[AT.depthTop] = Math.max(0, Math.floor(origin.y * unitsPerPixel) - margin);
    this.uniforms[AT.tieBits] = WHOLE.LAYER_SHIFT - Math.ceil(Math.log2(rows));
  }

  private placeImpostors(header: Float64Array, mapSize: number): void {
    const { x, y, width, height } = withinReach(coveredBy(header), mapSize);
    const count = (this.instances.impostors = header[HEADER.hasImpostors]);
    this.setPair(AT.impostorArea, x * count, y * count);
    this.setPair(AT.impostorArea + 2, width * count, height * count);
  }

  private cullChunks({ origin, sceneSize, density }: Framing, mapSize: number): void {
    const chunkPixels = CHUNK_TILES * TILE_PIXELS * density;
    const along = chunksAlong(mapSize);
    const left = clamp(Math.floor(origin.x / chunkPixels), 0, along);
    const top = clamp(Math.floor(origin.y / chunkPixels), 0, along);
    const right = clamp(Math.ceil((origin.x + sceneSize.width) / chunkPixels), 0, along);
    const bottom = clamp(Math.ceil((origin.y + sceneSize.height) / chunkPixels), 0, along);
    this.setPair(AT.firstChunk, left, top);
    this.uniforms[AT.chunkColumns] = right - left;
    this.uniforms[AT.mapSize] = mapSize;
    this.instances.ground = (right - left) * (bottom - top);
  }
}
