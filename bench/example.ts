// Times the first example's tick beside `horde`'s, each with 100,000 bodies, on one thread.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import sheet from '../examples/chase/sprites.json';
import { readFlags } from '../src/cli/flags.ts';
import { along, heading } from '../src/core/maths.ts';
import { seconds } from '../src/core/time.ts';
import { createAtlas, createWorld } from '../src/engine/index.ts';
import { Art } from '../src/engine/library/art.ts';
import { Painter } from '../src/engine/library/painter.ts';
import type { Sheet } from '../src/engine/library/sheet.ts';
import { WorldHandle } from '../src/engine/library/world-handle.ts';
import { alone } from '../src/engine/simulation.ts';
import { GameLoop } from '../src/loop/game-loop.ts';
import { openScenario } from '../src/scenarios/index.ts';
import { FrameBuilder } from '../src/view/frame-builder.ts';
import { percentile } from './suite/statistics.ts';
import { horde, SIEGE } from './suite/trials.ts';

readFlags("Times the first example's tick beside horde's. Both pack a frame of the whole map.", {});

/** The two worlds take turns of so many ticks, and so meet the same machine. */
const TURN = 10;
/** The pointer goes round the middle. */
const CIRCLE = { tiles: 20, ticks: seconds(8) };

/** examples/chase/main.ts without its page. A test holds these lines to the example's. */
async function exampleTicker(): Promise<() => void> {
  const world = await createWorld({ size: 400, capacity: 100_000, threads: 1 });
  const middle = { x: 210, y: 210 };

  // Rows of walls, which lie across and down by turns.
  for (let row = 1; row < 20; row++) {
    for (let column = 1; column < 20; column++) {
      const [width, height] = (row + column) % 2 ? [22, 2] : [2, 22];
      world.addWall({ x: column * 20 - width / 2, y: row * 20 - height / 2, width, height }, 'stone');
    }
  }

  // Three kinds of slime, with one goal.
  const goal = world.addGoal(middle);
  world.scatter(world.addKind({ sprite: 'mint', speed: 3, goal }), 70_000);
  world.scatter(world.addKind({ sprite: 'berry', speed: 4.5, goal }), 22_000);
  world.scatter(world.addKind({ sprite: 'honey', speed: 6, goal }), 8_000);

  const atlas = createAtlas(PNG.sync.read(readFileSync('examples/chase/sprites.png')), sheet) as Sheet;
  // The painter takes a burst as a view does.
  const view = new Painter(WorldHandle.stateOf(world), new Art(atlas, ['floor'], []));
  return () => {
    world.step();
    const pointer = along(middle, heading(world.tick / CIRCLE.ticks), CIRCLE.tiles);
    goal.moveTo(pointer);
    for (const slime of world.within(pointer, 3)) {
      view.burst({ x: slime.x, y: slime.y, radius: 0.3, colour: 0xfff0b0 });
      slime.remove();
      world.scatter(slime.kind, 1);
    }
    view.publish(0, 0);
  };
}

function hordeTicker(): () => void {
  const world = openScenario(horde(100_000).setup);
  const loop = new GameLoop(world);
  const frames = new FrameBuilder(world, loop.viewer);
  return () => {
    loop.tick();
    frames.publish(alone, 0, 0);
  };
}

/** The processor's time and not the clock's, so that other programs count for little. */
function cpuMsATick(tick: () => void): number {
  const start = process.cpuUsage();
  for (let left = TURN; left > 0; left--) tick();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / TURN;
}

const tickers = [await exampleTicker(), hordeTicker()];
const turns = Array.from({ length: SIEGE.to / TURN }, () => tickers.map(cpuMsATick)).slice(SIEGE.from / TURN);
const median = (read: (turn: number[]) => number): string => percentile(turns.map(read), 50).toFixed(2);
console.log(
  `The first example's tick over horde's at 100,000: ${median(([example, game]) => example / game)}× ` +
    `(${median(([example]) => example)} and ${median(([, game]) => game)} ms of CPU time)`,
);
