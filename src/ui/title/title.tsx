import '../styles/title.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Pace } from '../../content/calendar.ts';
import { Art } from '../art.tsx';
import { ImportButton } from '../saves/import-button.tsx';
import { useServices } from '../services.ts';
import { BloodMoonNow } from './blood-moon-now.tsx';
import { FarmList } from './farm-list.tsx';
import { NewCampaign } from './new-campaign.tsx';

/** What the title screen's choices start at. Without a seed, a campaign gets a random one. */
export interface Offer {
  week: number;
  pace: Pace;
  seed?: number;
}

export function Title({ offer }: { offer: Offer }): JSX.Element {
  const { saves, savesState } = useServices();
  const step = useSignal<'founding' | 'continuing'>();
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
        {step.value === 'founding' && <NewCampaign pace={offer.pace} seed={offer.seed} onBack={back} />}
        {step.value === 'continuing' && <FarmList onBack={back} />}
        {!step.value && (
          <>
            <section class="panel mode ways-in">
              {hasFarms && (
                <button class="button primary" onClick={() => (step.value = 'continuing')}>
                  Continue
                </button>
              )}
              <button class={`button ${hasFarms ? '' : 'primary'}`} onClick={() => (step.value = 'founding')}>
                Campaign
              </button>
              <ImportButton />
            </section>
            <BloodMoonNow firstWeek={offer.week} />
            <a href="bench/index.html">Bench: profile hordes of up to 1,000,000</a>
          </>
        )}
      </div>
    </div>
  );
}
