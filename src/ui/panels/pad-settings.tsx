import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { type ActionName } from '../input/actions.ts';
import { choosePadButtons, padActionName, padChoices, padLabel, rebindPad } from '../input/pad-bindings.ts';
import { chordLabel, padSettings } from '../input/pad-buttons.ts';
import { BRANDS, PAD_ACTIONS, type Chord } from '../input/pad-layout.ts';
import { chordCatcher } from '../input/pad-state.ts';
import { Button } from '../kit/button.tsx';
import { Cap } from '../kit/cap.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { storePreference } from '../state/settings.ts';
import { ActionGroups } from './action-groups.tsx';

function Preferences(): JSX.Element {
  const id = useId();
  const { padBrand, deadZone } = padSettings;
  const percent = Math.round(deadZone.value * 100);
  return (
    <div class="preferences row">
      <div role="group" aria-label="Button names" class="one-of iconed">
        <span aria-hidden>Button names</span>
        {(['Auto', ...BRANDS] as const).map((brand) => (
          <Button
            key={brand}
            text={brand}
            aria-pressed={brand === padBrand.value}
            onClick={() => storePreference('padBrand', (padBrand.value = brand))}
          />
        ))}
      </div>
      <div class="volumes dead-zone" title="Raise it if the player or the cursor drifts while the sticks are at rest.">
        <div>
          <label for={id}>Dead zone</label>
          <input
            id={id}
            type="range"
            min={5}
            max={60}
            step={5}
            value={percent}
            style={{ '--filled': `${(percent - 5) / 0.55}%` }}
            onInput={({ currentTarget }) =>
              storePreference('deadZone', (deadZone.value = currentTarget.valueAsNumber / 100))
            }
          />
          <span aria-hidden>{percent}%</span>
        </div>
      </div>
    </div>
  );
}

/** A gamepad's names, its dead zone and every action's button, over the settings. */
export function PadSettings({ onClose }: { onClose: () => void }): JSX.Element {
  const [waiting, setWaiting] = useState<ActionName>();
  const [news, setNews] = useState<{ ok: boolean; text: string }>();
  const advice = waiting
    ? `Press a button for ${padActionName(waiting)}, alone or with ${chordLabel('LT')} held. ${chordLabel('Start')} cancels.`
    : `Choose an action, then press its new button. One in use swaps places. ${chordLabel('X')} clears one.`;

  function wait(action?: ActionName): void {
    setWaiting(action);
    setNews(undefined);
  }

  function bind(action: ActionName, chord: Chord | ''): void {
    const result = rebindPad(action, chord);
    if (result.ok) setWaiting(undefined);
    setNews(result);
  }

  function reset(): void {
    choosePadButtons({});
    setWaiting(undefined);
    setNews({ ok: true, text: 'Every button is back to its default.' });
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.code !== 'Escape') return;
      event.stopPropagation();
      if (waiting) wait();
      else if (!event.repeat) onClose();
    }
    chordCatcher.value = waiting && ((chord) => (chord === 'Start' ? wait() : bind(waiting, chord)));
    addEventListener('keydown', onKey, true);
    return () => {
      chordCatcher.value = undefined;
      removeEventListener('keydown', onKey, true);
    };
  }, [waiting]);

  return (
    <Dialog title="Gamepad" icon="settings" modal size="hall" onClose={onClose}>
      <Preferences />
      <ActionGroups actions={PAD_ACTIONS}>
        {(action) => (
          <button
            key={action}
            class={action in padChoices.value ? 'changed' : ''}
            data-label={padActionName(action)}
            aria-pressed={action === waiting}
            autofocus={action === PAD_ACTIONS[0]}
            onClick={() => wait(action === waiting ? undefined : action)}
            onContextMenu={(event) => {
              event.preventDefault();
              bind(action, '');
            }}
          >
            {padActionName(action)} <Cap isPad text={action === waiting ? '…' : padLabel(action)} />
          </button>
        )}
      </ActionGroups>
      <div class="rebinding-news row">
        <p role="status" class={news?.ok === false ? 'bad' : ''}>
          {news?.text} {(!news || waiting) && advice}
        </p>
        <Button text="Reset to defaults" onClick={reset} />
      </div>
    </Dialog>
  );
}
