// The game's own upload, cull and billboard pass in each API, alone on a canvas, for the workload that the peers draw.
import { contains, grown } from '../../src/core/maths.ts';
import { restingView, withinReach } from '../../src/engine/frames/coverage.ts';
import { quadIndices } from '../../src/engine/render/draws.ts';
import { FRAME_WORDS, frameTable } from '../../src/engine/render/frame-table.ts';
import { link, Program } from '../../src/engine/webgl2/program.ts';
import { fillTable, fillTexture, replaceTable } from '../../src/engine/webgl2/textures.ts';
import { drainWebgl, type Painter } from './draw/workload.ts';
import { TILE_PIXELS, type Atlas, type AtlasFrame } from '../../src/engine/frames/atlas.ts';
import { frameBytes, HEADER, loneFrame, type Frame } from '../../src/engine/frames/frame.ts';
import { INSTANCE_WORDS, placeOf, stepBits, toPlaceUnits } from '../../src/engine/frames/instance.ts';
import { REAL } from '../../src/engine/render/constants.ts';
import type { Framing, Size } from '../../src/engine/render/uniforms.ts';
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

/**
 * Packs what a camera at rest on the canvas would ask for, in shared memory, as the simulation's worker does. It is no part
 * of the main thread's frame.
 */
function frameOf({ n, x0, y0, x1, y1 }: Workload, { width, height }: Size): Frame {
  const shape = { mapSize: 1, maxInstances: n };
  const frame = loneFrame(shape, new SharedArrayBuffer(frameBytes(shape) + 1));
  const { area, margin } = restingView({ x: 0, y: 0, width: width / TILE_PIXELS, height: height / TILE_PIXELS });
  const kept = withinReach(grown(area, margin), Infinity);
  const step = (from: number, to: number): number => toPlaceUnits(to / TILE_PIXELS) - toPlaceUnits(from / TILE_PIXELS);
  for (let i = 0; i < n; i++) {
    const [x, y] = [x1[i] / TILE_PIXELS, y1[i] / TILE_PIXELS];
    if (!contains(kept, x, y)) continue;
    const look = SPRITE_FRAME | stepBits(step(x0[i], x1[i]), step(y0[i], y1[i]));
    frame.instances.set([placeOf(x, y), look], frame.header[HEADER.instanceCount]++ * INSTANCE_WORDS);
  }
  return frame;
}

function framingOf(size: Size): Framing {
  const corner = { x: 0, y: 0 };
  const sizes = { sceneSize: size, targetSize: size, canvasSize: size };
  return { ...sizes, origin: corner, canvasCorner: corner, density: 1, upscale: 1, signScale: 1, zoom: 0.5 };
}

const DAYLIGHT = new Uint8Array(4).fill(Math.round(255 / REAL.BRIGHTEST_LIGHT));

/** `draw` shows the sprites `t` of the way through their step. Every second call uploads them, as a new tick. */
export async function gravemoon(canvas: HTMLCanvasElement, workload: Workload): Promise<Painter> {
  const { device } = await requestGpu();
  const context = configureCanvas(device, canvas);
  const size = { width: canvas.width, height: canvas.height };
  const frame = frameOf(workload, size);
  const fixtures = createFixtures(device, atlasOf(workload.art));
  const lightMap = filledTexture(device, 'light map', { width: 1, height: 1 }, DAYLIGHT);
  const depth = depthAttachment(depthTarget(device, size));
  const cull = new Cull(device, fixtures, workload.n);
  const billboards = new Pipeline(device, 'billboards', navigator.gpu.getPreferredCanvasFormat());
  billboards.bind({ ...fixtures, ...cull.buffers, lightMap });

  const view = new View(0);
  const framing = framingOf(size);
  let draws = 0;
  return {
    draw(t) {
      if (draws++ % 2 === 0) cull.upload(frame.instances, frame.header[HEADER.instanceCount]);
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

/** The same in WebGL2. It draws upside down, as the game's scene does. */
export function gravemoonWebgl2(canvas: HTMLCanvasElement, workload: Workload): Painter {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false })!;
  const size = { width: canvas.width, height: canvas.height };
  const frame = frameOf(workload, size);
  const count = frame.header[HEADER.instanceCount];
  const atlas = atlasOf(workload.art);
  const frames = frameTable(atlas);
  fillTexture(gl, 'atlas', atlas.width, atlas.height, atlas.texels);
  fillTexture(gl, 'lightMap', 1, 1, DAYLIGHT);
  replaceTable(gl, 'frames', FRAME_WORDS, frames.length / FRAME_WORDS);
  fillTable(gl, 'frames', FRAME_WORDS, frames.length / FRAME_WORDS, frames);
  replaceTable(gl, 'instances', INSTANCE_WORDS, workload.n);
  const quads = gl.createBuffer();
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, quads);
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, quadIndices(), gl.STATIC_DRAW);
  const billboards = new Program(gl, 'billboards', link(gl, 'billboards'), quads);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());

  const view = new View(0);
  const framing = framingOf(size);
  let draws = 0;
  return {
    draw(t) {
      if (draws++ % 2 === 0) fillTable(gl, 'instances', INSTANCE_WORDS, count, frame.instances);
      view.compose(framing, frame, 1 - t);
      gl.bufferData(gl.UNIFORM_BUFFER, view.uniforms, gl.DYNAMIC_DRAW);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      billboards.draw(view.instances.billboards);
    },
    drain: () => drainWebgl(gl),
  };
}
