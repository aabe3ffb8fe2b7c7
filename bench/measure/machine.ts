import type { Machine } from '../suite/results.ts';

async function webgpuAdapter(): Promise<string | null> {
  const adapter =
    'gpu' in navigator ? await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' }) : null;
  if (!adapter) return null;
  const { vendor, architecture, description } = adapter.info;
  return [vendor, architecture, description].filter(Boolean).join(' ') || 'unnamed';
}

function webglAdapter(): string | null {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', { powerPreference: 'high-performance' });
  if (!gl) return null;
  const name = String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}

export async function describeMachine(): Promise<Machine> {
  return {
    name: navigator.platform,
    browser: navigator.userAgent,
    cores: navigator.hardwareConcurrency,
    adapters: { webgpu: await webgpuAdapter(), webgl2: webglAdapter() },
  };
}
