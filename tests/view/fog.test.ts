import { expect, test } from 'vitest';
import { HEADER } from '../../src/engine/formats.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { skyOf, writeWeather } from '../../src/view/weather.ts';
import { field, run, spawn } from '../sim/play.ts';

function fogOf(world) {
  const header = new Float64Array(256);
  writeWeather(world, header, skyOf(world));
  return header[HEADER.fog];
}

test('most of the fog lifts as a boss comes, and it returns when the boss is slain', () => {
  const world = field();
  cheat(world, 'setWeather', ['fog']);
  const boss = spawn(world, 'rat_king', 52.5, 31.5);
  const fogAfter = (seconds) => (run(world, seconds), fogOf(world));
  expect([0, 1, 1].map(fogAfter)).toEqual([1, 0.65, 0.3].map((fog) => expect.closeTo(fog)));
  cheat(world, 'hurt', [boss, 1e9]);
  expect([0, 1, 1].map(fogAfter)).toEqual([0.3, 0.65, 1].map((fog) => expect.closeTo(fog)));
});
