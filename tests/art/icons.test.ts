import { expect, test } from 'vitest';
import { ICON_PAINTERS } from '../../src/art/icons/index.ts';
import { ICONS } from '../../src/content/sprites.ts';
import { isClipped, strayColours } from './pixels.ts';

test.each(ICONS)('the %s icon sits whole in the middle of its square, in palette colours', (icon) => {
  const picture = ICON_PAINTERS[icon]();
  const size = icon === 'blood_moon' ? 48 : 24;
  expect([picture.width, picture.height, picture.anchorX, picture.anchorY]).toEqual([size, size, size / 2, size / 2]);
  const { left, top, width, height } = picture.bounds();
  expect(Math.min(width, height)).toBeGreaterThan(size / 2);
  expect(Math.max(Math.abs(left + width / 2), Math.abs(top + height / 2))).toBeLessThanOrEqual(1);
  expect(isClipped(picture)).toBe(false);
  expect(strayColours(picture)).toEqual([]);
});
