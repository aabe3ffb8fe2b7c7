import type { FrameResult, Machine, Result, TickResult } from '../../bench/suite/results.ts';
import { spreadOf } from '../../bench/suite/statistics.ts';

export const MACHINE: Machine = {
  name: 'desk',
  browser: 'Chromium',
  cores: 8,
  adapters: { webgpu: 'card', webgl2: null },
};

/** Ticks that each took `ms`. */
export function ticksOf(ms: number, rest: Partial<TickResult> = {}): TickResult {
  return {
    from: 300,
    to: 600,
    threads: 1,
    enemies: 1000,
    ms: spreadOf([ms]),
    phaseMs: { walk: ms },
    killed: 5,
    structuresLost: 1,
    fullestTile: 6,
    memoryBytes: 150_000,
    hash: 'abc',
    ...rest,
  };
}

/** Frames that each came `ms` after the last. */
export function framesOf(ms: number, rest: Partial<FrameResult> = {}): FrameResult {
  return {
    renderer: 'webgpu',
    adapter: 'card',
    software: false,
    width: 800,
    height: 400,
    count: 100,
    intervalMs: spreadOf([ms]),
    mainMs: spreadOf([1]),
    ticksPerSecond: 30,
    mainPhaseMs: { upload: 1 },
    gpuPassMs: {},
    instances: 1000,
    uploadedBytes: 16_000,
    ...rest,
  };
}

export function resultOf(ticks: TickResult, frames?: FrameResult): Result {
  return { name: 'horde 1,000', ticks, frames };
}
