import type { JSX } from 'preact';
import { ActionCap } from '../../kit/cap.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { touching } from '../../state/screen.ts';
import { useServices } from '../../state/services.ts';

/** Gives the camera back to the fight, once the player has zoomed or panned it. */
export function FrameFight({ ui }: { ui: GameUi }): JSX.Element | null {
  const { game } = useServices();
  if (!ui.cameraTaken.value) return null;
  return (
    <button class="button frame-fight" data-label="Frame the fight" onClick={game.follow}>
      Frame the fight {!touching.value && <ActionCap action="recentre" />}
    </button>
  );
}
