import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PACE_NAMES, PACES, type Pace } from '../../content/calendar.ts';
import { LIMITS, readWholeNumber } from '../../protocol/setup.ts';
import { newFarm, randomSeed } from '../new-farm.ts';
import { useServices } from '../services.ts';

interface NewCampaignProps {
  pace: Pace;
  seed?: number;
  onBack: () => void;
}

export function NewCampaign({ pace: firstPace, seed, onBack }: NewCampaignProps): JSX.Element {
  const { actions } = useServices();
  const chosen = useSignal(firstPace);
  const seedText = useSignal(String(seed ?? ''));
  const complaint = useSignal('');

  function begin(event: Event): void {
    event.preventDefault();
    const text = seedText.value.trim();
    try {
      actions.play(newFarm(chosen.value, text ? readWholeNumber('The seed', text, 0, LIMITS.seed) : randomSeed()));
    } catch (error) {
      complaint.value = (error as Error).message;
    }
  }

  return (
    <form class="panel mode" aria-label="New campaign" onSubmit={begin}>
      <fieldset class="choices paces" aria-label="Pace">
        {PACE_NAMES.map((pace) => (
          <label key={pace} class="button">
            <input type="radio" name="pace" checked={pace === chosen.value} onChange={() => (chosen.value = pace)} />
            {PACES[pace].name} <small>{PACES[pace].minutes} minutes a day</small>
          </label>
        ))}
      </fieldset>
      <p>Crops, wells and weather keep step with the day. Walking and fighting are the same at every pace.</p>
      <label class="map-seed">
        Seed
        <input
          inputMode="numeric"
          placeholder="Random"
          value={seedText.value}
          onInput={({ currentTarget }) => (seedText.value = currentTarget.value)}
        />
      </label>
      {complaint.value && <p role="alert">{complaint.value}</p>}
      <footer>
        <button type="button" class="button" onClick={onBack}>
          Back
        </button>
        <button class="button primary" ref={focus}>
          Begin
        </button>
      </footer>
    </form>
  );
}

/** The button that led here is gone, so the keyboard needs somewhere to be. */
function focus(button: HTMLButtonElement | null): void {
  button?.focus();
}
