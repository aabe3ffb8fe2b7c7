import type { JSX } from 'preact';
import { ABILITIES, FIRST_SPELLS, type AbilityName } from '../../../content/spells.ts';
import { WEAPONS } from '../../../content/weapons.ts';
import { capLabel } from '../../input/bindings.ts';
import { disarm, strikeNearest } from '../../input/combat.ts';
import { usingPad } from '../../input/device.ts';
import { perform, usePerform } from '../../input/perform.ts';
import { Art } from '../../kit/art.tsx';
import { ActionCap, Cap } from '../../kit/cap.tsx';
import { compact } from '../../state/compact.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { touching } from '../../state/screen.ts';
import { useServices } from '../../state/services.ts';
import { wieldedOf } from '../../text/descriptions.ts';
import { Hotbar } from './hotbar.tsx';

function AbilityButton({ ui, ability }: { ui: GameUi; ability: AbilityName }): JSX.Element {
  const context = { ...useServices(), ui };
  const { cooldowns, weapons, perks, spells } = ui.live;
  const { name, about, cooldownSeconds, icon } =
    ability === 'spear'
      ? { ...WEAPONS[weapons.wielded], ...wieldedOf(weapons) }
      : { ...ABILITIES[ability], icon: ability };
  const secondsLeft = cooldowns[ability];
  const spell = spells.carried.find((candidate) => candidate === ability);
  const action = spell ? FIRST_SPELLS[spells.carried.indexOf(spell)] : 'dash';
  const countdown = spell && secondsLeft > 0 ? Math.ceil(secondsLeft) : undefined;
  const every = spell ? cooldownSeconds / (1 + perks.recovery) : cooldownSeconds;

  function onClick(): void {
    if (!spell) disarm(ui);
    if (ability === 'spear') strikeNearest(context);
    else perform(context, action);
  }

  return (
    <div class="ability">
      <button
        class={`button ${secondsLeft > 0 ? 'cooling' : 'ready'}`}
        aria-label={countdown ? `${name} ${countdown}` : name}
        data-label={name}
        aria-describedby={`about-${ability}`}
        aria-pressed={spell && ui.armed.value === spell}
        style={{ '--cooling': Math.min(1, secondsLeft / every) }}
        onClick={onClick}
        onPointerEnter={() => (ui.previewed.value = spell)}
        onPointerLeave={() => (ui.previewed.value = undefined)}
      >
        <Art name={icon} />
        {compact.value && <small>{name.split(' ').at(-1)}</small>} {countdown && <b>{countdown}</b>}
      </button>
      <Cap text={ability !== 'spear' ? capLabel(action) : usingPad.value ? capLabel('strike') : 'Click'} />
      <div id={`about-${ability}`} class="tooltip centred panel" role="tooltip">
        <h3>{name}</h3>
        <p>{about}</p>
        <small>Every {Number(every.toFixed(2))} s</small>
      </div>
    </div>
  );
}

/** The compact HUD has the pouch in its tray, which is too far for a throw. */
function ThrowButton({ ui }: { ui: GameUi }): JSX.Element {
  const context = { ...useServices(), ui };
  const { walnuts } = ui.live.inventory;
  return (
    <div class="ability">
      <button
        class="button"
        data-label="Throw"
        aria-pressed={ui.aiming.value}
        onClick={() => perform(context, 'throw')}
      >
        <small>Throw</small>
        <Art name="walnuts" label="walnuts" />
        <span class={`stack ${walnuts === 0 ? 'spent' : ''}`}>{walnuts}</span>
      </button>
      <ActionCap action="throw" />
    </div>
  );
}

/** Where there is no farm, and so no quick action for it, the spellbook lies beside the spells while it can be used. */
function SpellbookButton({ ui }: { ui: GameUi }): JSX.Element {
  const perform = usePerform(ui);
  return (
    <div class="ability">
      <button
        class="button"
        aria-label="Spells"
        aria-pressed={ui.panel.value === 'spellbook'}
        onClick={() => perform('spellbook')}
      >
        <Art name="spellbook" />
      </button>
      <kbd aria-hidden>Spells</kbd>
    </div>
  );
}

export function AbilityBar({ ui }: { ui: GameUi }): JSX.Element {
  const armed = ui.armed.value;
  // On a farm the spear is one of the things in the hotbar.
  const abilities = [...(ui.mode.value.farming ? [] : ['spear' as const]), 'dash' as const, ...ui.live.spells.carried];
  return (
    <section class="abilities centred" aria-label="Abilities">
      {(armed ?? ui.pinging.value) && !touching.value && (
        <p class="arming centred panel">
          {usingPad.value ? <ActionCap action="use" /> : 'Click'} to {armed ? `cast ${ABILITIES[armed].name}` : 'ping'}.{' '}
          <ActionCap action="menu" /> cancels.
        </p>
      )}
      {ui.mode.value.farming && <Hotbar ui={ui} />}
      <div class="pad">
        {abilities.map((ability) => (
          <AbilityButton key={ability} ui={ui} ability={ability} />
        ))}
        {!compact.value && !ui.mode.value.farming && ui.live.spells.whyFixed === null && <SpellbookButton ui={ui} />}
        {compact.value && <ThrowButton ui={ui} />}
      </div>
    </section>
  );
}
