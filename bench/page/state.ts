// Everything that the page shows.
import { signal } from '@preact/signals';
import type { Rig } from '../measure/rig.ts';
import type { BenchExport, Limits, Machine, Result } from '../suite/results.ts';

export const machine = signal<Machine>();
export const results = signal<Result[]>([]);
/** The result whose phases are shown. */
export const selected = signal<Result>();
export const limits = signal<Limits>();
/** The export that the results are compared with. */
export const earlier = signal<BenchExport>();

/** Set while something runs. */
export const progress = signal<{ text: string; share: number }>();
export const notice = signal<{ kind: 'status' | 'alert'; text: string }>();
/** The latest trial's rig. It stays open afterwards, so that the scene can be explored. */
export const rig = signal<Rig>();
export const sceneShown = signal(false);

export function complain(error: unknown): void {
  notice.value = { kind: 'alert', text: error instanceof Error ? error.message : String(error) };
}
