import { WGSL } from 'virtual:shaders';
import type { BindingName } from '../render/bindings.ts';
import { DRAWS, type Draw, type DrawName } from '../render/draws.ts';
import { bind, type Resources } from './bindings.ts';
import { DEPTH_FORMAT } from './resources.ts';

/** What pull-webgpu.wgsl reads. */
const SPRITES: BindingName[] = ['frames', 'visible', 'visibleCount'];

const BLENDS: Record<NonNullable<Draw['blend']>, GPUBlendComponent> = {
  over: { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' },
  screen: { srcFactor: 'one', dstFactor: 'one-minus-src' },
};

function recordLayout(floats: number): GPUVertexBufferLayout {
  const attributes = Array.from({ length: floats / 4 }, (_, index): GPUVertexAttribute => ({
    shaderLocation: index,
    offset: index * 16,
    format: 'float32x4',
  }));
  return { arrayStride: floats * 4, stepMode: 'instance', attributes };
}

/** One row of `DRAWS`, ready to encode. */
export class Pipeline {
  readonly name: DrawName;
  private readonly device: GPUDevice;
  private readonly pipeline: GPURenderPipeline;
  private readonly records: GPUBuffer | undefined;
  private group: GPUBindGroup | null = null;

  /** `format` is that of the target that it draws to. */
  constructor(device: GPUDevice, name: DrawName, format: GPUTextureFormat) {
    const { pass, depth = false, behind, blend, records } = DRAWS[name];
    const module = device.createShaderModule({ label: name, code: WGSL[name] });
    this.name = name;
    this.device = device;
    this.pipeline = device.createRenderPipeline({
      label: name,
      layout: 'auto',
      vertex: { module, buffers: records ? [recordLayout(records.floats)] : [] },
      fragment: { module, targets: [{ format, blend: blend && { color: BLENDS[blend], alpha: BLENDS[blend] } }] },
      depthStencil:
        pass === 'scene'
          ? {
              format: DEPTH_FORMAT,
              depthWriteEnabled: depth,
              depthCompare: behind ? 'greater' : depth ? 'less' : 'always',
            }
          : undefined,
    });
    const usage = GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST;
    this.records = records && device.createBuffer({ label: name, size: records.floats * records.most * 4, usage });
  }

  /** Call it again whenever one of the resources is replaced. */
  bind(resources: Resources): void {
    const { uses = [], sprites } = DRAWS[this.name];
    this.group = bind(this.device, this.pipeline, ['view', ...uses, ...(sprites ? SPRITES : [])], resources);
  }

  /** Copies the first `count` records of a list, and returns their bytes. */
  upload(list: Float32Array, count: number): number {
    const floats = count * (DRAWS[this.name].records?.floats ?? 0);
    if (this.records && floats > 0) this.device.queue.writeBuffer(this.records, 0, list, 0, floats);
    return floats * 4;
  }

  /** The pass's index buffer must be the quads. Sprites are counted by the cull's `indirect`, not by `instances`. */
  draw(pass: GPURenderPassEncoder, instances: number, indirect: GPUBuffer): void {
    if (instances === 0) return;
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.group);
    if (this.records) pass.setVertexBuffer(0, this.records);
    if (DRAWS[this.name].sprites) pass.drawIndexedIndirect(indirect, 0);
    else pass.drawIndexed(DRAWS[this.name].quads * 6, instances);
  }
}
