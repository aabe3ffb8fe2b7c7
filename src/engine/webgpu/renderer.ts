import { tableOf } from '../../core/table.ts';
import type { Atlas } from '../frames/atlas.ts';
import { impostorsOf } from '../frames/coverage.ts';
import { HEADER, type Frame, type FrameShape } from '../frames/frame.ts';
import { LIGHT_TEXEL_PIXELS, VOID_COLOUR } from '../render/constants.ts';
import { DRAW_NAMES, DRAWS, DRAWS_IN, PASSES, type DrawName, type PassName } from '../render/draws.ts';
import { GroundChanges } from '../render/ground-changes.ts';
import type { GpuReadings, OpenRenderer, Renderer } from '../render/renderer.ts';
import type { Size } from '../render/uniforms.ts';
import type { View } from '../render/view.ts';
import { Cull } from './cull.ts';
import { checked, configureCanvas, requestGpu, type Gpu } from './device.ts';
import { Pipeline } from './pipeline.ts';
import { Profiler } from './profiler.ts';
import {
  COLOUR_FORMAT,
  colourTarget,
  createFixtures,
  depthAttachment,
  depthTarget,
  type Fixtures,
} from './resources.ts';

/** What is sized by the world. */
interface World {
  cull: Cull;
  tiles: GPUTexture;
  impostors: GPUTexture;
  ground: GroundChanges;
}

/** What is sized by the scene. */
interface Targets {
  textures: Record<'scene' | 'lightMap' | 'depth', GPUTexture>;
  scene: GPUTextureView;
  lightMap: GPUTextureView;
  depth: GPURenderPassDepthStencilAttachment;
}

class WebGpuRenderer implements Renderer {
  readonly adapter: string;
  readonly largestSide: number;
  readonly readings: GpuReadings;
  private readonly device: GPUDevice;
  private readonly context: GPUCanvasContext;
  private readonly fixtures: Fixtures;
  private readonly profiler: Profiler;
  private world: World | undefined;
  private targets: Targets | undefined;
  private drawsFinished = 0;
  private onLost: ((cause: string) => void) | undefined;

  constructor(
    { device, adapter }: Gpu,
    canvas: HTMLCanvasElement,
    private readonly pipelines: Record<DrawName, Pipeline>,
    atlas: Atlas,
  ) {
    this.adapter = adapter;
    this.largestSide = device.limits.maxTextureDimension2D;
    this.device = device;
    this.context = configureCanvas(device, canvas);
    this.fixtures = createFixtures(device, atlas);
    this.profiler = new Profiler(device);
    this.readings = this.profiler.readings;
  }

  /** Any error counts as a loss: after one, WebGPU goes on drawing nothing. */
  watch(onLost: (cause: string) => void): void {
    this.onLost = onLost;
    void this.device.lost.then(({ message }) => this.onLost?.(`its device was lost (${message})`));
    this.device.addEventListener('uncapturederror', ({ error }) => this.onLost?.(error.message));
  }

  prepare({ mapSize, maxInstances }: FrameShape): void {
    const { device } = this;
    this.world?.cull.destroy();
    this.world?.tiles.destroy();
    this.world?.impostors.destroy();
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const tiles = device.createTexture({ label: 'tiles', size: [mapSize, mapSize], format: 'r8uint', usage });
    const impostors = device.createTexture({ label: 'impostors', size: [mapSize, mapSize], format: 'r32uint', usage });
    const ground = new GroundChanges(mapSize, (frame, x, y, width, height) => {
      const layout = { offset: y * mapSize + x, bytesPerRow: mapSize };
      device.queue.writeTexture({ texture: tiles, origin: [x, y] }, frame.tiles, layout, [width, height]);
    });
    this.world = { cull: new Cull(device, this.fixtures, maxInstances), tiles, impostors, ground };
    if (this.targets) this.bind(this.world, this.targets);
  }

  upload(frame: Frame): number {
    if (!this.world) return 0;
    return (
      this.world.cull.upload(frame.instances, frame.header[HEADER.instanceCount]) +
      this.uploadImpostors(this.world.impostors, frame) +
      this.world.ground.upload(frame) +
      this.pipelines.lights.upload(frame.lights, frame.header[HEADER.lightCount]) +
      this.pipelines.zones.upload(frame.zones, frame.header[HEADER.zoneCount]) +
      this.pipelines.rims.upload(frame.outlines, frame.header[HEADER.outlineCount]) +
      this.pipelines.silhouettes.upload(frame.outlines, frame.header[HEADER.outlineCount]) +
      this.pipelines.particles.upload(frame.bursts, frame.header[HEADER.burstCount])
    );
  }

