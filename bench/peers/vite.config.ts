import { defineConfig } from 'vite';
import { shaders } from '../../src/tools/shaders-plugin.ts';

export default defineConfig({
  plugins: [shaders()],
  // Box2D ships a worker that awaits at its top level.
  worker: { format: 'es' },
  // The libraries are megabytes each, and are only ever served on the loopback address.
  build: { target: 'es2023', outDir: '../../build/peers', emptyOutDir: true, chunkSizeWarningLimit: Infinity },
});
