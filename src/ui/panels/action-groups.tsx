import type { JSX } from 'preact';
import { ACTION_GROUPS } from '../input/action.ts';
import { ACTIONS, type ActionName } from '../input/actions.ts';

interface ActionGroupsProps {
  actions: ActionName[];
  /** An action's button. */
  children: (action: ActionName) => JSX.Element;
}

/** Actions in columns, under their groups' names. */
export function ActionGroups({ actions, children }: ActionGroupsProps): JSX.Element {
  return (
    <div class="rebinding">
      {ACTION_GROUPS.map((group) => {
        const members = actions.filter((action) => ACTIONS[action].group === group);
        return (
          members.length > 0 && (
            <div key={group} role="group" aria-label={group}>
              <h3>{group}</h3>
              {members.map(children)}
            </div>
          )
        );
      })}
    </div>
  );
}
