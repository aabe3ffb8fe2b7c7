import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { RENDERER_NAMES, type RendererName } from '../../../src/engine/formats.ts';
import { LIMITS } from '../../../src/protocol/setup.ts';
import { horde, mixedHorde, STALLS, SUITE, type Preset, type TrialChoices } from '../../suite/trials.ts';
import { cancel, runPresets, runRamp } from '../runs.ts';
import { complain, progress } from '../state.ts';

const PRESETS = [...SUITE, mixedHorde(100_000), ...STALLS];
const ANY_COUNT = 'horde of any size';
const THREAD_COUNTS = Array.from({ length: Math.min(navigator.hardwareConcurrency, LIMITS.threads) }, (_, i) => i + 1);

function Select(props: { label: string; options: readonly string[]; chosen: Signal<string> }): JSX.Element {
  const { label, options, chosen } = props;
  return (
    <label>
      {label}
      <select value={chosen.value} onChange={(event) => (chosen.value = event.currentTarget.value)}>
        {options.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function Controls(): JSX.Element {
  const presetName = useSignal(horde(10_000).name);
  const enemies = useSignal('250,000');
  const renderer = useSignal<RendererName>('webgpu');
  const threads = useSignal('auto');
  const running = progress.value !== undefined;
  const choices: TrialChoices = { renderer: renderer.value, workers: Number(threads.value) || undefined };

  function chosenPreset(): Preset {
    return PRESETS.find(({ name }) => name === presetName.value) ?? horde(enemies.value.replaceAll(/[,_\s]/g, ''));
  }

  function runChosen(event: Event): void {
    event.preventDefault();
    try {
      void runPresets([chosenPreset()], choices);
    } catch (refusal) {
      complain(refusal);
    }
  }

  return (
    <form class="bar" onSubmit={runChosen}>
      <fieldset class="bar" disabled={running}>
        <Select label="Preset" options={[...PRESETS.map(({ name }) => name), ANY_COUNT]} chosen={presetName} />
        {presetName.value === ANY_COUNT && (
          <label>
            Enemies
            <input
              inputMode="numeric"
              size={9}
              value={enemies.value}
              onInput={(event) => (enemies.value = event.currentTarget.value)}
            />
          </label>
        )}
        <Select label="Renderer" options={RENDERER_NAMES} chosen={renderer} />
        <Select label="Threads" options={['auto', ...THREAD_COUNTS.map(String)]} chosen={threads} />
        <button class="primary">Run</button>
        <button type="button" title="Every preset in turn" onClick={() => void runPresets(SUITE, choices)}>
          Run suite
        </button>
        <button
          type="button"
          title="Find the largest horde that holds 30 Hz and 60 fps"
          onClick={() => void runRamp(choices)}
        >
          Ramp
        </button>
      </fieldset>
      <button type="button" disabled={!running} onClick={cancel}>
        Cancel
      </button>
    </form>
  );
}
