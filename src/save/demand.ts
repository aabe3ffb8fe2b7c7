import type { Column } from '../core/arena.ts';
import { damaged } from './file.ts';

/** A save that passes its schema can still contradict itself. This refuses one that does, saying what was wrong. */
export function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw damaged(`${fault}.`);
}

/** Copies saved columns to the start of those of the same names. `lengthOf` says how long each must be. */
export function copyColumns<Name extends string>(
  what: string,
  saved: Record<Name, Column>,
  into: Record<NoInfer<Name>, Column>,
  lengthOf: (column: Column) => number,
): void {
  for (const name of Object.keys(saved) as Name[]) {
    const length = lengthOf(into[name]);
    demand(saved[name].length === length && length <= into[name].length, `the ${what} have the wrong number of rows`);
    into[name].set(saved[name]);
  }
}
