import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Art } from '../art.tsx';
import { CloseButton } from '../close-button.tsx';
import { useServices } from '../services.ts';
import type { Round } from '../state.ts';
import { useAnswer } from '../use-answer.ts';
import { advise } from './advice.ts';

/** Crops ripen with no change to the HUD, so the advice is also weighed afresh this often in a game hour. */
const LOOKS_PER_HOUR = 6;

function Line({ round, onClose }: { round: Round; onClose: () => void }): JSX.Element | null {
  const { ask } = useServices();
  const hud = round.hud.value;
  const look = Math.floor(hud.calendar.hour * LOOKS_PER_HOUR);
  const advice = useAnswer(() => advise(hud, ask), [hud.inventory, hud.work?.verb, hud.calendar.day, look]);
  if (!advice) return null;
  return (
    <section class="next-step panel" aria-label="Next step">
      <Art name={advice.icon} />
      <p>{advice.text}</p>
      <CloseButton label="Hide the advice" onClick={onClose} />
    </section>
  );
}

/** A line of advice through the first week, while there is no fight. */
export function NextStep({ round }: { round: Round }): JSX.Element | null {
  const hidden = useSignal(false);
  const { calendar, enemies, moon } = round.hud.value;
  const fighting = Object.values(enemies).some((count) => count > 0);
  if (hidden.value || calendar.week > 1 || moon.phase !== 'waiting' || fighting) return null;
  return <Line round={round} onClose={() => (hidden.value = true)} />;
}
