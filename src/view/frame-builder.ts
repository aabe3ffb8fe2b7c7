// Turns the world into frames for one viewer.
import { isSameArea, type Area, type Point } from '../core/maths.ts';
import {
  FrameWriter,
  HEADER,
  PLACE_UNITS_PER_TILE,
  toPlaceUnits,
  wholeMap,
  type ViewRequest,
} from '../engine/formats.ts';
import { NOBODY, STEP_X, STEP_Y, type Split } from '../engine/simulation.ts';
import { demandPlayer, rowOfPlayer } from '../sim/mechanics/players/body.ts';
import type { ResourceNode } from '../sim/state/map.ts';
import type { Player } from '../sim/state/players.ts';
import type { World } from '../sim/state/world.ts';
import { drawBodies, drawShots } from './battlefield.ts';
import { drawBosses, drawTelegraphs } from './bosses.ts';
import { BuildingPainter } from './building-painter.ts';
import { drawMarks, drawPools } from './defences.ts';
import { DrawList } from './draw-list.ts';
import { drawMiasma } from './effect-drawings.ts';
import { drawEffects } from './effects.ts';
import { drawChores, drawTunnels } from './farm.ts';
import { drawGuises } from './guises.ts';
import { drawHabits } from './habits.ts';
import { drawPiles } from './labour.ts';
import { drawOutlines } from './outlines.ts';
import { drawHappenings } from './happenings.ts';
import { drawOrrery } from './orrery.ts';
import { drawHeroes } from './players.ts';
import { drawSallies } from './sallies.ts';
import { drawCurses, isAnimated, packProps, packScenery, scatterProps, scatterPuddles } from './scenery.ts';
import type { Shown } from './shown.ts';
import { shadowStretchAt } from './sky.ts';
import { unitPacker } from './units.ts';
import { drawVisitors } from './visitors.ts';
import { shownDate, skyOf, writeWeather } from './weather.ts';
import { zombiePainter } from './zombies.ts';

/** The camera follows the viewer, rounded as their sprite is, so that the two move as one. */
function aimCamera(header: Float64Array, place: Point, step: Point): void {
  const x = toPlaceUnits(place.x);
  const y = toPlaceUnits(place.y);
  header[HEADER.focusX] = x / PLACE_UNITS_PER_TILE;
  header[HEADER.focusY] = y / PLACE_UNITS_PER_TILE;
  header[HEADER.lastFocusX] = (x - step.x) / PLACE_UNITS_PER_TILE;
  header[HEADER.lastFocusY] = (y - step.y) / PLACE_UNITS_PER_TILE;
}

/** A player's last step, in the units of an instance's place. */
function stepOf(world: World, player: Player): Point {
  const { state } = world.crowd.units;
  const row = rowOfPlayer(world, player);
  return row === NOBODY ? { x: 0, y: 0 } : { x: state[row * 4 + STEP_X], y: state[row * 4 + STEP_Y] };
}

/** What stands still, all over the map. */
interface Layout {
  /** The world's `layoutVersion`, less the buildings that only fell or rose where they were. */
  version: number;
  buildingCount: number;
  scenery: Uint32Array;
  puddles: Uint32Array;
  animated: ResourceNode[];
}

export class FrameBuilder {
  /** Of the latest frame. */
  serial = 0;
  /** What the frames are to cover. Nothing in the world depends on it. */
  view: ViewRequest;
  private readonly world: World;
  private readonly viewer: number;
  private drawnTick = -1;
  private readonly writer: FrameWriter;
  private packUnits: ReturnType<typeof unitPacker>;
  private readonly drawZombies: ReturnType<typeof zombiePainter>;
  private dressing?: { expansions: number; props: Uint32Array };
  private readonly puddles: Uint32Array;
  private layout?: Layout;
  private inView?: { layout: Layout; area: Area; scenery: Uint32Array; buildings: BuildingPainter };

  constructor(world: World, viewer: number) {
    this.world = world;
    this.viewer = viewer;
    this.view = { area: wholeMap(world.crowd.size), margin: 0 };
    this.writer = new FrameWriter(world.crowd.channel);
    this.packUnits = unitPacker(world);
    this.drawZombies = zombiePainter(world);
    this.puddles = scatterPuddles(world);
  }

