import { expect, test } from 'vitest';
import { CREATURE_PAINTERS } from '../../src/art/creatures/index.ts';
import { RAMPS, type Ramp } from '../../src/art/palette.ts';
import { CLEAR, glowing, type Picture } from '../../src/art/picture.ts';
import { sketch } from '../../src/art/sketch.ts';
import { BOSS_KINDS } from '../../src/content/bosses.ts';
import { COMPANIONS, CREATURES, ENEMY_KINDS, ZOMBIE_KINDS, type ZombieKind } from '../../src/content/creatures.ts';
import { QUALITY_NAMES } from '../../src/content/qualities.ts';
import {
  CLIPS,
  FIGHTING_CLIPS,
  FIGURE_NAMES,
  figureOf,
  FRAME_COUNTS,
  type FigureName,
  type ZombieFigure,
} from '../../src/content/sprites.ts';
import { MUTATION_NAMES } from '../../src/content/traits.ts';
import { namesOf, tableOf } from '../../src/core/table.ts';
import { TILE_PIXELS } from '../../src/engine/formats.ts';
import { testEvery } from '../every.ts';
import { changedPixels, coloursOf, isClipped, overlap } from './pixels.ts';

const KINDS = namesOf(CREATURES);
const NAMES = namesOf(CREATURE_PAINTERS);
/** What is laid over a body is no clip of its own. */
const BODY_CLIPS = NAMES.filter((name) => !/\+|^(outfit|headdress)\./.test(name));
const FIGURES = FIGURE_NAMES.filter((name) => name !== 'champion');
const HOVERERS: FigureName[] = ['carrion_bat', 'bone_bishop', 'bone_bishop_enraged'];
const WALKERS = FIGURES.filter((name) => !HOVERERS.includes(name));
const MUTANTS = ZOMBIE_KINDS.flatMap((kind) => MUTATION_NAMES.map((mutation) => [kind, mutation] as const));
const LIMBED_MUTANTS = MUTANTS.filter(([, mutation]) => mutation === 'bat_wings' || mutation === 'extra_arms');
const FRAMES = tableOf(NAMES, (name) =>
  Array.from({ length: FRAME_COUNTS[name] }, (_, frame) => CREATURE_PAINTERS[name](frame)),
);

function clip(name: (typeof NAMES)[number]): Picture[] {
  return FRAMES[name];
}

function standing(figure: FigureName): Picture {
  return clip(`${figure}.idle`)[0];
}

function figuresOf(kind: ZombieKind): ZombieFigure[] {
  return QUALITY_NAMES.map((quality) => figureOf(kind, quality));
}

/** The frames that a mutation is laid over. */
function active(figure: ZombieFigure): Picture[] {
  return [
    ...clip(`${figure}.idle`),
    ...clip(`${figure}.walk`),
    ...clip(`${figure}.attack`),
    ...clip(`${figure}.slouch`),
  ];
}

function count(picture: Picture, counts: (x: number, y: number, colour: number) => boolean = () => true): number {
  let total = 0;
  picture.each((x, y, colour) => (total += Number(counts(x, y, colour))));
  return total;
}

function covered(picture: Picture, by: Picture): number {
  return count(picture, (x, y) => by.get(x, y) !== CLEAR);
}

function wears(picture: Picture, ramp: Ramp): boolean {
  return coloursOf(picture).some((colour) => ramp.includes(colour));
}

const FRIENDLY_GLOW = [...RAMPS.soul, ...RAMPS.rot].map(glowing);
const HOSTILE_GLOW = [...RAMPS.blood, ...RAMPS.flame].map(glowing);

testEvery('a clip fits its canvas', BODY_CLIPS, (name) => {
  expect(clip(name).findIndex(isClipped), 'the frame that is cut off').toBe(-1);
});

testEvery('a clip moves in every frame', BODY_CLIPS, (name) => {
  const frames = clip(name);
  for (let frame = 1; frame < frames.length; frame++) {
    expect(changedPixels(frames[frame - 1], frames[frame]), `frame ${frame}`).toBeGreaterThan(15);
  }
});

