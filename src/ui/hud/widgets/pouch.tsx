import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { ITEMS } from '../../../content/items.ts';
import { ACTIONS } from '../../input/actions.ts';
import { capLabel } from '../../input/bindings.ts';
import { usePerform } from '../../input/perform.ts';
import { Art } from '../../kit/art.tsx';
import { Tip } from '../../kit/tip.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { wieldedOf } from '../../text/descriptions.ts';
import { BarButtons } from './quick-actions.tsx';

/** What the necromancer carries: walnuts, and once there is a choice of them, weapons. */
export function Pouch({ ui }: { ui: GameUi }): JSX.Element {
  const perform = usePerform(ui);
  const { inventory, weapons } = ui.live;
  const weapon = wieldedOf(weapons);
  const tip = useId();
  return (
    <div class="pouch wrapped">
      <p class={inventory.walnuts === 0 ? 'bad' : ''} role="group" aria-label="Walnuts">
        <Art name="walnuts" />
        <b>
          {inventory.walnuts}/{ITEMS.walnuts.most}
        </b>
      </p>
      <BarButtons ui={ui} bar="pouch" />
      {Object.keys(weapons.owned).length > 1 && (
        <button class="button weapon" aria-describedby={tip} onClick={() => perform('next_weapon')}>
          <Art name={weapon.icon} label={`Switch weapon from ${weapon.name}`} />
          <Tip id={tip} title={weapon.name} cap={capLabel('next_weapon')}>
            {ACTIONS.next_weapon.help}
          </Tip>
        </button>
      )}
    </div>
  );
}