  /** Forgets what it has worked out from the world, which has been replaced. */
  reset(): void {
    this.packUnits = unitPacker(this.world);
    this.dressing = this.layout = undefined;
  }

  /** Publishes a frame whose steps play over `tickMs` from `now`; 0 shows them ended. */
  publish(split: Split, tickMs: number, now: number, shown?: Shown): void {
    const { world, writer } = this;
    const { header } = writer.frame;
    const viewer = shown?.player ?? demandPlayer(world, this.viewer);
    writer.frame.chunkVersions.set(world.news.groundVersions);
    const sky = skyOf(world);
    header[HEADER.tick] = world.tick;
    const units = this.packUnits(writer.frame, this.view, split);
    const draw = new DrawList(writer.frame, world.crowd, units, this.view.isDistant);
    const { layout, scenery, buildings } = this.standingIn(draw);
    drawHeroes(world, draw, viewer, sky.darkness, shown);
    this.drawZombies(draw, sky.darkness);
    drawVisitors(world, draw, sky.darkness, shown?.walnuts);
    drawHappenings(world, draw, sky.darkness);
    drawMiasma(world, draw);
    drawOrrery(world, draw);
    drawPools(world, draw);
    drawMarks(world, draw);
    buildings.draw(draw, sky.darkness);
    drawPiles(world, draw);
    drawChores(world, draw, viewer);
    drawTunnels(world, draw);
    drawSallies(world, draw);
    drawCurses(world, draw, layout.animated, sky.darkness);
    draw.packed(scenery);
    header[HEADER.shake] = drawEffects(world, draw, viewer, shown?.effects);
    drawTelegraphs(world, draw);
    drawBosses(world, draw);
    drawGuises(world, draw);
    drawHabits(world, draw);
    drawShots(world, draw);
    drawBodies(world, draw);
    writeWeather(world, header, sky);
    // Puddles gather one by one as the ground soaks.
    const puddles = Math.floor((layout.puddles.length / 2) * header[HEADER.wetness]);
    if (puddles > 0) draw.packed(draw.showing(layout.puddles.subarray(0, 2 * puddles)));

    if (shown && world.tick === this.drawnTick) draw.holdStill();
    this.drawnTick = world.tick;
    drawOutlines(world, draw, buildings.lively);
    aimCamera(header, viewer, shown?.step ?? stepOf(world, viewer));
    header[HEADER.serial] = ++this.serial;
    header[HEADER.publishedAt] = now;
    header[HEADER.tickMs] = tickMs;
    header[HEADER.instanceCount] = draw.instances;
    header[HEADER.lightCount] = draw.lights;
    header[HEADER.outlineCount] = draw.outlines;
    header[HEADER.burstCount] = draw.bursts;
    header[HEADER.zoneCount] = draw.zones;
    header[HEADER.ambientRed] = (sky.ambient >> 16) / 255;
    header[HEADER.ambientGreen] = ((sky.ambient >> 8) & 255) / 255;
    header[HEADER.ambientBlue] = (sky.ambient & 255) / 255;
    header[HEADER.skyColour] = sky.colour;
    header[HEADER.haze] = sky.haze;
    header[HEADER.shadowStretch] = shadowStretchAt(shownDate(world), sky);
    writer.publish();
  }

  private currentLayout(): Layout {
    const { world } = this;
    const { expansions, layoutVersion, buildings, nodes } = world.map;
    const version = layoutVersion - world.news.hpChanges.fallsAndRises;
    if (this.layout?.version === version && this.layout.buildingCount === buildings.length) return this.layout;
    if (this.dressing?.expansions !== expansions) this.dressing = { expansions, props: scatterProps(world) };
    return (this.layout = {
      version,
      buildingCount: buildings.length,
      scenery: packScenery(world, this.dressing.props),
      puddles: packProps(world, this.puddles),
      animated: nodes.filter(isAnimated),
    });
  }

  /** What stands still within a frame's reach. It is worked out again only when that or the layout changes. */
  private standingIn(draw: DrawList): NonNullable<FrameBuilder['inView']> {
    const [layout, { area }] = [this.currentLayout(), draw];
    if (this.inView?.layout === layout && isSameArea(this.inView.area, area)) return this.inView;
    const buildings = new BuildingPainter(this.world, draw);
    return (this.inView = { layout, area, scenery: draw.showing(layout.scenery), buildings });
  }
}
