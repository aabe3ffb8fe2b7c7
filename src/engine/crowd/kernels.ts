import bytes from 'virtual:kernels';

/** The exports of src/engine/kernels, where each is described. Columns are passed by their byte offsets. */
export interface Kernels {
  march(bank: number, row: number, end: number, line: number, flow: number, paces: number, alerts: number): number;
  move(bank: number, spare: number, top: number, bottom: number): void;
  stand(bank: number, top: number, bottom: number): void;
  moveAlongX(side: number, x: number, y: number, step: number): number;
  moveAlongY(side: number, x: number, y: number, step: number): number;
  nearest(bank: number, side: number, x: number, y: number, range: number): number;
  nearestTo(bank: number, row: number, side: number, range: number): number;
  firstBlock(side: number, x0: number, y0: number, x1: number, y1: number): number;
  /** These three answer 1 or 0. */
  inSight(side: number, x0: number, y0: number, x1: number, y1: number): number;
  sees(row: number, side: number, other: number): number;
  seesTile(row: number, side: number, tile: number): number;
  pack(
    bank: number,
    looks: number,
    clips: number,
    to: number,
    first: number,
    end: number,
    tick: number,
    left: number,
    width: number,
  ): void;
  noteSides(bank: number, line: number, first: number, end: number): void;
  planSort(bank: number, spare: number, sorted: number, total: number): void;
  sort(from: number, to: number, top: number, bottom: number): void;
}

const PAGE_BYTES = 65_536;
const compiled = new WebAssembly.Module(bytes);

export function sharedMemory(bytesNeeded: number): WebAssembly.Memory {
  const pages = Math.ceil(bytesNeeded / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** `globals` gives a value to each of those in kernels/memory.ts. */
export function kernelsOn(memory: WebAssembly.Memory, globals: Record<string, number>): Kernels {
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  for (const [name, value] of Object.entries(globals)) (exports[name] as WebAssembly.Global).value = value;
  return exports as unknown as Kernels;
}
