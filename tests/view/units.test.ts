import { expect, test } from 'vitest';
import { CLIPS, figureOf, FIRST_FRAME } from '../../src/content/sprites.ts';
import { tintBits } from '../../src/content/tints.ts';
import {
  FLIPPED,
  FRAME_MASK,
  framesOf,
  HEALTH_SHIFT,
  healthBits,
  placeOf,
  stepBits,
  wholeMap,
} from '../../src/engine/formats.ts';
import * as L from '../../src/engine/simulation.ts';
import { RISING, RISING_TICKS, STRIKING_TICKS } from '../../src/sim/mechanics/crowd/poses.ts';
import { addUnit, isHostile, maxHpOf, profileAt, profileFor } from '../../src/sim/mechanics/units.ts';
import { send } from '../../src/sim/step/commands.ts';
import { unitPacker } from '../../src/view/units.ts';
import { field, run, start } from '../sim/play.ts';

/** What the packing kernel should make of a row, but for the phase of a looping clip. */
function plainInstance(world, row) {
  const { x, y, hp, velocity, state, timers } = world.crowd.units;
  const profile = profileAt(world, row);
  const [flags, pose, stepX, stepY] = state.subarray(row * 4);
  const [, flash, haste, posed] = timers.subarray(row * 4);
  const moving = velocity[row * 2] !== 0 || velocity[row * 2 + 1] !== 0;
  const clip = posed ? (pose & RISING ? 'rise' : 'attack') : moving ? 'walk' : 'idle';
  const ownTint = isHostile(profile) ? 'foe' : profile.origin === 'raised' ? 'spectral' : 'friend';
  const paceTint = pose & L.SLOWED ? 'cold' : ownTint === 'foe' ? ownTint : 'quickened';
  const tint = flash ? 'flash' : haste ? paceTint : ownTint;
  const marks = tintBits(tint) | stepBits(stepX, stepY) | (flags & L.FACES_LEFT ? FLIPPED : 0);
  const share = Math.fround(hp[row] / Math.fround(maxHpOf(profile)));
  return {
    gone: flags & L.GONE,
    place: placeOf(x[row], y[row]) >>> 0,
    marks: (marks | healthBits(share)) >>> 0,
    first: FIRST_FRAME[`${figureOf(profile.kind, profile.own?.quality ?? 'bronze')}.${clip}`],
    frame: posed
      ? Math.floor(CLIPS[clip] * (1.0001 - posed / (pose & RISING ? RISING_TICKS : STRIKING_TICKS)))
      : undefined,
    clip,
    tint,
  };
}

test("a tide's rats and crawlers show no health bar when hurt, and any other enemy does", () => {
  const world = field();
  const rows = [
    ['rat', 'escort'],
    ['zombie_crawler', 'escort'],
    ['zombie_crawler', 'escort', true],
    ['keg_goblin', 'escort'],
    ['rat', 'wave'],
  ].map(([kind, origin, giant], index) => addUnit(world, profileFor(world, kind, origin, 1, giant), 10 + index, 10));
  for (const row of rows) world.crowd.units.hp[row] /= 2;
  const [frame] = framesOf(world.crowd.channel);
  unitPacker(world)(frame, { area: wholeMap(world.crowd.size), margin: 0 }, L.alone);
  expect(rows.map((row) => frame.instances[row * 2 + 1] >>> HEALTH_SHIFT)).toEqual([0, 0, 4, 4, 4]);
});

test('the packing kernel matches a plain loop through a whole fight, in bands', () => {
  const world = start({ week: 10 });
  const pack = unitPacker(world);
  const [frame] = framesOf(world.crowd.channel);
  const { instances } = frame;
  const seen = new Set();
  const walkFrames = new Set();
  for (let look = 0; look < 80; look++) {
    run(world, 7 / 30);
    for (const spell of ['rally', 'raise']) send(world, { type: 'CAST', spell, x: 63, y: 72 });
    pack(frame, { area: wholeMap(world.crowd.size), margin: 0 }, (job, crowd) =>
      [
        [66, 128],
        [60, 66],
        [0, 60],
      ].forEach(([top, bottom]) => job(crowd, top, bottom, 0)),
    );
    for (let row = 0; row < world.crowd.count; row++) {
      const plain = plainInstance(world, row);
      const word = instances[row * 2 + 1];
      const frame = (word & FRAME_MASK) - plain.first;
      if (plain.gone) expect(word).toBe(0);
      else expect([instances[row * 2], (word & ~FRAME_MASK) >>> 0]).toEqual([plain.place, plain.marks]);
      if (plain.gone) continue;
      expect(frame).toBe(plain.frame ?? Math.min(CLIPS[plain.clip] - 1, Math.max(0, frame)));
      if (plain.clip === 'walk') walkFrames.add(frame);
      seen.add(plain.clip).add(plain.tint);
    }
  }
  expect(seen).toEqual(
    new Set(['idle', 'walk', 'attack', 'rise', 'foe', 'friend', 'flash', 'quickened', 'cold', 'spectral']),
  );
  expect(walkFrames.size).toBe(CLIPS.walk);
});
