// What the peers' page offers the runner. It lies outside their package so that the runner builds without it.

export const CROWD_NAMES = { floor: 'floor', detour: 'DetourCrowd', box2d: 'Box2D', yuka: 'Yuka' };
export type CrowdName = keyof typeof CROWD_NAMES;

export const PAINTER_NAMES = {
  gravemoon: 'Gravemoon, WebGPU',
  gravemoonWebgl2: 'Gravemoon, WebGL2',
  floor: 'floor',
  pixiWebgl: 'PixiJS particles, WebGL',
  pixiWebgpu: 'PixiJS particles, WebGPU',
  three: 'three.js InstancedMesh',
  phaser: 'Phaser SpriteGPULayer',
};
export type PainterName = keyof typeof PAINTER_NAMES;

export const SCREEN = { width: 1920, height: 1080 };

/** Means for a frame. */
export interface DrawCost {
  mainMs: number;
  /** From the start of the frame until the GPU has finished it. */
  drawnMs: number;
}

export interface PeerScript {
  /** The median tick in milliseconds. */
  crowd(name: CrowdName, agents: number): Promise<number>;
  draw(name: PainterName, sprites: number): Promise<DrawCost>;
}

declare global {
  interface Window {
    peers: PeerScript;
  }
}
