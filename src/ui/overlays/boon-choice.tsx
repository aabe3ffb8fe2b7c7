import type { JSX } from 'preact';
import { BOONS, type Boon } from '../../content/boons.ts';
import { FAMILIES, isRelic, RELICS, relicsAmong } from '../../content/relics.ts';
import type { Hud } from '../../protocol/hud.ts';
import { Art } from '../kit/art.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { ownVote, VoteClock, Voters } from '../party/votes.tsx';
import { useServices } from '../state/services.ts';

/** A relic's family. A farm of 0.1.0 may still be offered a boon, which adds up. */
function noteOn(boon: Boon, held: Hud['boons']['held']): string {
  if (!isRelic(boon)) return held[boon] ? `adds to the ${held[boon]} you hold` : '';
  const { family } = RELICS[boon];
  const kin = relicsAmong(held).filter((relic) => RELICS[relic].family === family).length;
  return FAMILIES[family].name + (kin > 0 ? `, ${kin} held` : '');
}

export function BoonChoice({ ui, onClose }: PanelProps): JSX.Element {
  const { send } = useServices();
  const { offered, held } = ui.live.boons;
  return (
    <Dialog title="A relic" icon="boon" tone="good" modal={false} onClose={onClose}>
      <p>
        {ui.shared.value ? 'Vote for one to keep.' : 'Take one. It lasts as long as the farm.'} <VoteClock ui={ui} />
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
              {BOONS[boon].name} <small>{noteOn(boon, held)}</small>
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
