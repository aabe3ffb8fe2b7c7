// Phaser at its fastest: a SpriteGPULayer, written through its buffer, which far outruns the documented `editMember`.
import Phaser from 'phaser';
import { SCREEN } from '../../suite/peer-script.ts';
import { canvasOf, drainWebgl, type Painter, type Sprites } from './workload.ts';

/** A member starts with x and then y, each the first of four floats that describe its animation. */
const Y_OFFSET = 4;
const FRAME_MS = 16;

function boot(canvas: HTMLCanvasElement): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    const scene = {
      create(this: Phaser.Scene): void {
        resolve(this);
      },
    };
    new Phaser.Game({ type: Phaser.WEBGL, canvas, ...SCREEN, banner: false, audio: { noAudio: true }, scene });
  });
}

export async function phaser(canvas: HTMLCanvasElement, { n, x0, y0, x1, y1, art }: Sprites): Promise<Painter> {
  const scene = await boot(canvas);
  const { game } = scene;
  // Its own loop starts after the scene does, and would draw frames that nobody timed.
  await new Promise(requestAnimationFrame);
  game.loop.stop();

  const layer = scene.add.spriteGPULayer(scene.textures.addCanvas('art', canvasOf(art))!, n);
  for (let i = 0; i < n; i++) layer.addMember({ x: x0[i], y: y0[i] });
  const members = layer.submitterNode.instanceBufferLayout.buffer.viewF32!;
  const stride = layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;

  return {
    draw(t) {
      for (let i = 0; i < n; i++) {
        members[i * stride] = x0[i] + (x1[i] - x0[i]) * t;
        members[i * stride + Y_OFFSET] = y0[i] + (y1[i] - y0[i]) * t;
      }
      layer.setAllSegmentsNeedUpdate();
      game.step(performance.now(), FRAME_MS);
    },
    drain: () => drainWebgl((game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl),
  };
}
