// The export's format. The types come from its schema, so what is written is what can be read back.
import * as v from 'valibot';
import { RENDERER_NAMES } from '../../src/engine/formats.ts';
import { figure } from './format.ts';

export const FORMAT = 'gravemoon-bench/1';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const spread = v.object({ p50: amount, p95: amount, p99: amount, mean: amount });
const msByName = v.record(v.string(), amount);

const machine = v.object({
  browser: v.string(),
  cores: amount,
  /** A page cannot read the processor's name, so it is the runner's or whatever the user typed. */
  name: v.string(),
  /** Null where the browser offers none. */
  adapters: v.object({ webgpu: v.nullable(v.string()), webgl2: v.nullable(v.string()) }),
});

const worstTick = v.object({
  tick: amount,
  ms: amount,
  /** The phase that ran furthest over its median. */
  phase: v.object({ name: v.string(), ms: amount, usualMs: amount }),
  phaseMs: msByName,
  /** The commands, cheats and saves that it waited for. */
  delays: v.array(v.object({ cause: v.string(), ms: amount })),
});

const ticks = v.object({
  from: amount,
  to: amount,
  threads: amount,
  /** The larger of the counts at the window's two ends. */
  enemies: amount,
  ms: spread,
  /** Means, in the order in which the phases run. */
  phaseMs: msByName,
  /** This and the next are not in every export. */
  worst: v.optional(worstTick),
  /** The share of all the time that more threads could not shorten, 0–1. */
  serialShare: v.optional(amount),
  /** During the window. */
  killed: amount,
  structuresLost: amount,
  /** At its end. */
  fullestTile: amount,
  memoryBytes: amount,
  hash: v.string(),
});

const frames = v.object({
  renderer: v.picklist(RENDERER_NAMES),
  adapter: v.string(),
  software: v.boolean(),
  /** The canvas, in device pixels. */
  width: amount,
  height: amount,
  count: amount,
  intervalMs: spread,
  mainMs: spread,
  /** What the simulation kept up while they were drawn. */
  ticksPerSecond: amount,
  // The rest are means for a frame.
  mainPhaseMs: msByName,
  /** Empty where the adapter has no timer. */
  gpuPassMs: msByName,
  instances: amount,
  /** Missing where the renderer does not count what survives the cull. */
  drawn: v.optional(amount),
  uploadedBytes: amount,
});

const result = v.object({ name: v.string(), ticks, frames: v.optional(frames) });

/** The largest hordes that held, or 0 where even the smallest did not. */
const limits = v.object({
  ticks: amount,
  frames: amount,
  both: amount,
  /** What the ramp ran with. Not every export has it. */
  settings: v.optional(
    v.object({ renderer: v.picklist(RENDERER_NAMES), threads: v.union([amount, v.literal('auto')]) }),
  ),
});

export const benchExport = v.object({
  format: v.literal(FORMAT),
  date: v.pipe(v.string(), v.isoTimestamp()),
  machine,
  results: v.array(result),
  limits: v.optional(limits),
});

export type Machine = v.InferOutput<typeof machine>;
export type TickResult = v.InferOutput<typeof ticks>;
export type WorstTick = v.InferOutput<typeof worstTick>;
export type FrameResult = v.InferOutput<typeof frames>;
export type Result = v.InferOutput<typeof result>;
export type Limits = v.InferOutput<typeof limits>;
export type BenchExport = v.InferOutput<typeof benchExport>;

export function exportOf(contents: Omit<BenchExport, 'format' | 'date'>): BenchExport {
  return { format: FORMAT, date: new Date().toISOString(), ...contents };
}

export function isSoftware(adapter: string): boolean {
  return /swiftshader|llvmpipe|lavapipe|software|basic render/i.test(adapter);
}

export function nanosecondsAnEnemy({ ms, enemies }: TickResult): number {
  return (ms.p50 * 1e6) / Math.max(enemies, 1);
}

export function worstOverMedian({ worst, ms }: TickResult): number {
  return (worst?.ms ?? NaN) / ms.p50;
}

/** What added most to a tick: something that it waited for, or one of its phases. */
export function causeOf({ phase, delays }: WorstTick): string {
  const overrun = { cause: `the ${phase.name} phase`, ms: phase.ms - phase.usualMs };
  const { cause, ms } = delays.reduce((most, delay) => (delay.ms > most.ms ? delay : most), overrun);
  return `${cause}, +${figure(ms)} ms`;
}

export function bytesAnEnemy({ memoryBytes, enemies }: TickResult): number {
  return memoryBytes / Math.max(enemies, 1);
}
