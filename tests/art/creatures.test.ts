import { describe, expect, test } from 'vitest';
import { CREATURE_PAINTERS } from '../../src/art/creatures/index.ts';
import { sketch } from '../../src/art/creatures/rig/sketch.ts';
import { RAMPS, type Ramp } from '../../src/art/palette.ts';
import { glowing, type Picture } from '../../src/art/picture.ts';
import { CREATURES, ENEMY_KINDS, ZOMBIE_KINDS, type CreatureKind } from '../../src/content/creatures.ts';
import { FRAME_COUNTS, type CreatureSprite } from '../../src/content/sprites.ts';
import { namesOf } from '../../src/core/table.ts';
import { changedPixels, coloursOf, isClipped, overlap } from './pixels.ts';

const KINDS = namesOf(CREATURES);

function clip(name: CreatureSprite): Picture[] {
  return Array.from({ length: FRAME_COUNTS[name] }, (_, frame) => CREATURE_PAINTERS[name](frame));
}

function standing(kind: CreatureKind): Picture {
  return CREATURE_PAINTERS[`${kind}.idle`](0);
}

function wears(picture: Picture, ramp: Ramp): boolean {
  return coloursOf(picture).some((colour) => ramp.includes(colour));
}

const FRIENDLY_GLOW = [...RAMPS.soul, ...RAMPS.rot].map(glowing);
const HOSTILE_GLOW = [...RAMPS.blood, ...RAMPS.flame].map(glowing);

describe.each(namesOf(CREATURE_PAINTERS))('%s', (name) => {
  test('fits its canvas', () => {
    expect(clip(name).findIndex(isClipped)).toBe(-1);
  });

  test('moves in every frame', () => {
    const frames = clip(name);
    for (let frame = 1; frame < frames.length; frame++) {
      expect(changedPixels(frames[frame - 1], frames[frame]), `frame ${frame}`).toBeGreaterThan(15);
    }
  });
});

describe.each(KINDS)('%s', (kind) => {
  test('stands on its anchor with a shadow', () => {
    const { top, height } = standing(kind).bounds();
    expect(Math.abs(top + height)).toBeLessThanOrEqual(3);
    expect(standing(kind).shadow).toBeGreaterThan(0);
  });

  test('has a silhouette of its own', () => {
    for (const other of KINDS.filter((each) => each !== kind)) {
      expect(overlap(standing(kind), standing(other)), other).toBeLessThan(0.8);
    }
  });

  test('leaves a flat body with no shadow and no light in it', () => {
    const body = clip(`${kind}.death`).at(-1)!;
    expect([body.layer, body.shadow]).toEqual(['flat', 0]);
    expect(wears(body, [...FRIENDLY_GLOW, ...HOSTILE_GLOW])).toBe(false);
  });

  test('rises from the ground to its full height', () => {
    const heights = clip(`${kind}.rise`).map((frame) => -frame.bounds().top);
    expect(heights[0]).toBeLessThan(10);
    expect(Math.abs(heights.at(-1)! + standing(kind).bounds().top)).toBeLessThanOrEqual(2);
  });
});

test.each(ZOMBIE_KINDS)('a %s is topped by a leaf and glows green or teal', (kind) => {
  const picture = standing(kind);
  const crown: number[] = [];
  const { top } = picture.bounds();
  picture.each((_x, y, colour) => y === top + 1 && crown.push(colour));
  expect(crown).toContain(glowing(RAMPS.rot[3]));
  expect([wears(picture, FRIENDLY_GLOW), wears(picture, HOSTILE_GLOW)]).toEqual([true, false]);
});

test.each(ENEMY_KINDS)('a %s has no leaf green and glows red or amber', (kind) => {
  const picture = standing(kind);
  expect([RAMPS.rot, FRIENDLY_GLOW, HOSTILE_GLOW].map((ramp) => wears(picture, ramp))).toEqual([false, false, true]);
});

test('only the necromancer wears violet', () => {
  expect(KINDS.filter((kind) => wears(standing(kind), RAMPS.violet))).toEqual(['necromancer']);
});

test("the killer rabbit's leap clears a wall", () => {
  const clearances = clip('killer_rabbit.leap').map((frame) => -frame.bounds().top - frame.bounds().height);
  expect(Math.max(...clearances)).toBeGreaterThan(30);
});

test('a grid with a ragged row or an unknown letter is refused', () => {
  expect(() => sketch('dd ddd')).toThrow('ddd');
  expect(() => sketch('dd d~')).toThrow('d~');
});
