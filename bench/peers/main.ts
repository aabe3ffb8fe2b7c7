// The page that the runner opens afresh for each peer. Only that peer's library is loaded.
import type { CrowdName, PainterName } from '../suite/peer-script.ts';
import { timeCrowd, type CrowdMaker } from './crowd/workload.ts';
import { timePainter, type PainterMaker } from './draw/workload.ts';

const CROWDS: Record<CrowdName, () => Promise<CrowdMaker>> = {
  floor: async () => (await import('./crowd/floor.ts')).floor,
  detour: async () => (await import('./crowd/detour.ts')).detour,
  box2d: async () => (await import('./crowd/box2d.ts')).box2d,
  yuka: async () => (await import('./crowd/yuka.ts')).yuka,
};

const PAINTERS: Record<PainterName, () => Promise<PainterMaker>> = {
  gravemoon: async () => (await import('./ours.ts')).gravemoon,
  gravemoonWebgl2: async () => (await import('./ours.ts')).gravemoonWebgl2,
  floor: async () => (await import('./draw/floor.ts')).floor,
  pixiWebgl: async () => (await import('./draw/pixi.ts')).pixi('webgl'),
  pixiWebgpu: async () => (await import('./draw/pixi.ts')).pixi('webgpu'),
  three: async () => (await import('./draw/three.ts')).three,
  phaser: async () => (await import('./draw/phaser.ts')).phaser,
};

window.peers = {
  crowd: async (name, agents) => timeCrowd(await CROWDS[name](), agents),
  draw: async (name, sprites) => timePainter(await PAINTERS[name](), sprites),
};
