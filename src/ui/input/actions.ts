// All that the player can ask for. Each device, the buttons, rebinding, the help and the manual read this table.
// Keys go by `KeyboardEvent.code`, so that the same physical keys work in every layout. None is a modifier: Ctrl with W
// closes the tab, and five presses of Shift raise Sticky Keys on Windows. Players' bindings are stored by the rows' names.
import { DUTIES, type Duty } from '../../content/care.ts';
import { scheduleOf } from '../../content/happenings.ts';
import { ABILITIES, FIRST_SPELLS } from '../../content/spells.ts';
import { WALNUT } from '../../content/wildlife.ts';
import { namesOf } from '../../core/table.ts';
import { commandSelection, selectAll } from '../state/selection.ts';
import { pressSlot, rotateBlueprint, shiftSlot, takeUpWeapon, toggleSeedPicker } from '../state/tools.ts';
import type { Action } from './action.ts';
import { armSpell, armThrow, castSpell, companionCommand, disarm, spellIn, throwWalnut, wieldNext } from './combat.ts';
import { backOut, shiftSpeed } from './navigation.ts';
import { armPing, openChat, openRoom, ping, whyNotSpeed } from './party.ts';

/** The day of week 1 on which the first guest is announced, whatever the seed. A first game has no almanac before it. */
const EVE_OF_FIRST_GUEST = scheduleOf(0, 1).findIndex(Boolean);

const WAYS = { up: { x: 0, y: -1 }, left: { x: -1, y: 0 }, down: { x: 0, y: 1 }, right: { x: 1, y: 0 } };

// prettier-ignore
const walk = (way: keyof typeof WAYS, key: string): Action => ({
  group: 'Moving', label: `Walk ${way}`, keys: [key], caption: 'Walk',
  help: 'Walk. The camera follows you again.',
  walks: WAYS[way],
});

// prettier-ignore
const look = (way: keyof typeof WAYS, key: string): Action => ({
  group: 'Moving', label: `Look ${way}`, keys: [key], caption: 'Look, move the cursor', where: 'replays',
  help: 'Pan the camera, or move the cursor while it is out.',
  looks: WAYS[way],
});

// prettier-ignore
const spell = (slot: number, label: string, key: string): Action => ({
  group: 'Fighting', label, keys: [key], button: { text: label }, caption: 'Spells',
  help: `Cast a spell that you carry, at the cursor. This one starts as ${ABILITIES[FIRST_SPELLS[slot]].name}.`,
  does: (context) => armSpell(context, spellIn(context.ui, slot)),
  keyDown: (context) => context.cursor.afterJumps(() => castSpell(context, spellIn(context.ui, slot))),
});

// prettier-ignore
const duty = (name: Duty, key: string, caption: string): Action => ({
  group: 'Zombies', label: DUTIES[name].name, keys: [key], caption,
  help: `A duty for the selected zombies. ${DUTIES[name].about}`,
  does: (context) => commandSelection(context, context.ui, name),
});

// prettier-ignore
const slot = (place: number): Action => ({
  group: 'Hotbar', label: `Slot ${place}`, keys: [`Digit${place % 10}`], caption: 'Hotbar', where: 'farm',
  help: 'Take up what is in a slot of the hotbar, or put it away.',
  does: ({ ui }) => pressSlot(ui, place - 1),
});

// prettier-ignore
const slotBeside = (label: string, step: 1 | -1): Action => ({
  group: 'Farm', label, keys: [], isForPad: true, caption: 'Along the hotbar', where: 'farm',
  help: 'Take up the next thing in the hotbar. Past its end your hands are empty.',
  does: ({ ui }) => shiftSlot(ui, step),
});

/** A panel with a button among the quick actions. */
// prettier-ignore
const panel = (opens: Action['opens'], label: string, icon: Action['icon'], help: string): Action => ({
  group: 'Farm', label, icon, help, keys: [], button: { bar: 'quick', text: label }, where: 'farm', opens,
});

