// The ways in which a unit moves and chooses whom to strike. Each reads anything and writes only its own units' rows, so
// threads can share the work. They pass each other whole numbers: a fraction passed to a call would be garbage.
import type { TacticName } from '../../../content/behaviours.ts';
import { heading } from '../../../core/maths.ts';
import { scramble } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import {
  attackTile,
  blockAlong,
  CELL_SHIFT,
  fight,
  FLAGS,
  FLOW_UNITS,
  follow,
  MELEE_REACH,
  OPEN,
  placeIn,
  UNBREAKABLE,
  walk,
  type Field,
} from '../../../engine/simulation.ts';
import { CHASING, ENEMY, type GameCrowd } from '../../state/crowd.ts';
import { AT_HAND, IN_RANGE, NEAR_PLAYER, NOTICE_RANGE } from './alerts.ts';
import { bombard, burrow, drum, fly, hunt, sneak, type Choice } from './special-tactics.ts';

/** Thinks for the rows from `first` up to `end`, which all stand on one line of tiles. */
type Tactic = (crowd: GameCrowd, first: number, end: number, line: number, tick: number) => void;

/** With this many on its tile an enemy stops queueing, and hits whatever stands beside it. */
const JAMMED = 3;

/** A strolling friend takes one of these ways, as flows, for a while. Over half of them are standing still. */
const STROLLS = Array.from({ length: 32 }, (_, index) => {
  const { x, y } = heading(index / 14);
  return index < 14
    ? { dx: Math.round(x * 0.6 * FLOW_UNITS) | 0, dy: Math.round(y * 0.6 * FLOW_UNITS) | 0 }
    : { dx: 0, dy: 0 };
});
const STROLL_TICKS = seconds(3);

/** The field that leads a chaser to the nearest player. One that no player's field covers gives up, and makes for the hut. */
function chasersField({ units, fields, chased }: GameCrowd, row: number, line: number): Field {
  const { x, y, state } = units;
  let chosen = fields.toHut;
  let least = Infinity;
  for (let player = 0; player < fields.toPlayers.length; player++) {
    if (chased[player * 2] === 0) continue;
    const field = fields.toPlayers[player];
    const dx = chased[player * 2] - x[row];
    const dy = chased[player * 2 + 1] - y[row];
    const apart = dx * dx + dy * dy;
    if (apart < least && placeIn(field, x[row] | 0, line) >= 0) {
      chosen = field;
      least = apart;
    }
  }
  if (chosen === fields.toHut) state[row * 4 + FLAGS] &= ~CHASING;
  return chosen;
}

/** Whether a player is near enough for an enemy to notice. */
function isPlayerAtHand({ units, chased }: GameCrowd, row: number): boolean {
  for (let at = 0; at < chased.length; at += 2) {
    const dx = chased[at] - units.x[row];
    const dy = chased[at + 1] - units.y[row];
    if (chased[at] > 0 && dx * dx + dy * dy < NOTICE_RANGE * NOTICE_RANGE) return true;
  }
  return false;
}

/** Fights whoever is near. One that is not chasing is not drawn off by a player, and so fights only what it touches. */
function fightUnlured(crowd: GameCrowd, row: number, alert: number): boolean {
  const { units, stats } = crowd;
  const isTempted = alert & NEAR_PLAYER && !(units.state[row * 4 + FLAGS] & CHASING) && isPlayerAtHand(crowd, row);
  const notice = stats.notice[units.profile[row]];
  return fight(crowd, row, isTempted ? Math.min(notice, MELEE_REACH) : notice);
}

/** A structure beside a jammed tile, or `OPEN`. */
function blockBeside(crowd: GameCrowd, tile: number): number {
  const { blocks, occupant, starts } = crowd.tiles;
  if (starts[tile + 1] - starts[tile] < JAMMED) return OPEN;
  for (let side = 0; side < 4; side++) {
    const beside = tile + (side & 1 ? 1 : -1) * (side & 2 ? crowd.size : 1);
    if (blocks[beside] & ENEMY && occupant[beside] !== 0) return beside;
  }
  return OPEN;
}

/** An enemy fights whoever is near, and otherwise makes for a player or the hut, through whatever is in the way. */
const assault: Tactic = (crowd, first, end, line) => {
  const { size, units, stats, cells, fields, behaviours } = crowd;
  const firstCell = (line >> CELL_SHIFT) * crowd.cellsAlong;
  for (let row = first; row < end; row++) {
    const column = units.x[row] | 0;
    const alert = cells.alert[firstCell + (column >> CELL_SHIFT)];
    const range = alert & IN_RANGE ? stats.range[units.profile[row]] : 0;
    if ((range > 0 || alert & AT_HAND) && fightUnlured(crowd, row, alert)) continue;

    const field = units.state[row * 4 + FLAGS] & CHASING ? chasersField(crowd, row, line) : fields.toHut;
    const tile = line * size + column;
    const place = field.side === size ? tile : placeIn(field, column, line);
    let wall = blockAlong(crowd, ENEMY, field, place, tile, range || 1);
    if (wall === OPEN && alert & AT_HAND) wall = blockBeside(crowd, tile);
    if (wall !== OPEN && attackTile(crowd, row, wall, range > 0)) continue;
    walk(crowd, row, field.flow[place * 2], field.flow[place * 2 + 1], alert ? stats.tilesPerTick : behaviours.march);
  }
};

/** In an alerted cell an enemy makes its own choice, if it has one to make. Otherwise it assaults. */
function assaultUnless(choose: Choice): Tactic {
  return (crowd, first, end, line, tick) => {
    const firstCell = (line >> CELL_SHIFT) * crowd.cellsAlong;
    for (let row = first; row < end; row++) {
      const column = crowd.units.x[row] | 0;
      const isAlert = crowd.cells.alert[firstCell + (column >> CELL_SHIFT)] & IN_RANGE;
      // No field points anywhere over a river or a cliff.
      const isAdrift = crowd.tiles.strength[line * crowd.size + column] === UNBREAKABLE;
      if (!(isAlert || isAdrift) || !choose(crowd, row, column, line)) assault(crowd, row, row + 1, line, tick);
    }
  };
}

/** A friend fights whoever is near, then goes to meet any enemy at the farm, then goes to the yard and strolls about. */
const defend: Tactic = (crowd, first, end, line, tick) => {
  const { toFight, toYard, toHut } = crowd.fields;
  for (let row = first; row < end; row++) {
    if (fight(crowd, row) || follow(crowd, row, toFight) || follow(crowd, row, toYard)) continue;
    // Too far out for the way to the yard, it takes the horde's, which leads there too.
    if (placeIn(toYard, crowd.units.x[row] | 0, line) < 0 && follow(crowd, row, toHut)) continue;
    const id = crowd.units.id[row] & 0xffffff;
    const { dx, dy } = STROLLS[scramble(id, ((tick + id * 7) / STROLL_TICKS) | 0) & (STROLLS.length - 1)];
    walk(crowd, row, dx, dy);
  }
};

/** A scripted unit is steered by a system of its own, on one thread. */
export const TACTICS: Record<TacticName, Tactic> = {
  assault,
  defend,
  scripted: () => {},
  fly: assaultUnless(fly),
  burrow: assaultUnless(burrow),
  sneak: assaultUnless(sneak),
  bombard: assaultUnless(bombard),
  hunt: assaultUnless(hunt),
  drum: assaultUnless(drum),
};
