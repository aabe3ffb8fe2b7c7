import { describeMachine } from '../measure/machine.ts';
import type { Rig } from '../measure/rig.ts';
import { runTrial } from '../measure/trial.ts';
import { timeOpenGround, uploadRatio } from '../measure/view.ts';
import { ramp } from '../suite/ramp.ts';
import type { BenchScript } from '../suite/script.ts';
import { replaceRig } from './runs.ts';
import { rig } from './state.ts';

function lastRig(): Rig {
  if (!rig.value) throw new Error('No trial has been run.');
  return rig.value;
}

export const script: BenchScript = {
  machine: describeMachine,
  run: (trial) => runTrial(replaceRig(), trial),
  ramp: (choices) => ramp((trial) => script.run(trial), choices),
  uploadRatio: (enemies) => uploadRatio(replaceRig(), enemies),
  timeOpenGround: (enemies, renderer) => timeOpenGround(replaceRig(), enemies, renderer),
  runTicks: (ticks) => lastRig().until(lastRig().simulation.measure(ticks)),
  async drawFrames(count) {
    if (!lastRig().stage) throw new Error('The last trial drew nothing.');
    await lastRig().collectFrames((frames) => frames.length >= count);
  },
};
