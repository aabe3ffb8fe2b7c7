import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { takeFocus } from '../../input/controls-within.ts';
import { Art } from '../../kit/art.tsx';
import { Button } from '../../kit/button.tsx';
import { ImportButton } from '../../kit/import-button.tsx';
import { JoinForm } from '../../party/join-form.tsx';
import { useServices } from '../../state/services.ts';
import { optionsText } from '../../text/runs.ts';
import { BloodMoonNow } from './blood-moon-now.tsx';
import { cancelOnEscape } from './cancel.ts';
import { DifficultyChoice } from './choices.tsx';
import { EndlessNight } from './endless-night.tsx';
import { FarmList } from './farm-list.tsx';
import { NewCampaign } from './new-campaign.tsx';
import type { Offer } from './offer.ts';
import { Records } from './records.tsx';
import { RunChoices, useRunChoice } from './run-choices.tsx';
import { WayIn } from './way-in.tsx';
import { WeeklyNight } from './weekly-night.tsx';

export function Title({ offer }: { offer: Offer }): JSX.Element {
  const { saves, savesState } = useServices();
  const step = useSignal<'founding' | 'continuing' | 'joining' | 'choosing' | 'weekly' | 'records'>();
  const choice = useRunChoice(offer);
  const difficulty = useSignal(offer.difficulty);
  const back = (): void => void (step.value = undefined);
  const hasFarms = savesState.listed.value.length > 0;
  // Another tab may have changed the farms since the last look.
  useEffect(saves.list, [step.value]);
  return (
    <div class="title">
      <Art name="title" class="backdrop" />
      <div class="title-menu">
        <h1>
          <Art name="logo" label="Gravemoon" />
        </h1>
        <p class="tagline">Six days to grow the dead. One night to hold the farm.</p>
        {step.value === 'founding' && (
          <NewCampaign offer={offer} difficulty={difficulty} choice={choice} onBack={back} />
        )}
        {step.value === 'continuing' && <FarmList onBack={back} />}
        {step.value === 'joining' && <JoinForm onBack={back} />}
        {step.value === 'weekly' && <WeeklyNight onBack={back} />}
        {step.value === 'records' && <Records difficulty={difficulty} onBack={back} />}
        {step.value === 'choosing' && (
          <section class="panel mode" aria-label="Choices" onKeyDown={cancelOnEscape(back)}>
            <RunChoices choice={choice} />
            <p>Endless Night has a map of its own, and no rungs.</p>
            <footer>
              <Button primary text="Done" ref={takeFocus} onClick={back} />
            </footer>
          </section>
        )}
        {!step.value && (
          <>
            <section class="panel mode ways-in">
              {hasFarms && <Button primary text="Continue" onClick={() => (step.value = 'continuing')} />}
              <WayIn name="Campaign" icon="zombie" primary={!hasFarms} onClick={() => (step.value = 'founding')}>
                Ten weeks to grow an army from seed.
              </WayIn>
            </section>
            <section class="panel mode" aria-label="Straight to a fight">
              {choice.hasChoices && (
                <button class="button run-options" data-label="Change" onClick={() => (step.value = 'choosing')}>
                  {optionsText(choice.run)}: change
                </button>
              )}
              <DifficultyChoice chosen={difficulty} />
              <BloodMoonNow firstWeek={offer.week} difficulty={difficulty.value} run={choice.run} />
              <EndlessNight
                seed={offer.seed}
                difficulty={difficulty.value}
                necromancer={choice.run.necromancer}
                onWeekly={() => (step.value = 'weekly')}
              />
            </section>
            <footer class="row">
              <button class="button with-icon" onClick={() => (step.value = 'joining')}>
                <Art name="party" />
                Join a friend
              </button>
              <button class="button with-icon" onClick={() => (step.value = 'records')}>
                <Art name="trophy" />
                Records
              </button>
              <ImportButton />
              <a href="bench/index.html">Bench</a>
              <a href="examples/index.html">Engine examples</a>
            </footer>
          </>
        )}
      </div>
    </div>
  );
}
