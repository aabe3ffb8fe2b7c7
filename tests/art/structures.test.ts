// Buildings and scenery. The subjects come from the content, so a new row is held to the same rules.
import { expect } from 'vitest';
import { framesOf } from '../../src/art/atlas.ts';
import { INK } from '../../src/art/palette.ts';
import type { Picture } from '../../src/art/picture.ts';
import { SCENERY_PAINTERS } from '../../src/art/scenery/index.ts';
import { STRUCTURE_PAINTERS } from '../../src/art/structures/index.ts';
import { NODE_TYPES } from '../../src/content/nodes.ts';
import { FRAME_COUNTS, WEAR_STAGES } from '../../src/content/sprites.ts';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from '../../src/content/structures.ts';
import { namesOf } from '../../src/core/table.ts';
import { TILE_PIXELS } from '../../src/engine/formats.ts';
import { testEvery } from '../every.ts';
import { changedPixels, coloursOf } from './pixels.ts';

const SCENERY = namesOf(SCENERY_PAINTERS);
const WALLS = BUILDING_TYPES.filter((type) => BUILDINGS[type].wall);
const TURNING = BUILDING_TYPES.filter((type) => BUILDINGS[type].rotates);
const PLOTS = BUILDING_TYPES.filter((type) => BUILDINGS[type].plot);
/** What moves on a hall is at its door, so from the other sides its loop stands still. */
const HALLS = TURNING.filter((type) => !BUILDINGS[type].works && !(`${type}.turned` in FRAME_COUNTS));

/** The first frame of each of `count` equal runs. */
function firstOfEach(frames: Picture[], count: number): Picture[] {
  return frames.filter((_, frame) => frame % (frames.length / count) === 0);
}

function facingsOf(type: BuildingType): Picture[] {
  if (!(`${type}.turned` in FRAME_COUNTS)) return firstOfEach(framesOf(type), 4);
  return [framesOf(type)[0], ...firstOfEach(framesOf(`${type}.turned`), 3)];
}

function expectAllToDiffer(frames: Picture[], byMoreThanPixels = 0): void {
  frames.forEach((frame, index) => {
    frames.slice(0, index).forEach((other, earlier) => {
      expect(changedPixels(frame, other), `${earlier} and ${index}`).toBeGreaterThan(byMoreThanPixels);
    });
  });
}

testEvery(
  'no two frames of a sprite are alike',
  [...namesOf(STRUCTURE_PAINTERS), ...SCENERY, 'progress_bar', 'loot'].filter(
    (name) => ![...WALLS, ...HALLS].includes(name),
  ),
  (name) => expectAllToDiffer(framesOf(name)),
);

testEvery('a wall shows where it joins others, and how worn it is', WALLS, (type) => {
  const frames = framesOf(type);
  expectAllToDiffer(frames.slice(0, frames.length / WEAR_STAGES));
  expectAllToDiffer(firstOfEach(frames, WEAR_STAGES));
});

testEvery('a building that turns shows which way it faces, over a sixteenth of its footprint', TURNING, (type) => {
  expectAllToDiffer(facingsOf(type), (BUILDINGS[type].size * TILE_PIXELS) ** 2 / 16);
});

testEvery(
  'scenery is outlined in ink if it can be worked, struck or taken, or is what a node leaves, and only then',
  SCENERY,
  (name) => {
    const isInked = framesOf(name).some((frame) => coloursOf(frame).includes(INK));
    expect(isInked).toBe([...NODE_TYPES, 'stump', 'idol', 'reliquary', 'camp'].includes(name));
  },
);

testEvery("wet soil leaves a plot's border showing on every side", PLOTS, (type) => {
  const [plot, wet] = [type, 'wet_soil'].map((name) => framesOf(name)[0].bounds());
  const [left, top] = [wet.left - plot.left, wet.top - plot.top];
  expect(Math.min(left, top, plot.width - wet.width - left, plot.height - wet.height - top)).toBeGreaterThanOrEqual(6);
});
