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

const padded = (bytes: number, multiple = 4): number => Math.ceil(bytes / multiple) * multiple;

/** A copy out of shared memory goes a byte at a time, three times as slowly, unless both of its ends are so aligned. */
const WORD_BYTES = 8;

/** A long list that has no column in it, and so need not be searched for one. */
export class PlainList {
  constructor(private readonly items: readonly unknown[]) {}

  toJSON(): readonly unknown[] {
    return this.items;
  }
}

/** Some data with a pointer for each column, and where each column goes. A replacer would slow the text tenfold. */
function placeColumns(data: unknown): { pointed: unknown; columns: [at: number, column: Column][]; end: number } {
  const columns: [at: number, column: Column][] = [];
  let end = 0;
  function point(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || value instanceof PlainList) return value;
    if (Array.isArray(value)) return value.map(point);
    if (!ArrayBuffer.isView(value)) {
      const copy: Record<string, unknown> = { ...value };
      for (const name in copy) if (typeof copy[name] === 'object') copy[name] = point(copy[name]);
      return copy;
    }
    const column = value as Column;
    const pointer: Pointer = { $column: column[Symbol.toStringTag], at: end, length: column.length };
    columns.push([end, column]);
    end += padded(column.byteLength, WORD_BYTES);
    return pointer;
  }
  const pointed = point(data);
  return { pointed, columns, end };
}

export function bytesOfColumns(data: unknown): number {
  return placeColumns(data).end;
}

/** Copies everything, so the data may change as soon as this returns. It writes into `room`, all zeroes, if it fits. */
export function encode(data: unknown, room?: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const { pointed, columns, end } = placeColumns(data);
  const text = new TextEncoder().encode(JSON.stringify(pointed));
  const first = padded(4 + text.length, WORD_BYTES);
  const length = first + end;
  const bytes = room && room.byteLength >= length ? new Uint8Array(room, 0, length) : new Uint8Array(length);
  // The text is filled out with blanks, up to the first column.
  new DataView(bytes.buffer).setUint32(0, first - 4, true);
  bytes.set(text, 4);
  bytes.fill(' '.charCodeAt(0), 4 + text.length, first);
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
