// Endless Night's dawn.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAWN } from '../../content/endless.ts';
import type { Hud } from '../../protocol/hud.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { Facts } from '../kit/facts.tsx';
import { LeaveButton } from '../kit/leave-button.tsx';
import { durationText, numberText } from '../text/format.ts';
import { Earnings } from './run-summary.tsx';

/** A shared night waits for nobody, so there it stands aside. */
export function NightWon({ ui, endless, onClose }: PanelProps & { endless: NonNullable<Hud['endless']> }): JSX.Element {
  const [{ slain, seconds }] = useState(endless);
  const { summary, player } = ui.live;
  return (
    <Dialog title="Dawn" icon="sun" tone="good" modal={!ui.shared.value} size="roomy">
      <p>
        You have outlasted {DAWN.afterWave} waves, and won. Night falls again in {DAWN.daySeconds} seconds, and no other
        dawn will come.
      </p>
      <section class="run-summary" aria-label="This run">
        <Facts class="figures" facts={{ Slain: numberText(slain), Time: durationText(seconds), Level: player.level }} />
        <Facts
          class="figures lesser"
          facts={{
            Bosses: summary.bossesSlain,
            'Zombies lost': summary.zombiesLost,
            'Structures lost': summary.structuresLost,
          }}
        />
        <Earnings ui={ui} />
      </section>
      <footer>
        <Button primary text="Play on" onClick={onClose} />
        <LeaveButton />
      </footer>
    </Dialog>
  );
}