  draw(view: View, profiling: boolean): void {
    const { device, profiler, world } = this;
    if (!world) return;
    const { indirect, visibleCount } = world.cull.buffers;
    const targets = this.fitTargets(world, view.targetSize);
    device.queue.writeBuffer(this.fixtures.view, 0, view.uniforms);
    this.pipelines.marks.upload(view.marks, view.instances.marks);

    if (profiling) profiler.begin();
    const encoder = device.createCommandEncoder({ label: 'frame' });
    world.cull.encode(encoder, profiler.timestampWrites('cull'));
    for (const name of PASSES) {
      const pass = this.beginPass(encoder, name, targets, view);
      pass.setIndexBuffer(this.fixtures.quads, 'uint16');
      for (const draw of DRAWS_IN[name]) this.pipelines[draw].draw(pass, view.instances[draw], indirect);
      pass.end();
    }
    profiler.resolve(encoder, visibleCount);
    device.queue.submit([encoder.finish({ label: 'frame' })]);
    profiler.read();
    device.queue.onSubmittedWorkDone().then(
      () => this.drawsFinished++,
      (error: Error) => this.onLost?.(error.message),
    );
  }

  finished(): number {
    return this.drawsFinished;
  }

  dispose(): void {
    this.onLost = undefined;
    this.context.unconfigure();
    this.device.destroy();
  }

  private uploadImpostors(texture: GPUTexture, frame: Frame): number {
    const impostors = impostorsOf(frame);
    if (!impostors) return 0;
    const { x, y, width, height, words } = impostors;
    this.device.queue.writeTexture({ texture, origin: [x, y] }, words, { bytesPerRow: width * 4 }, [width, height]);
    return words.byteLength;
  }

  private beginPass(encoder: GPUCommandEncoder, name: PassName, targets: Targets, view: View): GPURenderPassEncoder {
    const target =
      name === 'present'
        ? this.context.getCurrentTexture().createView({ label: 'canvas' })
        : targets[name === 'light' ? 'lightMap' : 'scene'];
    const clearValue = name === 'light' ? view.ambient : VOID_COLOUR;
    const pass = encoder.beginRenderPass({
      label: name,
      colorAttachments: [{ view: target, clearValue, loadOp: 'clear', storeOp: 'store' }],
      depthStencilAttachment: name === 'scene' ? targets.depth : undefined,
      timestampWrites: this.profiler.timestampWrites(name),
    });
    if (name === 'scene') pass.setScissorRect(0, 0, view.sceneSize.width, view.sceneSize.height);
    return pass;
  }

  private fitTargets(world: World, size: Size): Targets {
    const { device, targets } = this;
    const { width, height } = size;
    if (targets?.textures.scene.width === width && targets.textures.scene.height === height) return targets;
    if (targets) for (const texture of Object.values(targets.textures)) texture.destroy();
    const textures = {
      scene: colourTarget(device, 'scene', width, height),
      lightMap: colourTarget(device, 'light map', width / LIGHT_TEXEL_PIXELS, height / LIGHT_TEXEL_PIXELS),
      depth: depthTarget(device, size),
    };
    this.targets = {
      textures,
      scene: textures.scene.createView({ label: 'scene' }),
      lightMap: textures.lightMap.createView({ label: 'light map' }),
      depth: depthAttachment(textures.depth),
    };
    this.bind(world, this.targets);
    return this.targets;
  }

  private bind({ cull, tiles, impostors }: World, { textures }: Targets): void {
    const resources = { ...this.fixtures, ...cull.buffers, ...textures, tiles, impostors };
    for (const name of DRAW_NAMES) this.pipelines[name].bind(resources);
  }
}

export const openWebGpu: OpenRenderer = async (canvas, atlas, onLost) => {
  const gpu = await requestGpu();
  try {
    const renderer = await checked(gpu.device, async () => {
      const canvasFormat = navigator.gpu.getPreferredCanvasFormat();
      const pipelines = tableOf(
        DRAW_NAMES,
        (name) => new Pipeline(gpu.device, name, DRAWS[name].pass === 'present' ? canvasFormat : COLOUR_FORMAT),
      );
      return new WebGpuRenderer(gpu, canvas, pipelines, await atlas);
    });
    renderer.watch(onLost);
    return renderer;
  } catch (error) {
    gpu.device.destroy();
    throw error;
  }
};
