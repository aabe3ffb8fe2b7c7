// three.js at its fastest: one InstancedMesh, with positions written straight into its matrices.
import * as THREE from 'three';
import { SCREEN } from '../../suite/peer-script.ts';
import { canvasOf, drainWebgl, SPRITE_PIXELS, type Painter, type Sprites } from './workload.ts';

const MATRIX_FLOATS = 16;
/** Where the translation starts in a column-major matrix. */
const TRANSLATION = 12;

export function three(canvas: HTMLCanvasElement, { n, x0, y0, x1, y1, art }: Sprites): Painter {
  const renderer = new THREE.WebGLRenderer({ canvas });
  const camera = new THREE.OrthographicCamera(0, SCREEN.width, SCREEN.height, 0, -1, 1);
  const material = new THREE.MeshBasicMaterial({ map: new THREE.CanvasTexture(canvasOf(art)), alphaTest: 0.5 });
  const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(SPRITE_PIXELS, SPRITE_PIXELS), material, n);
  // It can cull only the whole mesh, which is always in view.
  mesh.frustumCulled = false;
  mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  const scene = new THREE.Scene().add(mesh);
  const matrices = mesh.instanceMatrix.array;

  return {
    draw(t) {
      for (let i = 0; i < n; i++) {
        const at = i * MATRIX_FLOATS + TRANSLATION;
        matrices[at] = x0[i] + (x1[i] - x0[i]) * t;
        matrices[at + 1] = y0[i] + (y1[i] - y0[i]) * t;
      }
      mesh.instanceMatrix.needsUpdate = true;
      renderer.render(scene, camera);
    },
    drain: () => drainWebgl(renderer.getContext()),
  };
}
