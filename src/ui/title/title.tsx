import '../styles/title.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Pace } from '../../content/calendar.ts';
import { Art } from '../art.tsx';
import { BloodMoonNow } from './blood-moon-now.tsx';
import { NewCampaign } from './new-campaign.tsx';

/** What the title screen's choices start at. Without a seed, a campaign gets a random one. */
export interface Offer {
  week: number;
  pace: Pace;
  seed?: number;
}

export function Title({ offer }: { offer: Offer }): JSX.Element {
  const founding = useSignal(false);
  return (
    <div class="title">
      <Art name="title" class="backdrop" />
      <div class="title-menu">
        <h1>
          <Art name="logo" label="Gravemoon" />
        </h1>
        <p class="tagline">Six days to grow the dead. One night to hold the farm.</p>
        {founding.value ? (
          <NewCampaign pace={offer.pace} seed={offer.seed} onBack={() => (founding.value = false)} />
        ) : (
          <>
            <section class="panel mode">
              <button class="button primary" onClick={() => (founding.value = true)}>
                Campaign
              </button>
            </section>
            <BloodMoonNow firstWeek={offer.week} />
            <a href="bench/index.html">Bench: profile hordes of up to 1,000,000</a>
          </>
        )}
      </div>
    </div>
  );
}
