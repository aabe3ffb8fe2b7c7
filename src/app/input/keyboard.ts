import { DUTY_NAMES } from '../../content/care.ts';
import { SPELL_NAMES } from '../../content/spells.ts';
import type { Point } from '../../core/maths.ts';
import { tableOf } from '../../core/table.ts';
import { SPEEDS } from '../../protocol/hud.ts';
import { bindingOf, DUTY_BINDINGS, SLOT_BINDINGS, type Binding } from '../../ui/bindings.ts';
import { deselect, letGo, pressSlot, rotateBlueprint, toggleSeedPicker } from '../../ui/hands/moves.ts';
import { handsOf } from '../../ui/hands/state.ts';
import type { Services } from '../../ui/services.ts';
import { isCampaign, isEndlessNight, togglePanel, type Round } from '../../ui/state.ts';
import { commandSelection, selectAll } from '../../ui/zombies/orders.ts';
import { roundInPlay, type Wiring } from './wiring.ts';

export interface Keys {
  /** The way that the keys that are down ask to pan. */
  panning(): Point;
  release(): void;
}

type Presses = Partial<Record<Binding, (round: Round) => void>>;

/** Shortcuts belong to the browser, and all but Escape belongs to a field that has the focus. */
function isForGame({ code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const inField =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
  return !(ctrlKey || metaKey || altKey || (inField && bindingOf(code) !== 'menu'));
}

const BUILD_PRESSES: Presses = {
  build: ({ building }) => (building.value = !building.value),
  rotate: rotateBlueprint,
};

/** The keys that mean something only on a farm. */
const FARM_PRESSES: Presses = {
  ...tableOf(SLOT_BINDINGS, (_, slot) => (round: Round) => pressSlot(round, slot)),
  plant: toggleSeedPicker,
  ...BUILD_PRESSES,
  crypt: (round) => togglePanel(round, 'crypt'),
  inventory: (round) => togglePanel(round, 'inventory'),
  compendium: (round) => togglePanel(round, 'compendium'),
};

/** The keys that select zombies and command them. */
function zombiePresses(services: Services): Presses {
  const presses: Presses = { select_all: (round) => void selectAll(services, round) };
  for (const duty of DUTY_NAMES) {
    const binding = DUTY_BINDINGS[duty];
    if (binding) presses[binding] = (round) => commandSelection(services, round, duty);
  }
  return presses;
}

export function listenToKeys({ game, orders, actions, toggleStats, signal }: Wiring, services: Services): Keys {
  const held = new Set<Binding>();

  function directionOf(keys: 'walk' | 'pan'): Point {
    const down = (side: 'up' | 'left' | 'down' | 'right'): number => Number(held.has(`${keys}_${side}`));
    return { x: down('right') - down('left'), y: down('down') - down('up') };
  }

  function shiftSpeed({ hud }: Round, steps: number): void {
    const speed = SPEEDS[SPEEDS.indexOf(hud.value.clock.speed) + steps];
    if (speed) actions.setSpeed(speed);
  }

  /** Backs out of one thing at a time, and with nothing left to back out of, opens the menu. */
  function backOut(round: Round): void {
    const { menuOpen, panel, armed, account, hud } = round;
    if (hud.value.outcome === 'lost') return;
    if (panel.value) panel.value = undefined;
    else if (menuOpen.value) actions.toggleMenu();
    else if (armed.value || handsOf(round).aiming.value) orders.disarm();
    else if (account.value) account.value = undefined;
    else if (!(isCampaign(round) || round.building.value ? letGo(round) : deselect(round))) actions.toggleMenu();
  }

  const presses: Presses = {
    ...tableOf(SPELL_NAMES, (spell) => () => orders.cast(spell)),
    ...zombiePresses(services),
    dash: () => orders.dash(),
    throw() {
      orders.disarm();
      actions.aimWalnut();
    },
    eat: actions.eat,
    companion: actions.toggleCompanion,
    next_weapon: actions.nextWeapon,
    zoom_out: () => actions.zoomBy(-1),
    zoom_in: () => actions.zoomBy(1),
    pause: actions.togglePause,
    slower: (round) => shiftSpeed(round, -1),
    faster: (round) => shiftSpeed(round, 1),
    minimap: ({ minimap }) => (minimap.value = !minimap.value),
    help: (round) => togglePanel(round, 'help'),
    stats: toggleStats,
    menu: backOut,
  };

  function onKeyDown(event: KeyboardEvent): void {
    const binding = bindingOf(event.code);
    const round = binding === 'menu' ? game.round : roundInPlay(game);
    if (!binding || !round || !isForGame(event)) return;
    // This is also what keeps Space from pressing a button that has the focus.
    event.preventDefault();
    held.add(binding);
    orders.walk(directionOf('walk'));
    const press =
      presses[binding] ?? (isCampaign(round) ? FARM_PRESSES : isEndlessNight(round) ? BUILD_PRESSES : {})[binding];
    if (!event.repeat) press?.(round);
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    const binding = bindingOf(code);
    if (!binding || !held.delete(binding)) return;
    orders.walk(directionOf('walk'));
    if (binding === 'throw' && game.round && handsOf(game.round).aiming.value) orders.throwWalnut();
  }

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });

  return {
    panning: () => directionOf('pan'),
    release() {
      if (held.has('throw')) orders.disarm();
      held.clear();
      orders.walk({ x: 0, y: 0 });
    },
  };
}
