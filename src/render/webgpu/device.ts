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
  const device = await adapter.requestDevice({ label: 'renderer', requiredFeatures });
  const { vendor, architecture, description } = adapter.info;
  return { device, adapter: description || `${vendor} ${architecture}`.trim() || 'unnamed adapter' };
}

export function configureCanvas(device: GPUDevice, canvas: HTMLCanvasElement): GPUCanvasContext {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('the canvas gave no context');
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode: 'opaque' });
  return context;
}
