import { branchSprite, FIRST_FRAME, JOINS, WEAR_STAGES } from '../content/sprites.ts';
import { BUILDING_TYPES, BUILDINGS, type BuildingRow, type BuildingType } from '../content/structures.ts';
import { tintBits } from '../content/tints.ts';
import { scramble } from '../core/random.ts';
import { namesOf } from '../core/table.ts';
import { seconds } from '../core/time.ts';
import { healthBits, TILE_PIXELS } from '../engine/formats.ts';
import { measuresOf } from '../sim/features/farming/production.ts';
import { reloadTicks, turretOn } from '../sim/features/towers/towers.ts';
import { isWorking, rowOfStructure, structureOn } from '../sim/mechanics/map/structures.ts';
import { FRIEND } from '../sim/state/crowd.ts';
import type { Building } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import { loopAt } from './animation.ts';
import type { DrawList, Spray } from './draw-list.ts';
import { drawConstruction, drawPlot, drawProduction, drawSteadySpray } from './farm.ts';
import { firelight } from './sky.ts';
import { STRAINED_TICKS, strainOf, STRAINS } from './weak-points.ts';
import { windOf } from './weather.ts';

const STRUCK = tintBits('struck');
const STRUCK_TICKS = 3;
/** A damaged building shows its bar for this long after a blow. */
const BAR_TICKS = seconds(4);

const AGES_OF_CHANGE = [STRUCK_TICKS + 1, BAR_TICKS, STRAINED_TICKS].sort((a, b) => a - b);

/** In a gale a gust crosses the farm this often, and rattles each building for a moment as it passes. */
const GUST = { wind: 0.5, everyTicks: 80, ticks: 16, ticksPerTile: 2 };

// prettier-ignore
const EMBERS: Spray = { colour: 0xffc857, count: 4, life: 1.6, speed: 0.25, lift: 1.1, gravity: 0, spread: 0.15, height: 0.4, size: 1, glow: 1 };

/** All that a building's look depends on but the building. The last two are set for each. */
export interface Setting {
  world: World;
  darkness: number;
  isGale: boolean;
  wear: number;
  joins: number;
}

/** Which frame a building shows, counted from its first. */
type Pose = (building: Building, setting: Setting) => number;

/** The first frame of a sprite that has a plain form and three turned ones, each of `frames` frames. */
function turned(type: 'necromancers_hut' | 'crypt' | 'guard_tower', { rotation }: Building, frames: number): number {
  return rotation === 0 ? 0 : FIRST_FRAME[`${type}.turned`] - FIRST_FRAME[type] + (rotation / 90 - 1) * frames;
}

const looping: Pose = ({ type, id }, { world }) => loopAt(type, world.tick / 7 + id) - FIRST_FRAME[type];

/** The first of these behaviours that a row has decides how its frames are laid out. With none, they are a loop. */
const BEHAVIOURS = {
  wall: (_, { wear, joins }) => wear * 16 + joins,
  pace: (_, { joins }) => joins,
  spring(well, { world }) {
    const { each, full } = measuresOf(well);
    const level = well.filled < each ? 0 : well.filled === full ? 3 : well.filled < full / 2 ? 1 : 2;
    return level * 2 + ((world.tick >> 4) & 1);
  },
  works(mill, { world }) {
    const stage = !mill.batch ? 0 : mill.filled === measuresOf(mill).full ? 3 : 1 + ((world.tick >> 3) & 1);
    return (mill.rotation / 90) * 4 + stage;
  },
  trap({ type, readyAt }, { world }) {
    const sprungAt = readyAt - seconds(BUILDINGS[type].trap!.rearmSeconds);
    return world.tick >= readyAt ? 0 : world.tick - sprungAt < 4 ? 1 : 2;
  },
  turret(tower, { world, wear }) {
    const { type, upgrade, readyAt } = tower;
    const frame =
      wear * 2 + (readyAt > 0 && world.tick - (readyAt - reloadTicks(world, turretOn(world, tower))) < 6 ? 1 : 0);
    if (upgrade) return FIRST_FRAME[branchSprite(upgrade.branch)] - FIRST_FRAME[type] + frame;
    return (type === 'guard_tower' ? turned(type, tower, WEAR_STAGES * 2) : 0) + frame;
  },
  trains: ({ readyAt }, { world }) =>
    readyAt > 0 && world.tick - readyAt < 12 ? 1 + (((world.tick - readyAt) >> 2) & 1) : 0,
  rotates: ({ rotation }, { world }) => (rotation / 90) * 2 + ((world.tick >> 4) & 1),
} satisfies Partial<Record<keyof BuildingRow, Pose>>;

/** The types whose frames are laid out like no other's. */
const OWN_POSES: Partial<Record<BuildingType, Pose>> = {
  necromancers_hut: (hut, { world, wear }) =>
    hut.rotation === 0 ? wear * 4 + ((world.tick >> 3) % 4) : turned('necromancers_hut', hut, WEAR_STAGES) + wear,
  crypt: (crypt, { wear }) => turned('crypt', crypt, WEAR_STAGES) + wear,
  gate({ x, y }, { world, wear, joins }) {
    const { sides } = world.crowd.tiles;
    const tile = y * world.crowd.size + x;
    const upright = joins & (JOINS.north | JOINS.south) && !(joins & (JOINS.east | JOINS.west));
    const through = upright ? 1 : world.crowd.size;
    const open = (sides[tile] | sides[tile - through] | sides[tile + through]) === FRIEND || sides[tile] & FRIEND;
    return wear * 4 + (upright ? 2 : 0) + (open ? 1 : 0);
  },
  bone_wall: (_, { wear }) => wear,
  bonfire: ({ id }, { world }) => loopAt('bonfire', world.tick / 3 + id) - FIRST_FRAME.bonfire,
  gravestone: ({ id }) => loopAt('gravestone', scramble(id)) - FIRST_FRAME.gravestone,
};

