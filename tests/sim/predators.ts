// What the tests of birds, the wildebeest and walnuts share.
import { FIRST_FRAME, FRAME_COUNTS } from '../../src/content/sprites.ts';
import { BURST, FRAME_MASK, FrameReader, HEADER } from '../../src/engine/formats.ts';
import { alone } from '../../src/engine/simulation.ts';
import { soundsSince } from '../../src/queries/hud/sounds.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { FrameBuilder } from '../../src/view/frame-builder.ts';
import { buildingAt, chore, unit, until } from './play.ts';
import { meadow, NOTHING, throwAt } from './wilds.ts';

export const untilState = (world, id, state, limit = 20) => until(world, () => unit(world, id).state === state, limit);
export const untilGone = (world, id, limit = 20) => until(world, () => !unit(world, id), limit);
export const walnuts = (world) => world.stock.inventory.walnuts;

export function hit(world, id, thrower?: number) {
  const { annoyance } = unit(world, id);
  throwAt(world, unit(world, id), NOTHING, thrower);
  until(world, () => unit(world, id).annoyance > annoyance, 0.5);
}

export function driveOff(world, id) {
  while (unit(world, id).state !== 'fleeing') hit(world, id);
}

export function heardDuring(world, act) {
  const since = world.news.effects.total;
  act();
  return soundsSince(world, world.players[0], since);
}

/** Returns a function that presents a frame, and reads the looks of a sprite and the particles out of it. */
export function watch(world) {
  const [frames, reader] = [new FrameBuilder(world, world.players[0].id), new FrameReader(world.crowd.channel)];
  return () => {
    frames.publish(alone, 0, 0);
    reader.take();
    const { header, instances, bursts } = reader.frame;
    const looks = Array.from({ length: header[HEADER.instanceCount] }, (_, n) => instances[n * 2 + 1]);
    const frameIn = (sprite, look) => (look & FRAME_MASK) - FIRST_FRAME[sprite];
    return {
      looksOf: (sprite) =>
        looks.filter((look) => frameIn(sprite, look) >= 0 && frameIn(sprite, look) < FRAME_COUNTS[sprite]),
      bursts: Array.from({ length: header[HEADER.burstCount] }, (_, n) => {
        const [x, y, glow] = [BURST.x, BURST.y, BURST.glow].map((field) => bursts[n * BURST.floats + field]);
        return { x, y, glow };
      }),
    };
  };
}

/** Fresh seeds in a row from (26, 38), on a slow calendar, with the player far off and carrying no walnuts. */
export function sown(plots, furnish = (_world) => {}) {
  const world = meadow((bare) => {
    for (let n = 0; n < plots; n++) addBuilding(bare, 'zombie_plot', 26 + n, 38);
    furnish(bare);
  });
  world.game.pace = 'classic';
  for (let n = 0; n < plots; n++)
    chore(world, { type: 'PLANT_SEED', plotId: buildingAt(world, 26 + n, 38).id, seedType: 'shambler' });
  cheat(world, 'teleport', [60.5, 4.5]);
  world.stock.inventory.walnuts = 0;
  return world;
}
