// Endless Night's idols and its reliquary. Each stands taller than the sea, in the circle that a player must step into.
import { IDOLS, RELIQUARIES } from '../content/endless.ts';
import { FIRST_FRAME } from '../content/sprites.ts';
import { along, centreOf, distance, wayBetween } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import { isAwake } from '../sim/mechanics/combat/idols.ts';
import type { Idol } from '../sim/state/endless.ts';
import { hutOf, type World } from '../sim/state/world.ts';
import { directionOf } from './animation.ts';
import type { DrawList } from './draw-list.ts';

const COLOURS = { idol: 0xc890ff, idolLight: 0x7040c0, reliquary: 0xffc857, reliquaryLight: 0xb08030 };
/** Tiles above its foot at which an idol has its eye, and its bar. */
const HEIGHTS = { eye: 2.4, bar: 3.9 };
/** The bolts that stream from an idol to the hut are so many tiles apart, and fly so many a tick. */
const STREAM = { gap: 1.5, pace: 0.25 };
const BEAT_TICKS = 8;

function drawCurse(world: World, draw: DrawList, idol: Idol): void {
  const [from, to] = [{ x: idol.x, y: idol.y - HEIGHTS.eye }, centreOf(hutOf(world))];
  const way = wayBetween(from, to);
  for (let out = (world.tick * STREAM.pace) % STREAM.gap; out < distance(from, to); out += STREAM.gap) {
    const [now, before] = [along(from, way, out), along(from, way, out - STREAM.pace)];
    draw.moving(FIRST_FRAME.hex + directionOf(way.x, way.y), now.x, now.y, before.x, before.y);
  }
}

export function drawSallies(world: World, draw: DrawList): void {
  const { endless: night, tick } = world;
  if (!night) return;
  const beat = Math.floor(tick / BEAT_TICKS);
  for (const idol of night.idols) {
    const { x, y, roseAt, blowsLeft } = idol;
    const isChipped = blowsLeft < IDOLS.blows;
    draw.zone({ x, y, reach: IDOLS.circle }, Math.min(1, (tick - roseAt) / seconds(IDOLS.wakeSeconds)), COLOURS.idol);
    draw.sprite(FIRST_FRAME.idol + 2 * Number(isChipped) + (beat % 2), x, y);
    if (isChipped)
      draw.sprite(FIRST_FRAME.progress_bar + Math.ceil((16 * blowsLeft) / IDOLS.blows), x, y - HEIGHTS.bar);
    draw.light(x, y, 2 * IDOLS.circle, COLOURS.idolLight, 1);
    if (isAwake(world, idol)) drawCurse(world, draw, idol);
  }
  if (!night.reliquary) return;
  const { x, y, goneAt } = night.reliquary;
  draw.zone(
    { x, y, reach: RELIQUARIES.circle },
    (goneAt - tick) / seconds(RELIQUARIES.lastsSeconds),
    COLOURS.reliquary,
  );
  draw.sprite(FIRST_FRAME.reliquary + (beat % 2), x, y);
  draw.light(x, y, 3 * RELIQUARIES.circle, COLOURS.reliquaryLight, 1);
}
