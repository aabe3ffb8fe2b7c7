// What Endless Night's cards have, alone or in a party: a reroll, a banishment, and a word on what evolves.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOONS, type Boon } from '../../content/boons.ts';
import { EVOLUTIONS, EVOLVES_AT, isEvolution, pairingsOf } from '../../content/evolutions.ts';
import { SLOT_ACTIONS } from '../input/actions.ts';
import { keyboardLabel } from '../input/bindings.ts';
import { useCardKeys } from '../input/card-keys.ts';
import { usingPad } from '../input/device.ts';
import type { GameUi } from '../state/game-ui.ts';
import { useServices } from '../state/services.ts';
import { Voters } from './votes.tsx';

/** The places in the hotbar of the keys that follow the cards'. */
const [REROLL_SLOT, BANISH_SLOT] = [3, 4];

export interface Hand {
  /** Whether the next card that is chosen is banished, and not taken. */
  isBanishing: boolean;
  choose: (boon: Boon) => void;
  reroll: () => void;
  toggleBanishing: () => void;
}

export function useHand(ui: GameUi): Hand {
  const { send } = useServices();
  const [isArmed, setArmed] = useState(false);
  const canBanish = Boolean(ui.live.endless?.banishes);
  const isBanishing = isArmed && canBanish;
  const hand: Hand = {
    isBanishing,
    choose(boon) {
      setArmed(false);
      void send({ type: isBanishing ? 'BANISH_UPGRADE' : 'CHOOSE_BOON', boon });
    },
    reroll() {
      setArmed(false);
      void send({ type: 'REROLL_UPGRADES' });
    },
    toggleBanishing: () => setArmed(!isBanishing && canBanish),
  };
  const keys = ui.live.boons.offered.map((boon) => () => hand.choose(boon));
  useCardKeys(Object.assign(keys, { [REROLL_SLOT]: hand.reroll, [BANISH_SLOT]: hand.toggleBanishing }));
  return hand;
}

export function Redeals({ ui, hand }: { ui: GameUi; hand: Hand }): JSX.Element {
  const { rerolls = 0, banishes = 0 } = ui.live.endless ?? {};
  const [rerollCap, banishCap] = [REROLL_SLOT, BANISH_SLOT].map((slot) => keyboardLabel(SLOT_ACTIONS[slot]));
  return (
    <>
      <button
        class="button redeal"
        title="Deal three other cards."
        aria-keyshortcuts={rerollCap}
        aria-disabled={rerolls === 0}
        onClick={hand.reroll}
      >
        {!usingPad.value && <kbd aria-hidden>{rerollCap}</kbd>}
        Reroll ({rerolls}) <Voters ui={ui} />
      </button>
      <button
        class="button redeal"
        title="Then choose a card. It is never dealt again, and another takes its place."
        aria-keyshortcuts={banishCap}
        aria-disabled={banishes === 0}
        aria-pressed={hand.isBanishing}
        onClick={hand.toggleBanishing}
      >
        {!usingPad.value && <kbd aria-hidden>{banishCap}</kbd>}
        Banish ({banishes})
      </button>
    </>
  );
}

/** What a card is made of, or what it can still become. A partner that is held shows its rank. */
export function Pairings({ ui, boon }: { ui: GameUi; boon: Boon }): JSX.Element | null {
  const { held } = ui.live.boons;
  if (isEvolution(boon))
    return <small class="pairings">Of {EVOLUTIONS[boon].of.map((power) => BOONS[power].name).join(' and ')}</small>;
  const partners = pairingsOf(boon)
    .filter(({ evolution }) => !held[evolution])
    .map(({ partner }) => `${BOONS[partner].name}${held[partner] ? ` (you have ${held[partner]})` : ''}`);
  if (partners.length === 0) return null;
  return (
    <small class="pairings">
      Evolves with {new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(partners)}, both at rank {EVOLVES_AT}
    </small>
  );
}
