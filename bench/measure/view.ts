// What drawing costs beside what is in view. The world is paused and stepped, so it takes no time from the renderer.
import type { FrameProfile, Stage } from '../../src/engine/drawing.ts';
import { INSTANCE_WORDS, type RendererName } from '../../src/engine/formats.ts';
import type { ViewCost } from '../suite/script.ts';
import { mean } from '../suite/statistics.ts';
import { horde, SIEGE } from '../suite/trials.ts';
import { mainMsOf } from './frames.ts';
import type { Rig } from './rig.ts';

/**
 * Early on, a horde of any size is one enemy to a tile, so this much open ground at its north edge has as many in each.
 * It is the share of 100,000 that the default view has.
 */
const OPEN_GROUND = { ticks: 30, y: 60, tilesInView: 10_000 };
const TICKS = { warmUp: 6, timed: 30, uploaded: 4 };

/** Runs ticks one by one, and gives each one's first draw with the time from its upload until the GPU had finished. */
async function drawTicks(rig: Rig, stage: Stage, ticks: number): Promise<(FrameProfile & { drawnMs: number })[]> {
  const draws = [];
  for (let tick = 0; tick < ticks; tick++) {
    let startedAt = 0;
    const uploaded = rig.collectFrames((frames) => {
      const last = frames[frames.length - 1];
      startedAt = performance.now() - mainMsOf(last);
      return last.uploadedBytes > 0;
    });
    await rig.until(rig.simulation.measure(1));
    const frames = await uploaded;
    await rig.until(stage.drawn(frames[frames.length - 1].serial));
    draws.push({ ...frames[frames.length - 1], drawnMs: performance.now() - startedAt });
  }
  return draws;
}

/** The bytes uploaded for a tick over those of the instances that the cull keeps, in a siege's default view. */
export async function uploadRatio(rig: Rig, enemies: number): Promise<number> {
  const opening = await rig.start(horde(enemies).setup);
  await rig.until(rig.simulation.step(SIEGE.from));
  const stage = await rig.show(opening, 'webgpu');
  await rig.collectFrames((frames) => frames[frames.length - 1].drawn !== undefined || stage.renderer !== 'webgpu');
  if (stage.renderer !== 'webgpu') throw new Error('Only WebGPU counts the instances that it draws.');
  const draws = await drawTicks(rig, stage, TICKS.uploaded);
  return mean(draws.map(({ uploadedBytes, drawn = NaN }) => uploadedBytes / (drawn * INSTANCE_WORDS * 4)));
}

export async function timeOpenGround(rig: Rig, enemies: number, renderer: RendererName): Promise<ViewCost> {
  const opening = await rig.start(horde(enemies).setup);
  const { ticks, y, tilesInView } = OPEN_GROUND;
  await rig.until(rig.simulation.step(ticks));
  const stage = await rig.show({ ...opening, view: { x: opening.view.x, y, tilesInView } }, renderer);
  if (stage.renderer !== renderer) throw new Error(`It was drawn by ${stage.renderer}, not ${renderer}.`);
  stage.profiling = false;
  const draws = (await drawTicks(rig, stage, TICKS.warmUp + TICKS.timed)).slice(TICKS.warmUp);
  return { drawnMs: mean(draws.map((draw) => draw.drawnMs)), instances: mean(draws.map((draw) => draw.instances)) };
}
