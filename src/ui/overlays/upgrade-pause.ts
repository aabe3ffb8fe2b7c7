// A game that is all fight waits while an upgrade or a spell is chosen, unless it is shared.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Hud } from '../../protocol/hud.ts';
import { actionOf } from '../input/bindings.ts';
import { isReplay, type GameUi } from '../state/game-ui.ts';
import { useServices } from '../state/services.ts';

/** The cards take the place of whatever panel or announcement is open when an upgrade falls due. */
function useCardsInFront(ui: GameUi, waiting: number): void {
  const before = useRef(waiting);
  useLayoutEffect(() => {
    if (waiting > before.current) {
      if (!ui.shared.value) ui.panel.value = undefined;
      // The dawn's account leads on to the cards.
      if (ui.shared.value || ui.announcement.value !== 'won') ui.announcement.value = 'boon';
    }
    before.current = waiting;
  }, [waiting]);
}

/** Pauses a running game while `held`, and sets it going again afterwards, unless a script has set the pause since. */
function useHeldClock({ hud, live, menuOpen }: GameUi, held: boolean): void {
  const { game } = useServices();
  /** The clock as this left it, for as long as the pause is its own. */
  const own = useRef<Hud['clock']>(undefined);
  const { clock } = live;

  useLayoutEffect(() => {
    // A change of speed takes a ticket too.
    if (own.current && clock.ticket > own.current.ticket) {
      own.current = clock.speed === own.current.speed ? undefined : clock;
    }
  }, [clock]);

  // The menu resumes the game as it closes, so that is a time to look again.
  // No clean-up: by the time that a round's page is taken down, the clock is the next round's.
  useLayoutEffect(() => {
    const { paused } = hud.peek().clock;
    if (held && !paused) {
      game.togglePause();
      own.current = hud.peek().clock;
    } else if (!held && own.current) {
      own.current = undefined;
      if (paused) game.togglePause();
    }
  }, [held, menuOpen.value]);

  useLayoutEffect(() => {
    if (!held) return undefined;
    function keepPaused(event: KeyboardEvent): void {
      if (actionOf(event.code) === 'pause' && hud.peek().clock.paused) event.stopPropagation();
    }
    addEventListener('keydown', keepPaused, true);
    return () => removeEventListener('keydown', keepPaused, true);
  }, [held]);
}

export function useUpgradePause(ui: GameUi): void {
  const applies = ui.mode.value.cards === 'upgrade' && !isReplay(ui);
  useCardsInFront(ui, applies ? ui.live.boons.waiting : 0);
  const picksSpells = ui.panel.value === 'spellbook' && !ui.mode.value.farming && !isReplay(ui);
  useHeldClock(
    ui,
    !ui.shared.value && (picksSpells || (applies && ['boon', 'won'].includes(ui.announcement.value ?? ''))),
  );
}
