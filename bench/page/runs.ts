// Starting, following and cancelling runs.
import { Rig } from '../measure/rig.ts';
import { runTrial } from '../measure/trial.ts';
import { ramp } from '../suite/ramp.ts';
import type { Result } from '../suite/results.ts';
import { trialOf, type Preset, type Trial, type TrialChoices } from '../suite/trials.ts';
import { complain, limits, notice, progress, results, rig, sceneShown, selected } from './state.ts';
import { trace, traceTicks } from './traces.ts';

export const SCENE_ID = 'scene';

/** Closes the last trial's rig and opens the next one's. */
export function replaceRig(): Rig {
  rig.value?.close();
  const next = new Rig(document.getElementById(SCENE_ID)!);
  next.frameListeners.add(() => (sceneShown.value = true));
  next.ended.addEventListener('abort', () => {
    sceneShown.value = false;
    if (!isCancellation(next.ended.reason)) complain(next.ended.reason);
  });
  return (rig.value = next);
}

/** An abort with no cause of its own gives this error. */
function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

function runWatched(trial: Trial, title: string): Promise<Result> {
  const next = replaceRig();
  trace(next);
  return runTrial(next, trial, {
    progress: (step, share) => (progress.value = { text: `${title}: ${step}`, share }),
    ticks: traceTicks,
  });
}

function stopIfHidden(): void {
  if (document.hidden) rig.value?.close(new Error('The run was stopped: a hidden tab draws no frames to time.'));
}

async function attempt(work: () => Promise<void>): Promise<void> {
  notice.value = undefined;
  document.addEventListener('visibilitychange', stopIfHidden);
  try {
    await work();
    notice.value = { kind: 'status', text: 'Finished.' };
  } catch (error) {
    rig.value?.close();
    if (isCancellation(error)) notice.value = { kind: 'status', text: 'Cancelled.' };
    else complain(error);
  } finally {
    document.removeEventListener('visibilitychange', stopIfHidden);
    progress.value = undefined;
  }
}

export function runPresets(presets: Preset[], choices: TrialChoices): Promise<void> {
  return attempt(async () => {
    for (const [index, preset] of presets.entries()) {
      const place = presets.length > 1 ? `${index + 1} of ${presets.length}, ` : '';
      selected.value = await runWatched(trialOf(preset, choices), place + preset.name);
      results.value = [...results.value, selected.value];
    }
  });
}

export function runRamp(choices: TrialChoices): Promise<void> {
  return attempt(async () => {
    limits.value = await ramp((trial) => runWatched(trial, `Ramp, ${trial.name}`), choices);
  });
}

export function cancel(): void {
  rig.value?.close();
}
