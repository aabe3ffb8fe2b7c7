import { expect, test } from 'vitest';
import { headingOf, PadReader, STILL } from '../../src/app/input/gamepad/reader.ts';

function snapshot(axes: number[], values: Record<number, number> = {}) {
  const buttons = Array.from({ length: 17 }, (_, at) => ({ value: values[at] ?? 0, pressed: values[at] > 0.1 }));
  return { axes: [0, 0, 0, 0].map((rest, at) => axes[at] ?? rest), buttons } as unknown as Gamepad;
}

test('a stick that drifts within its round dead zone neither moves anything nor counts as use', () => {
  const drift = snapshot([0.15, -0.15, -0.22, 0]);
  expect(new PadReader().read(drift, 0, 0.2, false)).toMatchObject({ left: STILL, right: STILL, isUsed: false });
  const worn = new PadReader().read(snapshot([0.2, 0.2]), 0, 0.2, false);
  expect(worn.left.x).toBeGreaterThan(0);
  expect(worn.isUsed).toBe(false);
  expect(new PadReader().read(snapshot([0.2, 0.2]), 0, 0.3, false).left).toBe(STILL);
});

test('a stick that is stuck over counts as use only once', () => {
  const reader = new PadReader();
  const uses = [0, 16, 2000].map((now) => reader.read(snapshot([1, 0, 0, 1]), now, 0.2, false).isUsed);
  expect(uses).toEqual([true, false, false]);
});

test('a trigger that trembles half way is one press', () => {
  const reader = new PadReader();
  const readings = [0.3, 0.45, 0.35, 0.45, 0.1].map((value) => reader.read(snapshot([], { 7: value }), 0, 0.2, false));
  expect(readings.map(({ pressed }) => pressed.join())).toEqual(['', 'RT', '', '', '']);
  expect(readings.map(({ released }) => released.join())).toEqual(['', '', '', '', 'RT']);
});

test('a held direction repeats after a wait', () => {
  const reader = new PadReader();
  const repeats = [0, 300, 400, 450, 500].map((now) => reader.read(snapshot([], { 13: 1 }), now, 0.2, false).repeated);
  expect(repeats).toEqual([[], [], ['Down'], [], ['Down']]);
});

test("a Nintendo pad's A is its right button, and its X the top one", () => {
  expect(new PadReader().read(snapshot([], { 1: 1, 3: 1, 4: 1 }), 0, 0.2, true).pressed).toEqual(['A', 'X', 'LB']);
});

test('a trembling stick keeps its heading, and a turn changes it', () => {
  const at = (degrees: number) => ({ x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) });
  const east = headingOf(at(5), STILL);
  expect(east).toEqual({ x: 1, y: 0 });
  expect(headingOf(at(7), east)).toBe(east);
  expect(headingOf(at(22), east)).toEqual({ x: 0.92, y: 0.38 });
});
