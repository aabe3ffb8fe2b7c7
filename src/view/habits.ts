// What warns of an enemy's habit: a fuse, the line of a charge, a thief's goods, and where a stone will land.
import { KEG } from '../content/habits.ts';
import { ITEM_ICONS } from '../content/icons.ts';
import { FIRST_FRAME } from '../content/sprites.ts';
import { distance, heading, lengthOf } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import { endOfCharge } from '../sim/mechanics/combat/habits/charges.ts';
import { habitWarnings } from '../sim/mechanics/combat/habits/warnings.ts';
import type { World } from '../sim/state/world.ts';
import { directionOf, frameAt, loopAt } from './animation.ts';
import { DrawList } from './draw-list.ts';
import type { Drawing } from './effect-drawings.ts';

const DOTS_PER_TILE = 2.4;
const WARNING_COLOUR = 0xffd75e;
const FUSE_LIGHT = 0xc06018;
const PULSE_TICKS = 14;
const BEAM_TICKS = 21;

/** A dotted ring that spreads as far as the beat carries. */
export const drawPulse: Drawing = (draw, x, y, radius, _, age) => {
  const out = radius * Math.sqrt((age + 1) / PULSE_TICKS);
  const dots = age < PULSE_TICKS ? Math.ceil(2 * Math.PI * out * DOTS_PER_TILE) : 0;
  for (let dot = 0; dot < dots; dot++) {
    const way = heading(dot / dots);
    draw.sprite(frameAt('pulse_dot', age / PULSE_TICKS), x + way.x * out, y + way.y * out);
  }
};

export const drawBeam: Drawing = (draw, x, y, dx, dy, age) => {
  const motes = age < BEAM_TICKS ? Math.ceil(5 * lengthOf(dx, dy)) : 0;
  for (let mote = 0; mote < motes; mote++) {
    const share = (mote + (age % 3) / 3) / motes;
    draw.sprite(frameAt('beam_mote', age / BEAM_TICKS), x + dx * share, y + dy * share - 1 + 0.5 * share);
  }
};

function drawKegs({ battle: { habits }, tick }: World, draw: DrawList): void {
  for (const keg of habits.litKegs) {
    const left = keg.blowsAt - tick;
    // The spark runs down to the keg.
    draw.sprite(loopAt('fuse_spark', tick / 2), keg.x, keg.y - 1 - (0.6 * left) / seconds(KEG.fuseSeconds));
    draw.light(keg.x, keg.y - 0.5, 2.5, FUSE_LIGHT, 1);
  }
  for (const { x, y } of habits.droppedKegs) draw.sprite(loopAt('keg', tick / 2), x, y - 0.25);
}

function drawCharges(world: World, draw: DrawList): void {
  const { tick } = world;
  for (const charge of world.battle.habits.charges) {
    const { way } = charge;
    if (tick < charge.startsAt) draw.sprite(loopAt('emote.angry', tick / 5), charge.x, charge.y - 1.4);
    const length = distance(charge, endOfCharge(world, charge));
    for (let tiles = 0.7 + (tick % 8) / 10; tiles < length + 0.3; tiles += 0.8) {
      draw.sprite(
        FIRST_FRAME.charge_mark + directionOf(way.x, way.y),
        charge.x + way.x * tiles,
        charge.y + way.y * tiles,
      );
    }
  }
}

function drawThieves({ battle: { habits }, tick }: World, draw: DrawList): void {
  for (const { x, y, item } of habits.thieves) {
    draw.sprite(FIRST_FRAME.loot + ITEM_ICONS.indexOf(item), x, y - 1.3);
    draw.sprite(loopAt('emote.alert', tick / 6), x, y - 1.9);
    draw.light(x, y - 0.5, 2.5, 0x907020, 1);
  }
}

export function drawHabits(world: World, draw: DrawList): void {
  drawKegs(world, draw);
  drawCharges(world, draw);
  drawThieves(world, draw);
  for (const { zone, from, landsAt } of habitWarnings(world))
    if (draw.shows(zone.x, zone.y, zone.reach))
      draw.zone(zone, Math.min(1, (world.tick - from) / (landsAt - from)), WARNING_COLOUR);
}
