import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DAWN_HOUR, DAYS_PER_WEEK, DUSK_HOUR } from '../../../content/calendar.ts';
import { Art } from '../../art.tsx';
import type { PanelProps } from '../../dialogs/dialog.tsx';
import { clockText, countText, dayText } from '../../format.ts';
import { OrderButton } from '../parts/order-button.tsx';

const WARNING = 'Sleep through blood moon? (Enemies will attack your fortifications)';

function MoonWarning({ round, onClose, onRefuse }: PanelProps & { onRefuse: () => void }): JSX.Element {
  const { coming } = round.live;
  const no = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => no.current?.focus(), []);
  return (
    <div class="slab moon-warning" role="alertdialog" aria-label={WARNING}>
      <Art name="blood_moon" />
      <h3>{WARNING}</h3>
      <p>
        Your walls and zombies face {countText(coming.size, 'enemy', 'enemies')} without you. If the hut falls, the farm
        is lost.
      </p>
      <div class="hall-row">
        <OrderButton primary command={{ type: 'SLEEP', until: 'dawn' }} onDone={onClose}>
          Yes, sleep
        </OrderButton>
        <button ref={no} class="button" onClick={onRefuse}>
          No, stay up
        </button>
      </div>
    </div>
  );
}

export function Bed({ round, onClose }: PanelProps): JSX.Element {
  const { calendar, moonBeforeDawn: throughMoon } = round.live;
  const warned = useSignal(false);
  if (warned.value && throughMoon)
    return <MoonWarning round={round} onClose={onClose} onRefuse={() => (warned.value = false)} />;
  return (
    <div class="bed">
      <p>
        {dayText(calendar)}, {clockText(calendar.hour)}. The farm goes on while you sleep: crops grow, zombies eat and
        predators prowl.
      </p>
      <section class="slab">
        <Art name="sun" />
        <h3>Until dawn</h3>
        <p>
          Wake at {clockText(DAWN_HOUR)}.{throughMoon && <em> The blood moon comes first.</em>}
        </p>
        {throughMoon ? (
          <button class="button primary" onClick={() => (warned.value = true)}>
            Sleep to dawn
          </button>
        ) : (
          <OrderButton primary explained command={{ type: 'SLEEP', until: 'dawn' }} onDone={onClose}>
            Sleep to dawn
          </OrderButton>
        )}
      </section>
      <section class="slab">
        <Art name="blood_moon" />
        <h3>Until the blood moon</h3>
        <p>
          Wake on day {DAYS_PER_WEEK} at {clockText(DUSK_HOUR)}, in time to fight.
        </p>
        <OrderButton explained command={{ type: 'SLEEP', until: 'moon' }} onDone={onClose}>
          Sleep to day {DAYS_PER_WEEK}'s dusk
        </OrderButton>
      </section>
    </div>
  );
}
