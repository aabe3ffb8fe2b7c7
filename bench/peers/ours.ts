// The game's own upload, cull and billboard pass, alone on a canvas, for the workload that the peers draw.
import { TILE_PIXELS, type Atlas, type AtlasFrame } from '../../src/engine/frames/atlas.ts';
import { frameBytes, HEADER, loneFrame, type Frame } from '../../src/engine/frames/frame.ts';
import { INSTANCE_WORDS, placeOf, stepBits, toPlaceUnits } from '../../src/engine/frames/instance.ts';
import { REAL } from '../../src/engine/render/constants.ts';
import type { Framing } from '../../src/engine/render/uniforms.ts';
import { View } from '../../src/engine/render/view.ts';
import { Cull } from '../../src/engine/webgpu/cull.ts';
import { configureCanvas, requestGpu } from '../../src/engine/webgpu/device.ts';
import { Pipeline } from '../../src/engine/webgpu/pipeline.ts';
import { createFixtures, depthAttachment, depthTarget, filledTexture } from '../../src/engine/webgpu/resources.ts';

/** `n` sprites that move from (x0, y0) to (x1, y1), in pixels from the canvas's top left. */
export interface Workload {
  n: number;
  x0: Float32Array;
  y0: Float32Array;
  x1: Float32Array;
  y1: Float32Array;
  art: ImageData;
}

const SPRITE_FRAME = 1;

function atlasOf({ width, height, data }: ImageData): Atlas {
  const sprite: AtlasFrame = { x: 0, y: 0, width, height, anchorX: 0, anchorY: 0, layer: 'upright', shadow: 0 };
  const blank = { ...sprite, width: 0, height: 0 };
  // Here alpha is coverage, which the atlas would read as glow.
  const texels = Uint8Array.from(data, (value, at) => (at % 4 < 3 ? value : value < 128 ? 0 : 255));
  return { width, height, texels, frames: [blank, sprite], groundVariants: 0 };
}

/** Packs the workload in shared memory, as the simulation's worker does. It is no part of the main thread's frame. */
function frameOf({ n, x0, y0, x1, y1 }: Workload): Frame {
  const shape = { mapSize: 1, maxInstances: n };
  const frame = loneFrame(shape, new SharedArrayBuffer(frameBytes(shape) + 1));
  const step = (from: number, to: number): number => toPlaceUnits(to / TILE_PIXELS) - toPlaceUnits(from / TILE_PIXELS);
  for (let i = 0; i < n; i++) {
    frame.instances[i * INSTANCE_WORDS] = placeOf(x1[i] / TILE_PIXELS, y1[i] / TILE_PIXELS);
    frame.instances[i * INSTANCE_WORDS + 1] = SPRITE_FRAME | stepBits(step(x0[i], x1[i]), step(y0[i], y1[i]));
  }
  frame.header[HEADER.instanceCount] = n;
  return frame;
}

/** `draw` shows the sprites `t` of the way through their step. Every second call uploads them all, as a new tick. */
export async function gravemoon(
  canvas: HTMLCanvasElement,
  workload: Workload,
): Promise<{ draw(t: number): void; drain(): Promise<void> }> {
  const { device } = await requestGpu();
  const context = configureCanvas(device, canvas);
  const size = { width: canvas.width, height: canvas.height };
  const frame = frameOf(workload);
  const fixtures = createFixtures(device, atlasOf(workload.art));
  const daylight = new Uint8Array(4).fill(Math.round(255 / REAL.BRIGHTEST_LIGHT));
  const lightMap = filledTexture(device, 'light map', { width: 1, height: 1 }, daylight);
  const depth = depthAttachment(depthTarget(device, size));
  const cull = new Cull(device, fixtures, workload.n);
  const billboards = new Pipeline(device, 'billboards', navigator.gpu.getPreferredCanvasFormat());
  billboards.bind({ ...fixtures, ...cull.buffers, lightMap });

  const view = new View(0);
  const corner = { x: 0, y: 0 };
  const sizes = { sceneSize: size, targetSize: size, canvasSize: size };
  const framing: Framing = { ...sizes, origin: corner, canvasCorner: corner, density: 1, upscale: 1, zoom: 0.5 };
  let draws = 0;
  return {
    draw(t) {
      if (draws++ % 2 === 0) cull.upload(frame.instances, workload.n);
      view.compose(framing, frame, 1 - t);
      device.queue.writeBuffer(fixtures.view, 0, view.uniforms);
      const encoder = device.createCommandEncoder({ label: 'frame' });
      cull.encode(encoder);
      const pass = encoder.beginRenderPass({
        label: 'billboards',
        colorAttachments: [{ view: context.getCurrentTexture().createView(), loadOp: 'clear', storeOp: 'store' }],
        depthStencilAttachment: depth,
      });
      pass.setIndexBuffer(fixtures.quads, 'uint16');
      billboards.draw(pass, view.instances.billboards, cull.buffers.indirect);
      pass.end();
      device.queue.submit([encoder.finish()]);
    },
    drain: () => device.queue.onSubmittedWorkDone(),
  };
}
