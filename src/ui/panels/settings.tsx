import type { JSX } from 'preact';
import { namesOf } from '../../core/table.ts';
import { Dialog, type PanelProps } from '../dialogs/dialog.tsx';
import { chooseSetting, settings, type SettingName } from '../settings.ts';

const LABELS: Record<SettingName, { name: string; about: string }> = {
  edgeScrolling: { name: 'Edge scrolling', about: 'The view pans when the pointer nears an edge.' },
  nameplates: { name: 'Nameplates', about: 'Zombies wear their names.' },
  reducedMotion: { name: 'Reduced motion', about: 'No shaking, flashing or pulsing.' },
};

export function Switches(): JSX.Element {
  return (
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
    </div>
  );
}

export function Settings({ onClose }: PanelProps): JSX.Element {
  return (
    <Dialog title="Settings" icon="settings" tone="plain" modal onClose={onClose}>
      <Switches />
    </Dialog>
  );
}
