// The manual's table of controls, from the table of actions.
import { ACTION_NAMES, ACTIONS, type ActionName } from '../ui/input/actions.ts';
import { labelOf } from '../ui/input/key-labels.ts';
import { DEFAULT_LAYOUT } from '../ui/input/pad-layout.ts';
import { section, type Row } from './table-rows.ts';

export const CONTROLS_PATH = 'docs/players/controls.md';

const WHERE = { everywhere: 'Replays too', replays: 'Replays too', building: 'With building', farm: 'On a farm' };

function asCode(text: string): string {
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

/** Actions with the same line of help share a row. */
function rowFor(names: ActionName[]): Row {
  const actions = names.map((name) => ACTIONS[name]);
  const [{ label, caption = label, mouse, help, where, isShared, isForPad, walks, looks }] = actions;
  const chords = names.flatMap((name) => DEFAULT_LAYOUT[name] ?? []).map(asCode);
  const keys = actions.flatMap((action) => action.keys.slice(0, 1)).map((code) => asCode(labelOf(code)));
  return {
    Action: actions.length > 1 ? caption : label,
    Input: [mouse, keys.join(' ')].filter(Boolean).join(' or ') || (isForPad ? undefined : 'Its button'),
    Gamepad: walks ? 'Left stick' : looks ? 'Right stick' : chords.join(' '),
    Does: help,
    Works: isShared ? 'In co-op' : where && WHERE[where],
  };
}

/** The page, with its section of actions written afresh. */
export function withActions(page: string): string {
  const actions = Object.values(ACTIONS);
  const helps = [...new Set(actions.map(({ help }) => help))];
  const rows = helps.map((line) => rowFor(ACTION_NAMES.filter((name) => ACTIONS[name].help === line)));
  return page.replace(/## Actions\n\n(\|.*\n)*/, () => `${section('Actions', rows)}\n`);
}
