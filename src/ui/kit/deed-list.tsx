import type { JSX } from 'preact';
import type { Deed } from '../../content/deeds.ts';
import { playerProfile } from '../state/player-profile.ts';
import { numberText } from '../text/format.ts';
import { rewardText } from '../text/runs.ts';
import { Art } from './art.tsx';

/** Each with what it asks for, what it unlocks, and how near the player has come. */
export function DeedList({ label, deeds }: { label: string; deeds: readonly Deed[] }): JSX.Element {
  const profile = playerProfile.value;
  return (
    <ul class="deeds" aria-label={label} tabIndex={0}>
      {deeds.map((deed) => {
        const [isDone, best] = [deed.key in profile.deeds, profile.feats[deed.feat]];
        return (
          <li key={deed.key} class={isDone ? 'row done' : 'row'}>
            <Art name={isDone ? 'trophy' : 'goal'} />
            <p>
              <strong>{deed.name}:</strong> {deed.about}{' '}
              <small>
                {isDone ? 'Done!' : 'To do.'} {rewardText(deed)}{' '}
                {!isDone && best > 0 && `Your best is ${numberText(best)}.`}
              </small>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
