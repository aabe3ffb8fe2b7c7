// How a player's own walk looks to them over a slow line, read from the frames that their page's worker publishes.
import { setTimeout as sleep } from 'node:timers/promises';
import { CREATURES } from '../../src/content/creatures.ts';
import { distance, heading, type Point } from '../../src/core/maths.ts';
import { roll } from '../../src/core/random.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { FrameReader, HEADER } from '../../src/engine/formats.ts';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { beginWorld } from '../../src/scenarios/begin.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { addPlayer } from '../../src/sim/mechanics/players/body.ts';
import { createWorld } from '../../src/sim/state/create.ts';
import { closePage, ignore, linesTo, newPage, visitorBy } from './pages.ts';
import { SLOW_LINE } from './proxy.ts';
import { WARM_UP_MS, type Figures, type Workload } from './workload.ts';

const NORMAL_STEP = CREATURES.necromancer.tilesPerSecond / TICKS_PER_SECOND;
const LEGS_A_WALK = 3;
/** Long enough for a stop to be confirmed, and for any error to show. */
const REST_MS = 700;

export async function measureMotion(workload: Workload): Promise<Figures> {
  const [line] = await linesTo(workload, SLOW_LINE, 1);
  const setup = readSetup({});
  const world = createWorld(setup, { size: 256, farmSize: 20, capacity: 1000 });
  addBuilding(world, 'necromancers_hut', 126, 126);
  const player = addPlayer(world, 1, { x: 64, y: 64 });
  const reader = new FrameReader(beginWorld(world).crowd.channel);
  const shown: Point[] = [];
  const page = newPage(() => {
    if (reader.take()) shown.push({ x: reader.frame.header[HEADER.focusX], y: reader.frame.header[HEADER.focusY] });
  });
  await page.play(new GameLoop(world), setup, ignore);
  void page.resume();
  await page.invite(visitorBy(line), ignore);
  await sleep(WARM_UP_MS);

  /** Holds a direction, and returns the last place shown before that and each since. */
  async function hold({ x, y }: Point, ms: number): Promise<Point[]> {
    const first = shown.length - 1;
    void page.send({ type: 'MOVE', dx: x, dy: y });
    await sleep(ms);
    return shown.slice(first);
  }

  const dice = { seed: 1, rolls: 0 };
  const [waits, slides, misses]: number[][] = [[], [], []];
  for (const end = performance.now() + workload.seconds * 1000; performance.now() < end;) {
    const walked: Point[] = [];
    for (let leg = 0; leg < LEGS_A_WALK; leg++)
      walked.push(...(await hold(heading(roll(dice)), 100 + 300 * roll(dice))));
    const moved = walked.findIndex((place) => distance(place, walked[0]) > NORMAL_STEP / 2);
    waits.push(moved < 0 ? Infinity : moved);
    const resting = await hold({ x: 0, y: 0 }, REST_MS);
    slides.push(Math.max(...resting.map((place) => distance(place, resting[0]))));
    misses.push(distance(player, resting[0]));
  }
  closePage(page);
  line.close();

  return {
    ...SLOW_LINE,
    walks: waits.length,
    mostFramesUntilShown: Math.max(...waits),
    // A frame's places are rounded to 1/64 tile, which alone can lengthen a step by an eighth.
    largestStepOverNormal:
      Math.max(...shown.slice(1).map((place, index) => distance(place, shown[index]))) / NORMAL_STEP,
    largestSlideTiles: Math.max(...slides),
    bodyOffByTiles: Math.max(...misses),
  };
}
