// Outlines round units: friends in a fight, and whoever is behind a tall building.
import { modeOf } from '../content/modes.ts';
import { BUILDING_TYPES, BUILDINGS } from '../content/structures.ts';
import { grown, overlapOf } from '../core/maths.ts';
import { MAX_OUTLINES } from '../engine/formats.ts';
import { sideBOn, unitsOn } from '../engine/simulation.ts';
import { enemiesAlive } from '../sim/mechanics/units.ts';
import { ENEMY, FRIEND } from '../sim/state/crowd.ts';
import type { Building } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import type { DrawList, OutlineStyle } from './draw-list.ts';

/** Only a friend has a pale rim. Behind a building a friend is pale and hollow, and a foe is a darker solid. */
const STYLES = {
  friend: { colour: 0xd4ffc0, open: true },
  hiddenFriend: { colour: 0xd4ffc0, wash: 0.15, hidden: true },
  hiddenFoe: { colour: 0xff5a48, wash: 0.45, hidden: true },
} satisfies Record<string, OutlineStyle>;

/** The lines of tiles north of a tall building on which it can hide someone. */
const COVER_TILES = 2;
/** Friends keep within this many tiles of the farm where the rest of the map holds a horde. */
const FRIEND_TILES = 30;
const THRONG = 500;

const TALL = new Set(BUILDING_TYPES.filter((type) => BUILDINGS[type].tall || BUILDINGS[type].turret));

/** Whether there are so many enemies that a player or a boss needs a bold sign to be found. */
export function isThronged(world: World): boolean {
  return enemiesAlive(world) >= THRONG;
}

function outlineRows(draw: DrawList, rows: number[], style: OutlineStyle): void {
  for (const row of rows) if (draw.outlines < MAX_OUTLINES) draw.outlineUnit(row, style);
}

/** Call it last, when the units' instances are as they will be drawn. `buildings` has all that are tall. */
export function drawOutlines(world: World, draw: DrawList, buildings: Building[]): void {
  const { crowd, map } = world;
  if (draw.isDistant) return;
  for (const { type, x, y, width, hp } of buildings) {
    // Half of the room is kept for friends.
    if (draw.outlines >= MAX_OUTLINES / 2) break;
    if (hp === 0 || !TALL.has(type) || !draw.shows(x, y, width)) continue;
    const behind = { x, y: y - COVER_TILES, width, height: COVER_TILES };
    outlineRows(draw, unitsOn(crowd, FRIEND, behind), STYLES.hiddenFriend);
    outlineRows(draw, unitsOn(crowd, ENEMY, behind), STYLES.hiddenFoe);
  }
  if (enemiesAlive(world) === 0) return;
  const near = modeOf(world).horde ? overlapOf(grown(map.farm, FRIEND_TILES), draw.area) : draw.area;
  outlineRows(draw, sideBOn(crowd, near), STYLES.friend);
}
