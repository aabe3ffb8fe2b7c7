// Guests at the hut, and a warband's camp. A blight is drawn with the other curses.
import { FIRST_FRAME } from '../content/sprites.ts';
import { FLIPPED } from '../engine/formats.ts';
import { hutOf, type World } from '../sim/state/world.ts';
import { loopAt } from './animation.ts';
import type { DrawList } from './draw-list.ts';

const FIRE_LIGHT = 0xa05820;
/** Tiles above a guest's feet at which they call out. */
const CALL_HEIGHT = 1.3;

export function drawHappenings(world: World, draw: DrawList, darkness: number): void {
  const { tick } = world;
  for (const { id, kind, x, y } of world.happenings.here) {
    if (kind === 'blight') continue;
    draw.light(x, y - 0.3, 3.5, FIRE_LIGHT, darkness);
    if (kind === 'warband') {
      draw.sprite(FIRST_FRAME.camp + ((tick >> 3) & 1), x, y + 0.5);
      continue;
    }
    draw.sprite(loopAt(`guest.${kind}`, tick / 16 + id) | (x > hutOf(world).x ? FLIPPED : 0), x, y);
    draw.sprite(loopAt('emote.chat', tick / 20), x, y - CALL_HEIGHT);
  }
}
