declare module 'virtual:kernels' {
  /** The WebAssembly built from src/kernels. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
