import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Art } from '../../kit/art.tsx';
import { Button } from '../../kit/button.tsx';
import { ImportButton } from '../../kit/import-button.tsx';
import { JoinForm } from '../../party/join-form.tsx';
import { useServices } from '../../state/services.ts';
import { BloodMoonNow } from './blood-moon-now.tsx';
import { DifficultyChoice } from './choices.tsx';
import { EndlessNight } from './endless-night.tsx';
import { FarmList } from './farm-list.tsx';
import { NewCampaign } from './new-campaign.tsx';
import type { Offer } from './offer.ts';
import { WayIn } from './way-in.tsx';

export function Title({ offer }: { offer: Offer }): JSX.Element {
  const { saves, savesState } = useServices();
  const step = useSignal<'founding' | 'continuing' | 'joining'>();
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
        {step.value === 'founding' && <NewCampaign offer={offer} difficulty={difficulty} onBack={back} />}
        {step.value === 'continuing' && <FarmList onBack={back} />}
        {step.value === 'joining' && <JoinForm onBack={back} />}
        {!step.value && (
          <>
            <section class="panel mode ways-in">
              {hasFarms && <Button primary text="Continue" onClick={() => (step.value = 'continuing')} />}
              <WayIn name="Campaign" icon="zombie" primary={!hasFarms} onClick={() => (step.value = 'founding')}>
                Ten weeks to grow an army from seed.
              </WayIn>
            </section>
            <section class="panel mode" aria-label="Straight to a fight">
              <DifficultyChoice chosen={difficulty} />
              <BloodMoonNow firstWeek={offer.week} difficulty={difficulty.value} />
              <EndlessNight seed={offer.seed} difficulty={difficulty.value} />
            </section>
            <footer class="row">
              <button class="button with-icon" onClick={() => (step.value = 'joining')}>
                <Art name="party" />
                Join a friend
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