testEvery('a figure stands on its anchor with a shadow', WALKERS, (kind) => {
  const { top, height } = standing(kind).bounds();
  expect(Math.abs(top + height)).toBeLessThanOrEqual(3);
  expect(standing(kind).shadow).toBeGreaterThan(0);
});

testEvery('what hovers keeps clear of its shadow, at rest and on the move', HOVERERS, (kind) => {
  for (const frame of [...clip(`${kind}.idle`), ...clip(`${kind}.walk`)]) {
    expect(frame.bounds().top + frame.bounds().height).toBeLessThan(-5);
    expect(frame.shadow).toBeGreaterThan(0);
  }
});

test('the bat is drawn over walls', () => {
  expect(clip('carrion_bat.walk').map(({ layer }) => layer)).toEqual(Array(CLIPS.walk).fill('air'));
});

testEvery('a boss is three to six tiles across or tall, and looks different in its last phase', BOSS_KINDS, (kind) => {
  const { width, height } = standing(kind).bounds();
  expect(Math.max(width, height) / TILE_PIXELS).toBeGreaterThanOrEqual(3);
  expect(Math.max(width, height) / TILE_PIXELS).toBeLessThanOrEqual(6);
  expect(changedPixels(standing(kind), standing(`${kind}_enraged`))).toBeGreaterThan(count(standing(kind)) / 6);
});

testEvery("a boss's wind-up is told from its standing by its shape alone", BOSS_KINDS, (kind) => {
  expect(overlap(standing(kind), clip(`${kind}.attack`)[0])).toBeLessThan(0.75);
});

testEvery('a figure leaves a flat body with no shadow and no light in it', FIGURES, (kind) => {
  const body = clip(`${kind}.death`).at(-1)!;
  expect([body.layer, body.shadow]).toEqual(['flat', 0]);
  expect(wears(body, [...FRIENDLY_GLOW, ...HOSTILE_GLOW])).toBe(false);
});

testEvery('a figure rises from the ground to its full height', FIGURES, (kind) => {
  const heights = clip(`${kind}.rise`).map((frame) => -frame.bounds().top);
  expect(heights[0]).toBeLessThan(10);
  expect(Math.abs(heights.at(-1)! + standing(kind).bounds().top)).toBeLessThanOrEqual(2);
});

testEvery('a creature has a silhouette of its own', KINDS, (kind) => {
  for (const other of KINDS.filter((each) => each !== kind)) {
    expect(overlap(standing(kind), standing(other)), other).toBeLessThan(0.8);
  }
});

testEvery('a zombie is topped by a leaf and glows green or teal', ZOMBIE_KINDS, (kind) => {
  const picture = standing(kind);
  const crown: number[] = [];
  const { top } = picture.bounds();
  picture.each((_x, y, colour) => y === top + 1 && crown.push(colour));
  expect(crown).toContain(glowing(RAMPS.rot[3]));
  expect([wears(picture, FRIENDLY_GLOW), wears(picture, HOSTILE_GLOW)]).toEqual([true, false]);
});

testEvery('an enemy has no leaf green and glows red or amber', ENEMY_KINDS, (kind) => {
  const picture = standing(kind);
  expect([RAMPS.rot, FRIENDLY_GLOW, HOSTILE_GLOW].map((ramp) => wears(picture, ramp))).toEqual([false, false, true]);
});

testEvery('a zombie stands taller with each quality, so that colour is not the only sign', ZOMBIE_KINDS, (kind) => {
  const heights = figuresOf(kind).map((figure) => -standing(figure).bounds().top);
  heights.slice(1).forEach((height, below) => expect(height).toBeGreaterThan(heights[below]));
});

testEvery('a mutation is upright, shadowless and touching the body in every frame', MUTANTS, ([kind, mutation]) => {
  const bodies = active(kind);
  clip(`${kind}+${mutation}`).forEach((overlay, frame) => {
    const touches = (x: number, y: number) => [-1, 0, 1].some((step) => bodies[frame].get(x + step, y) !== CLEAR);
    expect([overlay.layer, overlay.shadow]).toEqual(['upright', 0]);
    expect(count(overlay), `frame ${frame}`).toBeGreaterThan(30);
    expect(count(overlay, touches), `frame ${frame}`).toBeGreaterThan(2);
  });
});

