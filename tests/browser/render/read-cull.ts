import type { AtlasFrame } from '../../../src/engine/frames/atlas.ts';
import { HEADER } from '../../../src/engine/frames/frame.ts';
import { View } from '../../../src/engine/render/view.ts';
import { Cull } from '../../../src/engine/webgpu/cull.ts';
import { requestGpu } from '../../../src/engine/webgpu/device.ts';
import { createFixtures } from '../../../src/engine/webgpu/resources.ts';

/** A rectangle of scene pixels, and how it is looked at. */
export interface Lens {
  x: number;
  y: number;
  width: number;
  height: number;
  density: number;
  lag: number;
}

export interface CullResult {
  visible: number[];
  /** The arguments of the indirect draw. */
  indirect: number[];
}

/** Runs the cull on the first `count` of `instances` through each lens in turn, on the same buffers. */
export async function readCull(
  frames: AtlasFrame[],
  instances: number[],
  runs: (Lens & { count: number })[],
): Promise<CullResult[]> {
  const { device } = await requestGpu();
  const atlas = { width: 256, height: 256, texels: new Uint8Array(256 * 256 * 4), frames, groundVariants: 1 };
  const fixtures = createFixtures(device, atlas);
  const words = Uint32Array.from(instances);
  const cull = new Cull(device, fixtures, words.length / 2);

  const read = async (buffer: GPUBuffer): Promise<Uint32Array> => {
    const copy = device.createBuffer({ size: buffer.size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    return new Uint32Array(copy.getMappedRange());
  };

  const results: CullResult[] = [];
  for (const { count, lag, density, ...area } of runs) {
    const header = new Float64Array(Object.keys(HEADER).length);
    header[HEADER.instanceCount] = count;
    const view = new View(1);
    const sizes = { sceneSize: area, targetSize: area, canvasSize: area };
    view.compose(
      { ...sizes, origin: area, canvasCorner: area, density, upscale: 1, signScale: 1, zoom: 1 },
      { header, mapSize: 1024 },
      lag,
    );
    device.queue.writeBuffer(fixtures.view, 0, view.uniforms);
    cull.upload(words, count);
    const encoder = device.createCommandEncoder();
    cull.encode(encoder);
    device.queue.submit([encoder.finish()]);

    const [survivors] = await read(cull.buffers.visibleCount);
    const visible = (await read(cull.buffers.visible)).subarray(0, survivors * 2);
    results.push({ visible: [...visible], indirect: [...(await read(cull.buffers.indirect))] });
  }
  device.destroy();
  return results;
}
