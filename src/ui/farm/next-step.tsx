import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Art } from '../art.tsx';
import { CloseButton } from '../close-button.tsx';
import { useAnswer } from '../hands/answers.ts';
import { useServices } from '../services.ts';
import type { Round } from '../state.ts';
import { advise } from './advice.ts';

const ADVICE_MS = 600;

function Line({ round, onClose }: { round: Round; onClose: () => void }): JSX.Element | null {
  const { ask } = useServices();
  const advice = useAnswer(() => advise(round.hud.peek(), ask), round, ADVICE_MS);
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
