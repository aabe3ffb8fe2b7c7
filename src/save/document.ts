// Plain data with columns in it, as bytes: the length of a JSON text, the text, and then each column as it lies in memory.
import type { Column } from '../core/arena.ts';
import { FILE_LIMITS } from '../protocol/saves.ts';
import { damaged } from './file.ts';

const COLUMN_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array };

/** Stands for a column in the text. `at` counts bytes from the first column. */
interface Pointer {
  $column: keyof typeof COLUMN_TYPES;
  at: number;
  length: number;
}

const padded = (bytes: number): number => Math.ceil(bytes / 4) * 4;

/** Copies everything, so the data may change as soon as this returns. */
export function encode(data: unknown): Uint8Array<ArrayBuffer> {
  const columns: [at: number, column: Column][] = [];
  let end = 0;
  const json = JSON.stringify(data, (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    const column = value as Column;
    const pointer: Pointer = { $column: column[Symbol.toStringTag], at: end, length: column.length };
    columns.push([end, column]);
    end += padded(column.byteLength);
    return pointer;
  });
  const text = new TextEncoder().encode(json);
  const first = 4 + padded(text.length);
  const bytes = new Uint8Array(first + end);
  new DataView(bytes.buffer).setUint32(0, text.length, true);
  bytes.set(text, 4);
  for (const [at, column] of columns)
    bytes.set(new Uint8Array(column.buffer, column.byteOffset, column.byteLength), first + at);
  return bytes;
}

/** The columns are views of `bytes`, which must start its buffer. */
export function decode(bytes: Uint8Array<ArrayBuffer>): unknown {
  try {
    const length = new DataView(bytes.buffer).getUint32(0, true);
    if (length > FILE_LIMITS.packedBytes) throw new RangeError('Its text is too long to parse.');
    return JSON.parse(new TextDecoder().decode(bytes.subarray(4, 4 + length)), (_, value: Partial<Pointer> | null) => {
      if (!value?.$column) return value;
      if (!Object.hasOwn(COLUMN_TYPES, value.$column)) throw new TypeError('No column has that type.');
      return new COLUMN_TYPES[value.$column](bytes.buffer, 4 + padded(length) + value.at!, value.length);
    });
  } catch (error) {
    throw damaged('its contents cannot be read.', error);
  }
}
