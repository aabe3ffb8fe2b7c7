export interface Gpu {
  device: GPUDevice;
  /** The adapter's own name for itself. */
  adapter: string;
}

/** Throws, naming the cause, where there is no WebGPU. */
export async function requestGpu(): Promise<Gpu> {
  if (!navigator.gpu) throw new Error('this browser does not have it');
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('the browser gave no adapter');
  const requiredFeatures: GPUFeatureName[] = adapter.features.has('timestamp-query') ? ['timestamp-query'] : [];
  // A device has the default of 8192 unless it asks, and a window across three 4K displays is wider.
  const requiredLimits = { maxTextureDimension2D: adapter.limits.maxTextureDimension2D };
  const device = await adapter.requestDevice({ label: 'renderer', requiredFeatures, requiredLimits });
  const { vendor, architecture, description } = adapter.info;
  return { device, adapter: description || `${vendor} ${architecture}`.trim() || 'unnamed adapter' };
}

/** A real driver may also find a valid shader too complex, or have no memory for the atlas. */
const ERROR_KINDS: GPUErrorFilter[] = ['validation', 'out-of-memory', 'internal'];

/** Rejects if `build` causes an error of any kind on the device. */
export async function checked<Built>(device: GPUDevice, build: () => Promise<Built>): Promise<Built> {
  for (const kind of ERROR_KINDS) device.pushErrorScope(kind);
  const built = await build();
  // Validation is popped last, so that a cause is named before the invalid objects that it left.
  const errors = await Promise.all(ERROR_KINDS.map(() => device.popErrorScope()));
  for (const error of errors) if (error) throw new Error(error.message);
  return built;
}

export function configureCanvas(device: GPUDevice, canvas: HTMLCanvasElement): GPUCanvasContext {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('the canvas gave no context');
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode: 'opaque' });
  return context;
}
