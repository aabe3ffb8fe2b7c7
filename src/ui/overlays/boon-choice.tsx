import type { JSX } from 'preact';
import { BOONS } from '../../content/boons.ts';
import { Art } from '../kit/art.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { ownVote, VoteClock, Voters } from '../party/votes.tsx';
import { useServices } from '../state/services.ts';

export function BoonChoice({ ui, onClose }: PanelProps): JSX.Element {
  const { send } = useServices();
  const { offered, held } = ui.live.boons;
  return (
    <Dialog title="A boon" icon="boon" tone="good" modal={false} onClose={onClose}>
      <p>
        {ui.shared.value ? 'Vote for one' : 'Take one'}. It lasts as long as the farm. <VoteClock ui={ui} />
      </p>
      <div class="boon-offers">
        {offered.map((boon) => (
          <button
            key={boon}
            class="button card"
            aria-pressed={ui.shared.value ? ownVote(ui.live) === boon : undefined}
            onClick={() => void send({ type: 'CHOOSE_BOON', boon })}
          >
            <Art name={boon} />
            <strong>
              {BOONS[boon].name} {held[boon] ? <small>adds to the {held[boon]} you hold</small> : null}
            </strong>
            <span>{BOONS[boon].about}</span>
            <Voters ui={ui} boon={boon} />
          </button>
        ))}
      </div>
      <footer>
        <Button text="Decide later" onClick={onClose} />
      </footer>
    </Dialog>
  );
}
