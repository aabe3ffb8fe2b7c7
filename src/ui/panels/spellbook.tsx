import type { JSX } from 'preact';
import { FIRST_SPELLS, SPELL_NAMES, SPELLS, type SpellName } from '../../content/spells.ts';
import { capLabel, keyLabel } from '../input/bindings.ts';
import { usingPad } from '../input/device.ts';
import { Art } from '../kit/art.tsx';
import { Cap } from '../kit/cap.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { useServices } from '../state/services.ts';

/** The spells with one put in a slot. If it was in another, the two change places. */
function withSpell(carried: SpellName[], spell: SpellName, slot: number): SpellName[] {
  return carried.map((other, place) => (place === slot ? spell : other === spell ? carried[slot] : other));
}

function SpellLine({ ui, spell }: { ui: GameUi; spell: SpellName }): JSX.Element {
  const { send } = useServices();
  const { spells, player } = ui.live;
  const { name, about, cooldownSeconds, level } = SPELLS[spell];
  const isKnown = player.level >= level;
  return (
    <li class={`row ${isKnown ? '' : 'unlearned'}`}>
      <Art name={spell} />
      <p>
        <strong>{name}</strong> <small>every {cooldownSeconds} s</small>
        <small class="about">{about}</small>
      </p>
      {!isKnown && <b>Level {level}</b>}
      {isKnown &&
        FIRST_SPELLS.map((action, slot) => (
          <button
            key={action}
            class="button"
            aria-label={`Carry ${name} on ${keyLabel(action)}`}
            aria-pressed={spells.carried[slot] === spell}
            disabled={spells.whyFixed !== null}
            onClick={() => void send({ type: 'CHOOSE_SPELLS', spells: withSpell(spells.carried, spell, slot) })}
          >
            {usingPad.value ? <Cap text={capLabel(action) || String(slot + 1)} /> : keyLabel(action)}
          </button>
        ))}
    </li>
  );
}

export function Spellbook({ ui, onClose }: PanelProps): JSX.Element {
  const { whyFixed } = ui.live.spells;
  return (
    <Dialog title="Spellbook" icon="spellbook" modal={false} wide onClose={onClose}>
      <p class={whyFixed ? 'refusal' : ''}>{whyFixed ?? 'You carry three spells. Choose what casts each.'}</p>
      <ul class="spellbook">
        {SPELL_NAMES.map((spell) => (
          <SpellLine key={spell} ui={ui} spell={spell} />
        ))}
      </ul>
    </Dialog>
  );
}
