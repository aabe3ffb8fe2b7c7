// A friend who is new to a farm brings one of their own necromancers.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NECROMANCER_NAMES, NECROMANCERS, type Necromancer } from '../../content/necromancers.ts';
import { isUnlocked } from '../../protocol/player-profile.ts';
import { Art } from '../kit/art.tsx';
import { Dialog } from '../kit/dialog.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { playerProfile } from '../state/player-profile.ts';
import { useServices } from '../state/services.ts';

/** Those to choose from, if there is a choice. One that is unlocked in mid-game does not bring the question up. */
export function useNecromancersOffered(ui: GameUi): Necromancer[] | undefined {
  const [unlocked] = useState(() =>
    NECROMANCER_NAMES.filter((necromancer) => isUnlocked(playerProfile.peek(), { necromancer })),
  );
  return ui.live.run.mayChoose && ui.shared.value && unlocked.length > 1 ? unlocked : undefined;
}

export function NecromancerChoice({ offered }: { offered: Necromancer[] }): JSX.Element {
  const { send } = useServices();
  return (
    <Dialog title="Who are you?" icon="party" modal>
      <p>You keep your necromancer for as long as this farm lasts.</p>
      <div class="boon-offers">
        {offered.map((necromancer) => (
          <button
            key={necromancer}
            class="button card"
            data-label={NECROMANCERS[necromancer].name}
            onClick={() => void send({ type: 'CHOOSE_NECROMANCER', necromancer })}
          >
            <Art name={necromancer} />
            <strong>{NECROMANCERS[necromancer].name}</strong>
            <span>{NECROMANCERS[necromancer].about}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