/** What each frame reads of a type's row, in objects of one shape, which are many times quicker to read than the rows. */
const LOOKS = new Map(
  BUILDING_TYPES.map((type) => {
    const { hp, light, spring, works } = BUILDINGS[type];
    const behaviour = namesOf(BEHAVIOURS).find((name) => BUILDINGS[type][name]);
    const pose: Pose = OWN_POSES[type] ?? (behaviour ? BEHAVIOURS[behaviour] : looping);
    return [type, { hp, light, pose, firstFrame: FIRST_FRAME[type], produces: Boolean(spring ?? works) }];
  }),
);

/** `bit` if what stands on a tile joins up with a wall, or with a path. */
function joinOn(world: World, tile: number, isWall: boolean, bit: number): number {
  const other = structureOn(world, tile);
  return other && other.hp > 0 && rowOfStructure(other)[isWall ? 'wall' : 'pace'] ? bit : 0;
}

/** The sides on which a wall or a path meets another that stands. */
export function joinsOf(world: World, { type, x, y }: Building): number {
  const { size } = world.crowd;
  const { wall: isWall = false, pace } = BUILDINGS[type];
  if (!isWall && !pace) return 0;
  const tile = y * size + x;
  const upright = joinOn(world, tile - size, isWall, JOINS.north) | joinOn(world, tile + size, isWall, JOINS.south);
  return upright | joinOn(world, tile - 1, isWall, JOINS.west) | joinOn(world, tile + 1, isWall, JOINS.east);
}

function ruinLookAt(x: number, y: number): number {
  return loopAt('ruin', scramble(x, y));
}

function drawRuin(draw: DrawList, { x, y, width, height }: Building): void {
  for (let line = y; line < y + height; line++) {
    for (let column = x; column < x + width; column++) {
      draw.sprite(ruinLookAt(column, line), column + 0.5, line + 1);
    }
  }
}

/** The tiles by which a gust has pushed a building east: a pixel or nothing. A yard lies flat, out of the wind. */
function rattleOf({ type, x, width }: Building, tick: number): number {
  const gust = (tick + (GUST.everyTicks - GUST.ticksPerTile) * x) % GUST.everyTicks;
  return width > 1 && type !== 'training_yard' && gust < GUST.ticks ? ((gust >> 1) & 1) / TILE_PIXELS : 0;
}

export function settingOf(world: World, darkness: number): Setting {
  return { world, darkness, isGale: windOf(world) > GUST.wind, wear: 0, joins: 0 };
}

function frameOf(building: Building, setting: Setting): number {
  const { hp, firstFrame, pose } = LOOKS.get(building.type)!;
  setting.wear = Math.floor((1 - building.hp / hp) * WEAR_STAGES);
  return firstFrame + pose(building, setting);
}

/** Whether, left alone, it is one sprite that changes only with its HP and its joins. */
export function canRest({ type, width }: Building): boolean {
  const { pose, light } = LOOKS.get(type)!;
  return (pose === BEHAVIOURS.wall || pose === BEHAVIOURS.pace) && width === 1 && !light;
}

function marksOf({ type, hp, struckAt }: Building, tick: number): number {
  const flash = tick - struckAt <= STRUCK_TICKS ? STRUCK : 0;
  return tick - struckAt < BAR_TICKS ? flash | healthBits(hp / LOOKS.get(type)!.hp) : 0;
}

/** The look of one that can rest, or 0 while it is being built. */
export function restingLookOf(building: Building, setting: Setting): number {
  const { world } = setting;
  if (building.hp === 0) return ruinLookAt(building.x, building.y);
  if (!isWorking(world, building)) return 0;
  return frameOf(building, setting) | marksOf(building, world.tick);
}

/** The tick at which a resting look or its strain changes, if nothing else happens. */
export function restsUntil({ hp, struckAt }: Building, tick: number): number {
  const age = hp === 0 ? Infinity : tick - struckAt;
  return struckAt + (AGES_OF_CHANGE.find((ticks) => age < ticks) ?? Infinity);
}

export function drawBuilding(draw: DrawList, building: Building, setting: Setting): void {
  const { world, darkness, isGale } = setting;
  const { tick } = world;
  if (building.hp === 0) return drawRuin(draw, building);
  if (!isWorking(world, building)) return drawConstruction(world, draw, building);
  const { id, type, soil } = building;
  const { light, produces } = LOOKS.get(type)!;
  const x = building.x + building.width / 2;
  const y = building.y + building.height;
  const frame = frameOf(building, setting);
  const shownX = isGale ? x + rattleOf(building, tick) : x;
  draw.sprite(frame | marksOf(building, tick), shownX, y);
  const strain = strainOf(world, building);
  if (strain) draw.outline(frame, shownX, y, STRAINS[strain]);

  if (building.upgrade) draw.sprite(FIRST_FRAME.rank + building.upgrade.rank - 1, x, y - 0.1);
  if (soil) drawPlot(world, draw, building, soil, darkness);
  else if (produces) drawProduction(world, draw, building);
  if (light) {
    const flicker = 1 + 0.05 * Math.sin(tick * 0.31 + id) + 0.03 * Math.sin(tick * 0.77 + id * 3);
    draw.light(x, y - 0.4, light.radius, firelight(light.colour), darkness * flicker);
  }
  if (type === 'bonfire') drawSteadySpray(world, draw, EMBERS, id, x, y - 0.4);
}
