import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { namesOf } from '../../core/table.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { chooseSetting, PALETTES, settings, type Settings as Chosen, type SwitchName } from '../state/settings.ts';
import { textSizes } from '../state/text-sizes.ts';
import { PadSettings } from './pad-settings.tsx';
import { Rebinding } from './rebinding.tsx';

const LABELS: Record<SwitchName, { name: string; about: string }> = {
  fightCamera: { name: 'Frame fights', about: 'The view pulls back to show the walls.' },
  edgeScrolling: { name: 'Edge scrolling', about: 'The view pans when the pointer nears an edge.' },
  nameplates: { name: 'Nameplates', about: 'Zombies wear their names.' },
  reducedMotion: { name: 'Reduced motion', about: 'No shaking, flashing or pulsing.' },
  lightEffects: { name: 'Lighter effects', about: 'Less to draw, for a phone or a slow machine.' },
  muted: { name: 'Mute', about: 'No sound at all.' },
};

const VOLUMES = { master: 'Master', effects: 'Effects', ambience: 'Ambience', music: 'Music' };

function Volumes(): JSX.Element {
  const id = useId();
  const volumes = settings.volumes.value;
  return (
    <div role="group" aria-label="Volume" class={`volumes ${settings.muted.value ? 'muted' : ''}`}>
      {namesOf(VOLUMES).map((name) => {
        const percent = Math.round(volumes[name] * 100);
        return (
          <div key={name}>
            <label for={id + name}>{VOLUMES[name]}</label>
            <input
              id={id + name}
              type="range"
              step={5}
              value={percent}
              style={{ '--filled': `${percent}%` }}
              onInput={({ currentTarget }) =>
                chooseSetting('volumes', { ...volumes, [name]: currentTarget.valueAsNumber / 100 })
              }
            />
            <span aria-hidden>{percent}%</span>
          </div>
        );
      })}
    </div>
  );
}

const PALETTE_NAMES: Record<Chosen['palette'], string> = {
  standard: 'Standard',
  'red-green': 'Red-green safe',
  'blue-yellow': 'Blue-yellow safe',
};

interface OneOfProps<Name extends 'textScale' | 'palette'> {
  label: string;
  setting: Name;
  values: readonly Chosen[Name][];
  chosen: Chosen[Name];
  nameOf: (value: Chosen[Name]) => string;
}

function OneOf<Name extends 'textScale' | 'palette'>(props: OneOfProps<Name>): JSX.Element {
  const { label, setting, values, chosen, nameOf } = props;
  return (
    <div role="group" aria-label={label} class="one-of iconed">
      <span aria-hidden>{label}</span>
      {values.map((value) => (
        <button
          key={value}
          class="button"
          aria-pressed={value === chosen}
          onClick={() => chooseSetting(setting, value)}
        >
          {nameOf(value)}
        </button>
      ))}
    </div>
  );
}

/** A size that was chosen in a larger window shows as the largest here, and is kept for that window. */
function TextSize(): JSX.Element | null {
  const percents = new Map(textSizes.value.map(({ scale, percent }) => [scale, percent]));
  const scales = [...percents.keys()];
  if (scales.length < 2) return null;
  const chosen = scales.findLast((scale) => scale <= settings.textScale.value)!;
  return (
    <OneOf
      label="Text size"
      setting="textScale"
      values={scales}
      chosen={chosen}
      nameOf={(scale) => `${percents.get(scale)}%`}
    />
  );
}

export function Switches(): JSX.Element {
  const [rebinding, setRebinding] = useState<'keys' | 'pad'>();
  const close = (): void => setRebinding(undefined);
  return (
    <>
      <div class="switches">
        {namesOf(LABELS).map((setting) => (
          <button
            key={setting}
            role="switch"
            aria-checked={settings[setting].value}
            onClick={() => chooseSetting(setting, !settings[setting].value)}
          >
            {LABELS[setting].name} <small>{LABELS[setting].about}</small>
          </button>
        ))}
        <Volumes />
      </div>
      <div class="preferences row">
        <TextSize />
        <OneOf
          label="Colours"
          setting="palette"
          values={PALETTES}
          chosen={settings.palette.value}
          nameOf={(palette) => PALETTE_NAMES[palette]}
        />
        <div class="iconed">
          <Button text="Change keys" onClick={() => setRebinding('keys')} />
          <Button text="Gamepad" onClick={() => setRebinding('pad')} />
        </div>
      </div>
      {rebinding === 'keys' && <Rebinding onClose={close} />}
      {rebinding === 'pad' && <PadSettings onClose={close} />}
    </>
  );
}

export function Settings({ onClose }: PanelProps): JSX.Element {
  return (
    <Dialog title="Settings" icon="settings" modal wide onClose={onClose}>
      <Switches />
    </Dialog>
  );
}
