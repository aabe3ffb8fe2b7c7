/** Floats in shared memory, where a simulation on a worker would keep them. */
export function sharedColumn(length: number): Float32Array<SharedArrayBuffer> {
  return new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT));
}
