import type { JSX } from 'preact';
import { ControlSheet } from '../panels/control-sheet.tsx';
import { Switches } from '../panels/settings.tsx';
import { useServices } from '../services.ts';
import { isCampaign, isEndless, type Round } from '../state.ts';
import { Dialog } from './dialog.tsx';

function summaryOf(round: Round): string {
  if (isCampaign(round)) return `Seed ${round.setup.seed}. This farm is not saved: leaving or starting again ends it.`;
  return isEndless(round) ? 'This siege never ends.' : 'Keep the hut standing until the blood moon sets.';
}

export function Menu({ round }: { round: Round }): JSX.Element {
  const { actions } = useServices();
  return (
    <Dialog title="Menu" icon="skull" tone="plain" modal wide>
      <p>{summaryOf(round)}</p>
      <ControlSheet round={round} />
      <Switches />
      <footer>
        <button class="button primary" autofocus onClick={actions.toggleMenu}>
          Back to the game
        </button>
        <button class="button" onClick={() => actions.play(round.setup)}>
          Start again
        </button>
        <button class="button" onClick={actions.leave}>
          Title screen
        </button>
      </footer>
    </Dialog>
  );
}
