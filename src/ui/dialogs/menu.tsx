import type { JSX } from 'preact';
import { ALL_CONTROLS, Controls } from '../controls.tsx';
import { useServices } from '../services.ts';
import { isEndless, type Round } from '../state.ts';
import { Dialog } from './dialog.tsx';

export function Menu({ round }: { round: Round }): JSX.Element {
  const { actions } = useServices();
  return (
    <Dialog title="Menu" icon="skull" tone="plain" modal>
      <p>{isEndless(round) ? 'This siege never ends.' : 'Keep the hut standing until the blood moon sets.'}</p>
      <Controls controls={ALL_CONTROLS} />
      <footer>
        <button class="button primary" onClick={actions.toggleMenu}>
          Back to the game
        </button>
        <button class="button" onClick={() => actions.play(round.setup.week)}>
          Start again
        </button>
        <button class="button" onClick={actions.leave}>
          Title screen
        </button>
      </footer>
    </Dialog>
  );
}
