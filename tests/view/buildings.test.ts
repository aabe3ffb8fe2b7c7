import { expect } from 'vitest';
import { FIRST_FRAME, FRAME_COUNTS, SPRITE_NAMES } from '../../src/content/sprites.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../src/content/structures.ts';
import { FRAME_MASK, framesOf, setCovered, wholeMap } from '../../src/engine/formats.ts';
import { ROTATIONS } from '../../src/protocol/commands.ts';
import { measuresOf } from '../../src/sim/features/farming/production.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { drawBuilding, settingOf } from '../../src/view/buildings.ts';
import { DrawList } from '../../src/view/draw-list.ts';
import { testEvery } from '../every.ts';
import { field } from '../sim/play.ts';

testEvery('a building has frames for all that its row lets it do', BUILDING_TYPES, (type) => {
  const world = field();
  const { hp, rotates, spring, works } = BUILDINGS[type];
  const building = addBuilding(world, type, 10, 10);
  const [frame] = framesOf(world.crowd.channel);
  setCovered(frame.header, wholeMap(frame.mapSize));
  const shown = new Set();
  world.map.buildings = [building];
  if (spring || works) Object.assign(building, { filled: measuresOf(building).full, batch: 'bones' });
  for (building.rotation of rotates ? ROTATIONS : [0]) {
    for (building.hp of [hp, 1]) {
      for (world.tick = 0; world.tick < 32; world.tick += 4) {
        // It has just shot or sprung, and is joined on every side.
        building.readyAt = 24;
        drawBuilding(new DrawList(frame, world.crowd, 0), building, { ...settingOf(world, 0), joins: 15 });
        const number = frame.instances[1] & FRAME_MASK;
        shown.add(SPRITE_NAMES.find((name) => number < FIRST_FRAME[name] + FRAME_COUNTS[name]).replace('.turned', ''));
      }
    }
  }
  expect([...shown]).toEqual([type]);
});
