// PixiJS at its fastest: a ParticleContainer in which only positions change.
import { Particle, ParticleContainer, Texture, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import { SCREEN } from '../../suite/peer-script.ts';
import { canvasOf, drainWebgl, type PainterMaker } from './workload.ts';

export function pixi(api: 'webgl' | 'webgpu'): PainterMaker {
  return async (canvas, { n, x0, y0, x1, y1, art }) => {
    const renderer = api === 'webgl' ? new WebGLRenderer() : new WebGPURenderer();
    await renderer.init({ canvas, ...SCREEN, antialias: false });
    const texture = Texture.from(canvasOf(art));
    const particles = Array.from({ length: n }, () => new Particle(texture));
    const container = new ParticleContainer({ dynamicProperties: { position: true } });
    for (const particle of particles) container.addParticle(particle);

    return {
      draw(t) {
        for (let i = 0; i < n; i++) {
          const particle = particles[i];
          particle.x = x0[i] + (x1[i] - x0[i]) * t;
          particle.y = y0[i] + (y1[i] - y0[i]) * t;
        }
        renderer.render(container);
      },
      drain: () =>
        renderer instanceof WebGLRenderer ? drainWebgl(renderer.gl) : renderer.gpu.device.queue.onSubmittedWorkDone(),
    };
  };
}
