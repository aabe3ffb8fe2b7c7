import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { PACE_NAMES, PACES } from '../../../content/calendar.ts';
import { DIFFICULTIES, type Difficulty } from '../../../content/difficulty.ts';
import { LIMITS, readWholeNumber } from '../../../protocol/setup.ts';
import { takeFocus } from '../../input/controls-within.ts';
import { Button } from '../../kit/button.tsx';
import { Radios } from '../../kit/radios.tsx';
import { newFarm, randomSeed } from '../../state/new-farm.ts';
import { useServices } from '../../state/services.ts';
import { CompanionChoice, DifficultyChoice } from './choices.tsx';
import type { Offer } from './offer.ts';
import { RunChoices, StillLocked, type RunChoice } from './run-choices.tsx';

const PACE_NOTE = 'Crops, wells and weather keep step with the day. Walking and fighting are the same at every pace.';

interface NewCampaignProps {
  offer: Offer;
  difficulty: Signal<Difficulty>;
  choice: RunChoice;
  onBack: () => void;
}

export function NewCampaign({ offer, difficulty, choice, onBack }: NewCampaignProps): JSX.Element {
  const { game } = useServices();
  const chosen = useSignal(offer.pace);
  const companion = useSignal(offer.companion);
  const seedText = useSignal(String(offer.seed ?? ''));
  const complaint = useSignal('');

  function begin(event: Event): void {
    event.preventDefault();
    const text = seedText.value.trim();
    try {
      const seed = text ? readWholeNumber('The seed', text, 0, LIMITS.seed) : randomSeed();
      game.play({
        ...newFarm(chosen.value, seed),
        ...choice.run,
        difficulty: difficulty.value,
        companion: companion.value,
      });
    } catch (error) {
      complaint.value = (error as Error).message;
    }
  }

  return (
    <form class={`panel mode ${choice.hasChoices ? 'two-sided' : ''}`} aria-label="New campaign" onSubmit={begin}>
      {choice.hasChoices && (
        <div>
          <RunChoices choice={choice} />
          <StillLocked choice={choice} />
        </div>
      )}
      <div class="side">
        <CompanionChoice chosen={companion} />
        <Radios legend="Pace" class="paces" values={PACE_NAMES} chosen={chosen} title={PACE_NOTE}>
          {(pace) => (
            <>
              {PACES[pace].name} <small>{PACES[pace].minutes} minutes a day</small>
            </>
          )}
        </Radios>
        <DifficultyChoice chosen={difficulty} />
        <p>{DIFFICULTIES[difficulty.value].about}</p>
        <label class="map-seed row">
          Seed
          <input
            inputMode="numeric"
            placeholder="Random"
            value={seedText.value}
            onInput={({ currentTarget }) => (seedText.value = currentTarget.value)}
          />
        </label>
      </div>
      {complaint.value && <p role="alert">{complaint.value}</p>}
      <footer>
        <Button text="Back" type="button" onClick={onBack} />
        <Button primary text="Begin" ref={takeFocus} />
      </footer>
    </form>
  );
}
