// The gate's posts stand on the edges of its tile, so that a wall of any kind ends against one.
import { beam, crack, masonry, planks } from '../materials.ts';
import { smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { glowing, Picture } from '../picture.ts';
import { behind, GROUND_SHADE } from '../shading.ts';
import { drawBlock } from './stone-wall.ts';
import { WALL_FOOT } from './wall-frame.ts';

const { flame, soul, stone } = RAMPS;

const RINGS = ['.y...y.', 'y.y.y.y', '.o...o.'];
const RING_KEY = { y: flame[2], o: flame[0] };

function blank(): Picture {
  return new Picture(48, 74, 24, 70);
}

function drawPost(gate: Picture, left: number, foot: number, width: number, height: number, wear: number): void {
  gate
    .box(left - 1, foot - height, width + 2, height + 1, INK)
    .box(left, foot - height, width, height, masonry(left, 2, 8, 5));
  drawBlock(gate, left - 1, foot - height, width + 2, 5, 3);
  if (wear > 0) crack(gate, left + foot, left + 3, foot - height + 3, wear * 10);
}

/** A leaf seen from the front, whose top rises from the hinge at `hinge` toward `reach` pixels east or west of it. */
function drawLeaf(gate: Picture, hinge: number, reach: number, foot: number, wear: number): void {
  for (let column = 0; column < Math.abs(reach); column++) {
    const x = reach > 0 ? hinge + column : hinge - 1 - column;
    const board = Math.floor(x / 4);
    const lost = (wear > 0 && board === 1) || (wear > 1 && board % 2 === 0) ? 8 + (x & 1) * 2 : 0;
    const height = 21 + Math.round(Math.sqrt(column) * 1.5) - lost;
    gate.box(x, foot - height - 1, 1, height + 2, INK).box(x, foot - height, 1, height, planks(3, 3, 4, 'upright'));
    for (const rise of [6, 17])
      if (rise < height) gate.set(x, foot - rise, stone[column % 4 === 1 ? 4 : 1]).set(x, foot - rise + 1, stone[0]);
  }
}

function drawFacing(gate: Picture, wear: number, open: boolean): void {
  if (open) {
    for (const side of [-1, 1]) drawLeaf(gate, side * 12, side * -3, WALL_FOOT + 3, wear);
  } else {
    for (const side of [-1, 1]) drawLeaf(gate, side * 12, side * -12, WALL_FOOT, wear);
    gate.box(-1, WALL_FOOT - 20, 1, 20, INK).grid(-4, WALL_FOOT - 13, RINGS, RING_KEY);
    gate.box(-12, WALL_FOOT, 24, 3, behind(gate, GROUND_SHADE));
  }
  for (const left of [-19, 12]) drawPost(gate, left, WALL_FOOT + 2, 7, 31, wear);
  for (const side of wear > 1 ? [-1] : [-1, 1]) {
    beam(gate, side * 15, -44, side * 8, -50, 1.5);
    beam(gate, side * 8, -50, 0, -52, 1.5);
  }
  if (wear < 2) smallSkull(gate, 0, -46, glowing(soul[2]));
  for (const left of [-18, 13]) gate.box(left, WALL_FOOT + 3, 8, 2, behind(gate, GROUND_SHADE));
}

/** Pixels south for each pixel east. */
const SKEW = 0.5;

/** It stands askew across its tile, since a gate exactly edge on would show nothing but its top. */
function drawEdgeOn(gate: Picture, wear: number, open: boolean): void {
  drawPost(gate, -17, -25, 7, 29, wear);
  if (wear < 2) smallSkull(gate, -14, -57, glowing(soul[2]));
  const leaves = blank();
  for (const side of [-1, 1]) drawLeaf(leaves, side * 10, side * (open ? -4 : -10), -18, wear);
  if (open) for (const x of [-6, 5]) leaves.box(x, -42, 1, 25, INK);
  else leaves.box(-1, -43, 1, 25, INK).grid(-4, -32, RINGS, RING_KEY);
  leaves.box(-10, -17, 20, 4, behind(leaves, GROUND_SHADE));
  leaves.each((x, y, colour) => gate.set(x, y + Math.round(x * SKEW), colour));
  drawPost(gate, 10, -9, 7, 29, wear);
  gate.box(11, -8, 8, 2, behind(gate, GROUND_SHADE));
  if (wear < 2) smallSkull(gate, 13, -41, glowing(soul[2]));
}

export function paintGate(frame: number): Picture {
  const gate = blank();
  (frame & 2 ? drawEdgeOn : drawFacing)(gate, frame >> 2, (frame & 1) === 1);
  return gate;
}
