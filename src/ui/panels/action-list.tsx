import type { JSX } from 'preact';
import { ACTIONS, type ActionName } from '../input/actions.ts';
import { ESSENTIALS, PAD_ACTIONS } from '../input/pad-layout.ts';
import { pickedAction } from '../input/pad-state.ts';
import { worksIn } from '../input/perform.ts';
import { ActionCap } from '../kit/cap.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { ActionGroups } from './action-groups.tsx';

const LISTED = PAD_ACTIONS.filter((name) => !ESSENTIALS.includes(name));

/** The list opens on it, so that two presses do it again. */
let lastPicked: ActionName = 'select_all';

/** Every action that works now, for a gamepad, which has too few buttons for them all. */
export function ActionList({ ui, onClose }: PanelProps): JSX.Element {
  function pick(action: ActionName): void {
    onClose();
    pickedAction.value = lastPicked = action;
  }
  return (
    <Dialog title="All actions" icon="hand" modal size="hall" onClose={onClose}>
      <ActionGroups actions={LISTED.filter((name) => worksIn(ui, name))}>
        {(action) => (
          <button
            key={action}
            data-label={ACTIONS[action].label}
            title={ACTIONS[action].help}
            autofocus={action === lastPicked}
            onClick={() => pick(action)}
          >
            {ACTIONS[action].label} <ActionCap action={action} />
          </button>
        )}
      </ActionGroups>
    </Dialog>
  );
}
