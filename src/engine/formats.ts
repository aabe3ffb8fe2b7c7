// The engine's entry for what simulating and drawing share: atlases, frames and how they travel. It loads no kernel
// and no shader, so any thread and any build tool may import it.
export { TILE_CSS_PIXELS, type Overview } from './camera/camera.ts';
export * from './frames/atlas.ts';
export * from './frames/coverage.ts';
export * from './frames/exchange.ts';
export * from './frames/frame.ts';
export * from './frames/instance.ts';
export * from './frames/overlay.ts';
export * from './frames/parcels.ts';
export * from './frames/wall-clock.ts';
export { RENDERER_NAMES, type RendererName } from './render/renderer.ts';
