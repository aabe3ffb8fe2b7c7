import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ACTIONS, KEYED_ACTIONS, type ActionName } from '../input/actions.ts';
import { chooseKeys, keyChoices, keyboardLabel, rebind } from '../input/bindings.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { ActionGroups } from './action-groups.tsx';

const INVITATION = { ok: true, text: 'Choose an action, then press its new key. A key that is in use swaps places.' };

/** Every action and its key, over the settings. */
export function Rebinding({ onClose }: { onClose: () => void }): JSX.Element {
  const [waiting, setWaiting] = useState<ActionName>();
  const [news, setNews] = useState(INVITATION);

  function wait(action: ActionName | undefined): void {
    setWaiting(action);
    setNews(action ? { ok: true, text: `Press a key for ${ACTIONS[action].label}. Esc cancels.` } : INVITATION);
  }

  function reset(): void {
    chooseKeys({});
    setWaiting(undefined);
    setNews({ ok: true, text: 'Every key is back to its default.' });
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isEscape = event.code === 'Escape';
      if (!waiting && !isEscape) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (!waiting) return onClose();
      if (isEscape && waiting !== 'menu') return wait(undefined);
      const result = rebind(waiting, event.code);
      if (result.ok) setWaiting(undefined);
      setNews(result.ok ? result : { ok: false, text: `${result.text} Press another key, or Esc.` });
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [waiting]);

  return (
    <Dialog title="Keys" icon="settings" modal size="hall" onClose={onClose}>
      <ActionGroups actions={KEYED_ACTIONS}>
        {(action) => (
          <button
            key={action}
            class={action in keyChoices.value ? 'changed' : ''}
            aria-pressed={action === waiting}
            autofocus={action === KEYED_ACTIONS[0]}
            onClick={() => wait(action === waiting ? undefined : action)}
          >
            {ACTIONS[action].label} <kbd>{action === waiting ? '…' : keyboardLabel(action)}</kbd>
          </button>
        )}
      </ActionGroups>
      <div class="rebinding-news row">
        <p role="status" class={news.ok ? '' : 'bad'}>
          {news.text}
        </p>
        <Button text="Reset to defaults" onClick={reset} />
      </div>
    </Dialog>
  );
}
