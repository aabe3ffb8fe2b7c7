import type { JSX } from 'preact';
import { Art } from '../../kit/art.tsx';
import { Button } from '../../kit/button.tsx';
import { Meter } from '../../kit/meter.tsx';
import { togglePanel, type GameUi } from '../../state/game-ui.ts';

export function ZombieCounter({ ui }: { ui: GameUi }): JSX.Element {
  const { active, capacity, raised, stored, fallen, raiding } = ui.live.zombies;
  const { crews, isResting } = ui.live.labour;
  const workers = Object.values(crews).reduce((sum, count) => sum + count);
  const held = active + fallen;
  const share = held / capacity;
  const others = [
    workers && `${workers} ${isResting ? 'resting' : 'at work'}`,
    raised && `+${raised} raised`,
    fallen && `${fallen} fallen`,
    raiding && `${raiding} raiding`,
    stored && `${stored} stored`,
  ];
  return (
    <section class={`zombie-counter panel ${share >= 1 ? 'full' : ''}`} aria-label="Zombies">
      <header class="iconed">
        <Art name="zombie" />
        Zombies {held}/{capacity}
      </header>
      <Meter
        kind={share >= 0.9 ? 'packed' : share >= 0.7 ? 'filling' : 'roomy'}
        label="Room used"
        value={held}
        most={capacity}
      >
        {share >= 1 ? 'Full' : `${Math.round(share * 100)}%`}
      </Meter>
      {others.some(Boolean) && <small>{others.filter(Boolean).join(', ')}</small>}
      <Button text="Manage Crypt" onClick={() => togglePanel(ui, 'crypt')} />
    </section>
  );
}
