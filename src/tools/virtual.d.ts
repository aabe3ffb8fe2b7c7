declare module 'virtual:kernels' {
  /** The WebAssembly built from src/engine/kernels. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'virtual:atlas' {
  /** Where to fetch the baked atlas, in zlib's format. */
  const address: string;
  export default address;
}

declare module 'virtual:shaders' {
  /** Built from src/engine/shaders, by the name of a draw. WGSL also has `cull`. */
  export const WGSL: Record<string, string>;
  export const GLSL: Record<string, Record<'VERTEX' | 'FRAGMENT', string>>;
}

declare module 'virtual:helper' {
  /** src/engine/library/helper.ts as one script: its text, or else where it is served. */
  const script: { text: string; address?: string };
  export default script;
}
