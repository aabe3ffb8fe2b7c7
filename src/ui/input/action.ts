// What a row of the table of actions can say.
import type { Icon } from '../../art/icons/index.ts';
import type { Point } from '../../core/maths.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { GameUi } from '../state/game-ui.ts';
import type { PanelName } from '../state/interaction.ts';
import type { Services } from '../state/services.ts';

export const ACTION_GROUPS = [
  'Moving',
  'Cursor',
  'Fighting',
  'Zombies',
  'Farm',
  'Hotbar',
  'Time and view',
  'Co-op',
] as const;

export interface ActionContext extends Services {
  ui: GameUi;
}

/** The tile cursor, which stands in for the pointer of a player on the keys. */
export interface CursorControls {
  press(ui: GameUi): void;
  lift(ui: GameUi): void;
  options(ui: GameUi): void;
  /** Begins a drag that needs no key held, or ends it. A `box` selects zombies whatever is in hand. */
  anchor(ui: GameUi, kind: 'drag' | 'box'): void;
  nextThing(ui: GameUi, turn: 1 | -1): void;
  nextFoe(ui: GameUi): void;
  recentre(ui: GameUi): void;
  /** Runs something that aims at the cursor, once the cursor is where earlier keys sent it. */
  afterJumps(act: () => void): void;
  /** Takes the focus from the world to an open panel, from there to the HUD's buttons, and from those back. */
  nextRegion(): void;
  /** Brings the focus back from the HUD, or else cancels a drag. Says whether it did either. */
  backOut(ui: GameUi): boolean;
}

export interface KeyContext extends ActionContext {
  cursor: CursorControls;
}

export interface ActionButton {
  text: string;
  /** The pouch is in every HUD, and the quick actions are wherever there is building. With neither, a widget draws it. */
  bar?: 'pouch' | 'quick';
  /** The compact HUD takes it out of the bar, which is in a tray there, and keeps it within reach. */
  isPinned?: boolean;
  isHidden?: (ui: GameUi) => boolean;
  isPressed?: (ui: GameUi) => boolean;
}

export interface Action {
  label: string;
  group: (typeof ACTION_GROUPS)[number];
  /** For its button's tooltip, the help and the manual. */
  help: string;
  /** Its line in the list of controls, if that is not its label. Actions with one caption share the line. */
  caption?: string;
  /** On its button, and beside a refusal. */
  icon?: Icon;

  /** Any after the first are spares, which work until the player gives the action, or the spare, another meaning. */
  keys: string[];
  /** Only a gamepad needs it, which has fewer buttons than there are keys. `DEFAULT_LAYOUT` gives out those. */
  isForPad?: boolean;
  /** What does the same with a mouse. */
  mouse?: string;
  button?: ActionButton;

  /** Left out, it works in every game that is played. `replays` adds those, and `everywhere` the menu and a defeat too. */
  where?: 'everywhere' | 'replays' | 'building' | 'farm';
  /** It works only on a shared farm. Its default key gives way to any other action that is left without one. */
  isShared?: boolean;
  /** Why it does nothing just now, if it does nothing. */
  whyNot?: (ui: GameUi) => string | undefined;
  /** Its key does nothing under a modal dialog. */
  needsWorld?: boolean;

  sends?: CommandInput | ((context: ActionContext) => CommandInput);
  /** Or closes it, if it is open. */
  opens?: PanelName;
  does?: (context: ActionContext) => unknown;
  /** The way that the player walks, or that the view or the cursor moves, while its key is down. */
  walks?: Point;
  looks?: Point;
  /** What its key does in place of all that. A key has an aim, and a button has none. */
  keyDown?: (context: KeyContext) => unknown;
  keyUp?: (context: KeyContext) => unknown;
  /** In place of `keyUp`, when the key is taken from the player, as by a menu or another window. */
  keyLost?: (ui: GameUi) => void;
  /** Its key brings out the tile cursor, and that time does no more unless it only `moves`. `clicks` presses buttons too. */
  cursor?: 'moves' | 'acts' | 'clicks';
}
