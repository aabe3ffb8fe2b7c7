// Turns the world into frames.
import { FrameWriter, framesOf } from '../protocol/frame-exchange.ts';
import { HEADER } from '../protocol/frame.ts';
import { PLACE_UNITS_PER_TILE, toPlaceUnits } from '../protocol/instance.ts';
import { dateOf } from '../sim/calendar/calendar.ts';
import { STEP_X, STEP_Y } from '../sim/crowd/columns.ts';
import type { Split } from '../sim/crowd/crowd.ts';
import { NOBODY } from '../sim/crowd/search.ts';
import { rowOfPlayer } from '../sim/player/body.ts';
import type { World } from '../sim/world.ts';
import { drawBodies, drawShots } from './battlefield.ts';
import { drawBuildings, findJoins } from './buildings.ts';
import { drawEffects } from './effects.ts';
import { drawOrders, drawTunnels } from './farm.ts';
import { drawHeroes } from './heroes.ts';
import { drawCurses, packProps, packScenery, scatterProps, scatterPuddles } from './scenery.ts';
import { Sketch } from './sketch.ts';
import { shadowStretchAt } from './sky.ts';
import { unitPacker } from './units.ts';
import { skyOf, writeWeather } from './weather.ts';

/** The ground never changes, so every chunk keeps its first version. */
const GROUND_VERSION = 1;

/** The camera follows the first player, rounded as their sprite is, so that the two move as one. */
function aimCamera(world: World, header: Float64Array): void {
  const [player] = world.players;
  const { state } = world.crowd.units;
  const row = rowOfPlayer(world, player);
  const x = toPlaceUnits(player.x);
  const y = toPlaceUnits(player.y);
  header[HEADER.focusX] = x / PLACE_UNITS_PER_TILE;
  header[HEADER.focusY] = y / PLACE_UNITS_PER_TILE;
  header[HEADER.lastFocusX] = (x - (row === NOBODY ? 0 : state[row * 4 + STEP_X])) / PLACE_UNITS_PER_TILE;
  header[HEADER.lastFocusY] = (y - (row === NOBODY ? 0 : state[row * 4 + STEP_Y])) / PLACE_UNITS_PER_TILE;
}

export class Presenter {
  /** Of the latest frame. */
  serial = 0;
  private readonly world: World;
  private readonly writer: FrameWriter;
  private readonly packUnits: ReturnType<typeof unitPacker>;
  private readonly props: Uint32Array;
  private readonly puddles: Uint32Array;
  private layout?: { version: number; scenery: Uint32Array; puddles: Uint32Array; joins: Uint8Array };

  constructor(world: World) {
    this.world = world;
    this.writer = new FrameWriter(world.crowd.channel);
    this.packUnits = unitPacker(world);
    this.props = scatterProps(world);
    this.puddles = scatterPuddles(world);
    for (const frame of framesOf(world.crowd.channel)) {
      frame.tiles.set(world.crowd.tiles.ground);
      frame.chunkVersions.fill(GROUND_VERSION);
    }
  }

  /** Publishes a frame whose steps play over `tickMs` from `now`; 0 shows them ended. */
  present(split: Split, tickMs: number, now: number): void {
    const { world, writer } = this;
    const { header } = writer.frame;
    if (this.layout?.version !== world.layoutVersion) {
      this.layout = {
        version: world.layoutVersion,
        scenery: packScenery(world, this.props),
        puddles: packProps(world, this.puddles),
        joins: findJoins(world),
      };
    }
    const sky = skyOf(world);
    header[HEADER.tick] = world.tick;
    this.packUnits(writer.frame.instances, split);

    const sketch = new Sketch(writer.frame, world.crowd.count);
    drawHeroes(world, sketch, sky.darkness);
    drawBuildings(world, sketch, this.layout.joins, sky.darkness);
    drawOrders(world, sketch);
    drawTunnels(world, sketch);
    drawCurses(world, sketch, sky.darkness);
    sketch.packed(this.layout.scenery);
    header[HEADER.shake] = drawEffects(world, sketch);
    drawShots(world, sketch);
    drawBodies(world, sketch);
    writeWeather(world, header, sky);
    // Puddles gather one by one as the ground soaks.
    const { puddles } = this.layout;
    sketch.packed(puddles.subarray(0, 2 * Math.floor((puddles.length / 2) * header[HEADER.wetness])));

    aimCamera(world, header);
    header[HEADER.serial] = ++this.serial;
    header[HEADER.publishedAt] = now;
    header[HEADER.tickMs] = tickMs;
    header[HEADER.instanceCount] = sketch.instances;
    header[HEADER.lightCount] = sketch.lights;
    header[HEADER.burstCount] = sketch.bursts;
    header[HEADER.ambientRed] = (sky.ambient >> 16) / 255;
    header[HEADER.ambientGreen] = ((sky.ambient >> 8) & 255) / 255;
    header[HEADER.ambientBlue] = (sky.ambient & 255) / 255;
    header[HEADER.skyColour] = sky.colour;
    header[HEADER.haze] = sky.haze;
    header[HEADER.shadowStretch] = shadowStretchAt(dateOf(world.clock), sky);
    writer.publish();
  }
}
