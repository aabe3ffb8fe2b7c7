import { defineConfig } from 'vite';
import glsl from 'vite-plugin-glsl';

export default defineConfig({
  plugins: [glsl({ removeDuplicatedImports: true })],
  // The libraries are megabytes each, and are only ever served on the loopback address.
  build: { target: 'es2023', outDir: '../../build/peers', emptyOutDir: true, chunkSizeWarningLimit: Infinity },
});
