import type { JSX } from 'preact';
import { compact } from '../state/compact.ts';
import type { GameUi } from '../state/game-ui.ts';
import { CursorLegend, CursorVoice } from './marks/cursor.tsx';
import { WorldMarks } from './marks/world-marks.tsx';
import { Minimap } from './minimap/minimap.tsx';
import { SidePanels } from './side-panels/side-panels.tsx';
import { PointerTip } from './targets/pointer-tip.tsx';
import { Menu } from './targets/target-menu.tsx';

/** What the player works the world with: marks on the map, the panels about what is on it, and the minimap. */
export function InteractionLayer({ ui }: { ui: GameUi }): JSX.Element {
  const menu = ui.menu.value;
  return (
    <div class="interaction">
      <WorldMarks ui={ui} />
      <CursorLegend ui={ui} />
      <CursorVoice ui={ui} />
      <SidePanels ui={ui} />
      {!compact.value && <Minimap ui={ui} />}
      <PointerTip ui={ui} />
      {menu && <Menu ui={ui} menu={menu} />}
    </div>
  );
}
