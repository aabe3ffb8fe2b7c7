// The manual's table of controls, from the table of actions.
import type { Action } from '../ui/input/action.ts';
import { ACTIONS } from '../ui/input/actions.ts';
import { labelOf } from '../ui/input/key-labels.ts';
import { section, type Row } from './table-rows.ts';

export const CONTROLS_PATH = 'docs/controls.md';

const WHERE = { everywhere: 'Replays too', replays: 'Replays too', building: 'With building', farm: 'On a farm' };

/** Actions with the same line of help share a row. */
function rowFor(actions: Action[]): Row {
  const [{ label, caption = label, mouse, help, where, isShared }] = actions;
  const keys = actions.flatMap((action) => action.keys.slice(0, 1)).map((code) => `\`${labelOf(code)}\``);
  return {
    Action: actions.length > 1 ? caption : label,
    Input: [mouse, keys.join(' ')].filter(Boolean).join(' or ') || 'Its button',
    Does: help,
    Works: isShared ? 'In co-op' : where && WHERE[where],
  };
}

/** The page, with its section of actions written afresh. */
export function withActions(page: string): string {
  const actions = Object.values(ACTIONS);
  const helps = [...new Set(actions.map(({ help }) => help))];
  const rows = helps.map((line) => rowFor(actions.filter(({ help }) => help === line)));
  return page.replace(/## Actions\n\n(\|.*\n)*/, () => `${section('Actions', rows)}\n`);
}
