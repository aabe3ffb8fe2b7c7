import type { JSX } from 'preact';
import { keyLabel } from '../../input/bindings.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { touching } from '../../state/screen.ts';
import { useServices } from '../../state/services.ts';

/** Gives the camera back to the fight, once the player has zoomed or panned it. */
export function FrameFight({ ui }: { ui: GameUi }): JSX.Element | null {
  const { game } = useServices();
  if (!ui.cameraTaken.value) return null;
  return (
    <button class="button frame-fight" data-label="Frame the fight" onClick={game.follow}>
      Frame the fight {!touching.value && <kbd>{keyLabel('recentre')}</kbd>}
    </button>
  );
}
