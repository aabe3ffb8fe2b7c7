import type { JSX, TargetedFocusEvent, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { ZombieCard } from '../../../protocol/roster.ts';
import { useServices } from '../../state/services.ts';

/** A zombie's name. Enter or leaving the field renames it, and Escape leaves it as it was. */
export function NameField({ card: { id: zombieId, name } }: { card: ZombieCard }): JSX.Element {
  const { send } = useServices();
  const [draft, setDraft] = useState<string>();

  function onBlur({ currentTarget: { value } }: TargetedFocusEvent<HTMLInputElement>): void {
    setDraft(undefined);
    if (value !== name) void send({ type: 'RENAME_ZOMBIE', zombieId, name: value });
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    event.stopPropagation();
    if (event.key === 'Escape') event.currentTarget.value = name;
    if (event.key === 'Escape' || event.key === 'Enter') event.currentTarget.blur();
  }

  return (
    <span class="zombie-name" data-name={name}>
      <input
        aria-label="Name"
        title="Rename"
        spellcheck={false}
        value={draft ?? name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={onBlur}
        onKeyDown={onKeyDown}
      />
    </span>
  );
}
