// Every panel, and the building that leads to it. A row of `ACTIONS` gives one a key or a fixed button, by `opens`.
import type { JSX } from 'preact';
import type { Icon } from '../../art/icons/index.ts';
import type { BuildingType } from '../../content/structures.ts';
import type { Ledger } from '../../protocol/ledger.ts';
import type { PanelProps } from '../kit/dialog.tsx';
import { PartyPanel } from '../party/party-panel.tsx';
import { useList } from '../state/answers.ts';
import type { PanelName } from '../state/interaction.ts';
import type { Queries } from '../state/services.ts';
import { ActionList } from './action-list.tsx';
import { Almanac } from './almanac.tsx';
import { CommandCenter } from './command/command.tsx';
import { Compendium } from './compendium/compendium.tsx';
import { Crypt } from './crypt/crypt.tsx';
import { Forecast } from './forecast.tsx';
import { Help } from './help/help.tsx';
import { Hut } from './hut/hut.tsx';
import { Inventory } from './inventory.tsx';
import { Lab } from './lab/lab.tsx';
import { CallTheMoon } from './labour/moon-call.tsx';
import { Work } from './labour/work.tsx';
import { Settings } from './settings.tsx';
import { Spellbook } from './spellbook.tsx';

interface Door {
  building: BuildingType;
  /** What the building's menu and the pointer's tip call it. */
  label: string;
  icon: Icon;
  /** The tip of a button among the quick actions, which is there while the building stands. */
  shortcut?: string;
  /** Endless Night has no use for it. */
  isForFarms?: true;
}

interface Panel {
  name: PanelName;
  component: (props: PanelProps) => JSX.Element;
  door?: Door;
}

/** A panel whose component is given the answer to its query, from when the first one comes. */
function withQuery<Answer>(
  query: (ask: Queries) => Promise<Answer>,
  Component: (props: PanelProps & { answer?: Answer }) => JSX.Element,
): Panel['component'] {
  return (props) => <Component {...props} answer={useList(query)} />;
}

const ledger = (ask: Queries): Promise<Ledger> => ask.ledger();

/** In the order of a building's menu. */
// prettier-ignore
export const PANELS: Panel[] = [
  { name: 'shop',       component: Hut, door: { building: 'necromancers_hut', label: 'Open the shop', icon: 'shop' } },
  { name: 'forge',      component: Hut, door: { building: 'necromancers_hut', label: 'Forge weapons', icon: 'forge' } },
  { name: 'land',       component: Hut, door: { building: 'necromancers_hut', label: 'Buy land', icon: 'land', isForFarms: true } },
  { name: 'bed',        component: Hut, door: { building: 'necromancers_hut', label: 'Sleep', icon: 'bed', isForFarms: true } },
  { name: 'crypt',      component: withQuery(ledger, Crypt), door: { building: 'crypt', label: 'Manage the crypt', icon: 'crypt' } },
  { name: 'compendium', component: withQuery(ledger, Compendium) },
  { name: 'work',       component: Work },
  { name: 'moon_call',  component: CallTheMoon },
  { name: 'almanac',    component: Almanac },
  { name: 'inventory',  component: Inventory },
  { name: 'forecast',   component: Forecast },
  { name: 'spellbook',  component: Spellbook },
  { name: 'settings',   component: Settings },
  { name: 'party',      component: PartyPanel },
  { name: 'actions',    component: ActionList },
  { name: 'help',       component: Help },
  {
    name: 'mutation_lab', component: withQuery(ledger, Lab),
    door: { building: 'mutation_lab', label: 'Mutate zombies', icon: 'lab', shortcut: 'Mutate a zombie.' },
  },
  {
    name: 'command_center', component: withQuery(ledger, CommandCenter),
    door: { building: 'command_center', label: 'Research and raid', icon: 'research', shortcut: 'Research, and send zombies on raids.' },
  },
];

export const DOORS = PANELS.flatMap(({ name, door }) => (door ? [{ ...door, panel: name }] : []));

export function doorsOf(type: BuildingType): typeof DOORS {
  return DOORS.filter(({ building }) => building === type);
}