// prettier-ignore
const rows = {
  walk_up: walk('up', 'KeyW'),
  walk_left: walk('left', 'KeyA'),
  walk_down: walk('down', 'KeyS'),
  walk_right: walk('right', 'KeyD'),
  dash: {
    group: 'Moving', label: ABILITIES.dash.name, keys: ['KeyC'], icon: 'dash', needsWorld: true,
    help: ABILITIES.dash.about,
    sends: { type: 'DASH' },
  },
  pan_up: look('up', 'ArrowUp'),
  pan_left: look('left', 'ArrowLeft'),
  pan_down: look('down', 'ArrowDown'),
  pan_right: look('right', 'ArrowRight'),

  use: {
    group: 'Cursor', label: 'Use or strike', keys: ['Enter', 'NumpadEnter'], mouse: 'Click', cursor: 'clicks',
    help: 'Use what is in hand, select, place, strike, or walk to open ground. Hold it to keep striking.',
    keyDown: ({ ui, cursor }) => cursor.press(ui),
    keyUp: ({ ui, cursor }) => cursor.lift(ui),
  },
  options: {
    group: 'Cursor', label: 'Options, send', keys: ['KeyO'], mouse: 'Right click', cursor: 'acts',
    help: "Open a thing's menu, or send the selected zombies. In build mode, cancel.",
    keyDown: ({ ui, cursor }) => cursor.options(ui),
  },
  anchor: {
    group: 'Cursor', label: 'Start a drag', keys: ['KeyU'], mouse: 'Drag', cursor: 'acts', where: 'building',
    caption: 'Lines and queues', help: 'Lay a line, queue work or move a building. The key starts the drag, and ends it.',
    keyDown: ({ ui, cursor }) => cursor.anchor(ui, 'drag'),
  },
  box: {
    group: 'Cursor', label: 'Box zombies', keys: ['Semicolon'], mouse: 'Shift drag', cursor: 'acts',
    help: 'Select the zombies in a box, whatever is in hand. A click with Shift adds or drops one.',
    keyDown: ({ ui, cursor }) => cursor.anchor(ui, 'box'),
  },
  last_thing: {
    group: 'Cursor', label: 'Previous thing', keys: ['Comma'], caption: 'Cursor to a thing', cursor: 'moves',
    help: 'Jump back among the things in view.',
    keyDown: ({ ui, cursor }) => cursor.nextThing(ui, -1),
  },
  next_thing: {
    group: 'Cursor', label: 'Next thing', keys: ['Period'], caption: 'Cursor to a thing', cursor: 'moves',
    help: "Jump on among the things in view, the guide's mark first.",
    keyDown: ({ ui, cursor }) => cursor.nextThing(ui, 1),
  },
  next_foe: {
    group: 'Cursor', label: 'Next foe', keys: ['Slash'], caption: 'Cursor to a foe', cursor: 'moves',
    help: 'Lock on to the nearest enemy or predator, then the next. Spells and walnuts go there.',
    keyDown: ({ ui, cursor }) => cursor.nextFoe(ui),
  },
  recentre: {
    group: 'Cursor', label: 'Back to you', keys: ['Home'], cursor: 'moves',
    help: 'Bring the cursor and the camera back to you. In a fight, frame it again.',
    keyDown: ({ ui, cursor }) => cursor.recentre(ui),
  },
  hud_buttons: {
    group: 'Cursor', label: 'To the buttons', keys: [], isForPad: true, where: 'replays',
    help: "Go to an open panel, then to the HUD's buttons, then back to the world.",
    keyDown: ({ cursor }) => cursor.nextRegion(),
  },
  action_list: {
    group: 'Cursor', label: 'All actions', keys: [], isForPad: true, where: 'replays', opens: 'actions',
    help: 'List every action that works now, with or without a button.',
  },

  strike: {
    group: 'Fighting', label: 'Strike', keys: [], isForPad: true, cursor: 'acts',
    help: 'Take up your weapon and strike. Hold it to keep striking.',
    keyDown({ ui, cursor }) {
      takeUpWeapon(ui);
      cursor.press(ui);
    },
    keyUp: ({ ui, cursor }) => cursor.lift(ui),
  },
  corpse_burst: spell(0, 'First spell', 'KeyZ'),
  rally: spell(1, 'Second spell', 'KeyX'),
  raise: spell(2, 'Third spell', 'KeyN'),
  throw: {
    group: 'Fighting', label: 'Throw a walnut', keys: ['KeyQ'], button: { bar: 'pouch', text: 'Throw', isPinned: true },
    caption: 'Walnut: throw, eat', help: 'Draws off every bird in view, and annoys the wildebeest.',
    does: ({ ui }) => armThrow(ui, !ui.aiming.value),
    keyDown: ({ ui }) => armThrow(ui, true),
    keyUp: (context) => context.cursor.afterJumps(() => context.ui.aiming.value && throwWalnut(context)),
    keyLost: disarm,
  },
  eat: {
    group: 'Fighting', label: 'Eat a walnut', keys: ['KeyE'], button: { bar: 'pouch', text: 'Eat' }, icon: 'walnuts',
    caption: 'Walnut: throw, eat', help: `Heals ${WALNUT.heals} HP.`,
    sends: { type: 'EAT' },
  },
  companion: {
    group: 'Fighting', label: 'Companion', keys: ['KeyK'], icon: 'companion',
    help: 'Send the companion out, or call it back.',
    whyNot: ({ hud }) => (hud.peek().companion ? undefined : 'You have no companion here.'),
    sends: companionCommand,
  },
  next_weapon: {
    group: 'Fighting', label: 'Next weapon', keys: ['KeyY'],
    help: 'Switch to your next weapon.',
    does: wieldNext,
  },

  select_all: {
    group: 'Zombies', label: 'Select all', keys: ['KeyL'],
    help: 'Select every zombie.',
    does: (context) => selectAll(context, context.ui),
  },
  follow: duty('follow', 'KeyF', 'Follow, stay, guard'),
  stay: duty('stay', 'KeyH', 'Follow, stay, guard'),
  guard: duty('guard', 'KeyG', 'Follow, stay, guard'),
  go_to_crypt: duty('crypt', 'Backslash', 'To crypt, train'),
  train: duty('train', 'KeyT', 'To crypt, train'),

  slot_1: slot(1), slot_2: slot(2), slot_3: slot(3), slot_4: slot(4), slot_5: slot(5),
  slot_6: slot(6), slot_7: slot(7), slot_8: slot(8), slot_9: slot(9), slot_10: slot(10),
  last_slot: slotBeside('Previous slot', -1),
  next_slot: slotBeside('Next slot', 1),
  plant: {
    group: 'Farm', label: 'Seeds', keys: ['KeyP'], where: 'farm',
    help: 'Pick a seed.',
    does: ({ ui }) => toggleSeedPicker(ui),
  },
  build: {
    group: 'Farm', label: 'Build', keys: ['KeyB'], icon: 'build', where: 'building',
    button: { bar: 'quick', text: 'Build', isPinned: true, isPressed: ({ building }) => building.value },
    caption: 'Build, rotate', help: 'Place, move and remove buildings.',
    does: ({ ui: { building } }) => (building.value = !building.value),
  },
  rotate: {
    group: 'Farm', label: 'Rotate', keys: ['KeyR'], where: 'building',
    caption: 'Build, rotate', help: 'Turn the building that is being placed.',
    does: ({ ui }) => rotateBlueprint(ui),
  },
  // On a farm the forge is a tab beside the shop.
  forge: {
    ...panel('forge', 'Forge', 'forge', 'Make and improve weapons.'),
    where: 'building', button: { bar: 'quick', text: 'Forge', isHidden: (ui) => ui.mode.value.farming === true },
  },
  shop: panel('shop', 'Shop', 'shop', 'Buy and sell.'),
  inventory: { ...panel('inventory', 'Bag', 'bag', 'See what you carry.'), keys: ['KeyI'], caption: 'Bag, crypt, compendium' },
  crypt: { ...panel('crypt', 'Crypt', 'crypt', 'See the zombies at rest.'), keys: ['KeyV'], caption: 'Bag, crypt, compendium' },
  bed: panel('bed', 'Bed', 'bed', 'Go to sleep.'),
  work: {
    ...panel('work', 'Work', 'work', 'Put zombies to work, and give standing orders.'), keys: ['F4'], caption: 'Work, call the moon',
    button: { bar: 'quick', text: 'Work', isHidden: ({ guided, live }) => guided.value && !live.history.harvested },
  },
  call_moon: {
    ...panel('moon_call', 'Call the moon', 'omen', 'See what you would get for bringing the blood moon early.'), keys: ['F8'], caption: 'Work, call the moon',
    button: { bar: 'quick', text: 'Moon', isHidden: ({ guided, live }) => guided.value && !live.history.slept },
  },
  almanac: {
    ...panel('almanac', 'Almanac', 'scroll', 'See who is at the farm, what they offer, and what the coming days bring.'), keys: ['F9'],
    button: { bar: 'quick', text: 'Almanac', isHidden: ({ live }) => !live.happenings || (live.calendar.week === 1 && live.calendar.day < EVE_OF_FIRST_GUEST) },
  },
  spellbook: {
    group: 'Fighting', label: 'Spellbook', keys: [], icon: 'spellbook', opens: 'spellbook',
    button: { bar: 'quick', text: 'Spells', isHidden: ({ mode }) => !mode.value.farming },
    help: 'Choose the three spells that you carry.',
  },
  compendium: {
    ...panel('compendium', 'Compendium', 'book', 'Read about what you have found.'),
    keys: ['KeyJ'], caption: 'Bag, crypt, compendium',
  },

  pause: {
    group: 'Time and view', label: 'Pause', keys: ['Space'], where: 'replays',
    help: 'Pause or resume. Commands can be given while paused.',
    does: ({ game }) => game.togglePause(),
  },
  slower: {
    group: 'Time and view', label: 'Slower', keys: ['BracketLeft'], caption: 'Speed', where: 'replays',
    help: 'Slow the game down, as far as 1×.', whyNot: whyNotSpeed,
    does: (context) => shiftSpeed(context, -1),
  },
  faster: {
    group: 'Time and view', label: 'Faster', keys: ['BracketRight'], caption: 'Speed', where: 'replays',
    help: 'Speed the game up, to 2× and then 4×.', button: { text: 'the arrows' }, whyNot: whyNotSpeed,
    does: (context) => shiftSpeed(context, 1),
  },
  zoom_out: {
    group: 'Time and view', label: 'Zoom out', keys: ['Minus', 'NumpadSubtract'], mouse: 'Wheel', where: 'replays',
    caption: 'Zoom', help: 'See more of the map.',
    does: ({ game }) => game.zoomBy(-1),
  },
  zoom_in: {
    group: 'Time and view', label: 'Zoom in', keys: ['Equal', 'NumpadAdd'], mouse: 'Wheel', where: 'replays',
    caption: 'Zoom', help: 'See the map closer.',
    does: ({ game }) => game.zoomBy(1),
  },
  minimap: {
    group: 'Time and view', label: 'Minimap', keys: ['KeyM'],
    help: 'Show or hide the minimap.',
    does: ({ ui: { minimap } }) => (minimap.value = !minimap.value),
  },
  settings: { ...panel('settings', 'Settings', 'settings', 'Text, colours, sound and keys.'), group: 'Time and view', where: 'replays' },
  help: { ...panel('help', 'Help', 'help', 'Search the rules and the controls.'), group: 'Time and view', keys: ['F1'], where: 'everywhere' },
  stats: {
    group: 'Time and view', label: 'Frame times', keys: ['F3'], where: 'replays',
    help: 'Show the frame rate, frame time and tick time.',
    does: ({ game }) => game.toggleStats(),
  },
  menu: {
    group: 'Time and view', label: 'Back, menu', keys: ['Escape'], where: 'everywhere',
    help: 'Close or put down one thing at a time, and then open the menu.',
    does: ({ game }) => game.toggleMenu(),
    keyDown: backOut,
  },

  invite: {
    group: 'Co-op', label: 'Invite', keys: ['F2'], icon: 'party', button: { text: 'Invite' },
    help: 'Open the farm to friends, and see who is on it.',
    opens: 'party', does: openRoom,
  },
  ping: {
    group: 'Co-op', label: 'Ping', keys: ['Backquote'], isShared: true, needsWorld: true,
    button: { text: 'Ping', isPressed: ({ pinging }) => pinging.value },
    help: 'Show your friends the place under the cursor.',
    does: armPing,
    keyDown: (context) => context.cursor.afterJumps(() => ping(context)),
  },
  chat: {
    group: 'Co-op', label: 'Chat', keys: ['Quote'], isShared: true, where: 'everywhere', button: { text: 'Chat' },
    help: 'Type a line to your friends. Enter sends it.',
    does: openChat,
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof rows;
export const ACTIONS: Record<ActionName, Action> = rows;
export const ACTION_NAMES = namesOf(ACTIONS);
export const KEYED_ACTIONS = ACTION_NAMES.filter((name) => ACTIONS[name].keys.length > 0);

/** Each in the order of the table: the hotbar from its left, and the ways up, left, down and right. */
export const SLOT_ACTIONS = ACTION_NAMES.filter((name) => ACTIONS[name].group === 'Hotbar');
export const WALK_ACTIONS = ACTION_NAMES.filter((name) => ACTIONS[name].walks);
export const LOOK_ACTIONS = ACTION_NAMES.filter((name) => ACTIONS[name].looks);

/** The actions that give the selected zombies a duty. */
export const DUTY_ACTIONS: Partial<Record<Duty, ActionName>> = {
  follow: 'follow',
  stay: 'stay',
  crypt: 'go_to_crypt',
  train: 'train',
  guard: 'guard',
};
