import { expect, test } from 'vitest';
import { framesOf } from '../../src/art/atlas.ts';
import { INK } from '../../src/art/palette.ts';
import { SPRITE_NAMES } from '../../src/content/sprites.ts';
import { changedPixels, coloursOf } from './pixels.ts';

test.each([
  'necromancers_hut.turned',
  'crypt.turned',
  'guard_tower.turned',
  'blood_well',
  'corpse_composter',
  'bone_mill',
  'training_dummy',
  'blood_fountain',
  'buried_cache',
  'cursed_grave',
  'path',
  'progress_bar',
  'loot',
] as const)('no two frames of %s are alike', (name) => {
  const frames = framesOf(name);
  frames.forEach((frame, index) => {
    expect(frames.findIndex((other) => changedPixels(frame, other) === 0)).toBe(index);
  });
});

test.each(['mausoleum', 'mutation_lab', 'command_center'] as const)('the %s shows which way it faces', (name) => {
  const facings = framesOf(name).filter((_, frame) => frame % 2 === 0);
  facings.forEach((facing, index) => {
    for (const other of facings.slice(0, index)) expect(changedPixels(facing, other)).toBeGreaterThan(500);
  });
});

test('a node is outlined in ink, and no prop is', () => {
  const props = SPRITE_NAMES.slice(SPRITE_NAMES.indexOf('grass_tuft'), SPRITE_NAMES.indexOf('rain_puddle') + 1);
  const inked = [...props, 'grave_mound' as const].filter((name) =>
    framesOf(name).some((frame) => coloursOf(frame).includes(INK)),
  );
  expect(props.length).toBeGreaterThan(10);
  expect(inked).toEqual(['grave_mound']);
});

test('wet soil stays inside the border of either plot', () => {
  const { left, top, width, height } = framesOf('wet_soil')[0].bounds();
  expect(Math.min(left + 16, top + 32, 16 - left - width, -top - height)).toBeGreaterThanOrEqual(6);
});
