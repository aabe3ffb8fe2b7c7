import { SPELL_NAMES } from '../../content/spells.ts';
import type { Point } from '../../core/maths.ts';
import { tableOf } from '../../core/table.ts';
import { SPEEDS } from '../../protocol/hud.ts';
import { bindingOf, type Binding } from '../../ui/bindings.ts';
import type { Round } from '../../ui/state.ts';
import { roundInPlay, type Wiring } from './wiring.ts';

const PAN_PIXELS_PER_SECOND = 900;

export interface Keys {
  /** Moves the camera by the keys that are down. */
  pan(seconds: number): void;
  release(): void;
}

/** Shortcuts belong to the browser, and letters typed in a field belong to the field. */
function isForGame({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const typing = target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea'));
  return !(ctrlKey || metaKey || altKey || typing);
}

export function listenToKeys({ game, orders, actions, toggleStats, signal }: Wiring): Keys {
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
  function backOut({ menuOpen, armed, account, hud }: Round): void {
    if (hud.value.outcome === 'lost') return;
    if (menuOpen.value) actions.toggleMenu();
    else if (armed.value) orders.disarm();
    else if (account.value) account.value = undefined;
    else actions.toggleMenu();
  }

  const presses: Partial<Record<Binding, (round: Round) => void>> = {
    ...tableOf(SPELL_NAMES, (spell) => () => orders.cast(spell)),
    dash: () => orders.dash(),
    zoom_out: () => actions.zoomBy(-1),
    zoom_in: () => actions.zoomBy(1),
    pause: actions.togglePause,
    slower: (round) => shiftSpeed(round, -1),
    faster: (round) => shiftSpeed(round, 1),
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
    if (!event.repeat) presses[binding]?.(round);
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    const binding = bindingOf(code);
    if (binding && held.delete(binding)) orders.walk(directionOf('walk'));
  }

  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });

  return {
    pan(seconds) {
      const { x, y } = directionOf('pan');
      const pixels = PAN_PIXELS_PER_SECOND * seconds;
      if (x !== 0 || y !== 0) game.stage.camera.pan(x * pixels, y * pixels);
    },
    release() {
      held.clear();
      orders.walk({ x: 0, y: 0 });
    },
  };
}