testEvery('a zombie carries its mutation along as it attacks', MUTANTS, ([kind, mutation]) => {
  const [windUp, blow] = clip(`${kind}+${mutation}`).slice(CLIPS.idle + CLIPS.walk);
  expect(changedPixels(windUp, blow)).toBeGreaterThan(30);
});

testEvery('wings and extra arms are behind the body at every quality', LIMBED_MUTANTS, ([kind, mutation]) => {
  for (const figure of figuresOf(kind)) {
    const bodies = [...clip(`${figure}.idle`), ...clip(`${figure}.walk`)];
    const hidden = bodies.map((body, frame) => covered(body, clip(`${kind}+${mutation}`)[frame]));
    expect(Math.max(...hidden), figure).toBe(0);
  }
});

testEvery('a zombie hangs its head when it slouches', ZOMBIE_KINDS, (kind) => {
  expect(clip(`${kind}.slouch`)[0].bounds().top).toBeGreaterThan(standing(kind).bounds().top + 2);
});

testEvery('a zombie has a glare that lies on its face in every frame', ZOMBIE_KINDS, (kind) => {
  const bodies = active(kind);
  clip(`${kind}+eyes`).forEach((glare, frame) => {
    expect(covered(glare, bodies[frame]) / count(glare), `frame ${frame}`).toBeGreaterThan(0.6);
  });
});

testEvery('a zombie has no mutation that hides most of another', ZOMBIE_KINDS, (kind) => {
  const overlays = MUTATION_NAMES.map((mutation) => ({ mutation, picture: clip(`${kind}+${mutation}`)[0] }));
  for (const under of overlays) {
    for (const over of overlays.filter((each) => each !== under)) {
      const share = covered(under.picture, over.picture) / count(under.picture);
      expect(share, `${over.mutation} over ${under.mutation}`).toBeLessThan(0.7);
    }
  }
});

testEvery("a companion wears the farm's teal, and glows as a friend does", namesOf(COMPANIONS), (kind) => {
  expect([RAMPS.soul, FRIENDLY_GLOW, HOSTILE_GLOW].map((ramp) => wears(standing(kind), ramp))).toEqual([
    true,
    true,
    false,
  ]);
});

test('the necromancer who shows over a crowd matches the one in it, frame for frame', () => {
  const inCrowd = FIGHTING_CLIPS.flatMap((name) => clip(`necromancer.${name}`));
  const over = clip('necromancer.foremost');
  expect(over.map((frame, index) => [frame.layer, changedPixels(frame, inCrowd[index])])).toEqual(
    inCrowd.map(() => ['air', 0]),
  );
});

test('the friendly ghost hovers, and most of it glows', () => {
  for (const ghost of clip('friendly_ghost.float')) {
    expect(ghost.bounds().top + ghost.bounds().height).toBeLessThan(-2);
    expect(count(ghost, (_x, _y, colour) => colour === glowing(colour))).toBeGreaterThan(count(ghost) / 2);
  }
});

testEvery(
  'a bird reaches further ahead in a chase, and further down in a dive',
  ['cardinal', 'toucan'] as const,
  (bird) => {
    const [fly, chase, dive] = (['fly', 'chase', 'dive'] as const).map((name) => clip(`${bird}.${name}`)[0].bounds());
    expect(chase.left + chase.width).toBeGreaterThan(fly.left + fly.width + 3);
    expect(dive.top + dive.height).toBeGreaterThan(fly.top + fly.height + 3);
  },
);

test('the wildebeest glares only as it paws the ground and charges', () => {
  const glaring = NAMES.filter(
    (name) => name.startsWith('wildebeest') && wears(clip(name)[0], RAMPS.blood.map(glowing)),
  );
  expect(glaring).toEqual(['wildebeest.paw', 'wildebeest.charge']);
});

test('of the plain figures, only the necromancer wears violet', () => {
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
