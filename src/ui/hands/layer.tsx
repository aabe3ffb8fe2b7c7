import './hands.css';
import type { JSX } from 'preact';
import type { Round } from '../state.ts';
import { compact } from '../touch/screen.ts';
import { Minimap } from './minimap/minimap.tsx';
import { PointerTip } from './pointer-tip.tsx';
import { Sheets } from './sheets/sheets.tsx';
import { handsOf } from './state.ts';
import { Menu } from './target-menu.tsx';
import { CursorLegend, CursorVoice } from './world/cursor.tsx';
import { WorldMarks } from './world/world-marks.tsx';

/** What the player works the world with: marks on the map, the panels about what is on it, and the minimap. */
export function HandsLayer({ round }: { round: Round }): JSX.Element {
  const menu = handsOf(round).menu.value;
  return (
    <div class="hands">
      <WorldMarks round={round} />
      <CursorLegend round={round} />
      <CursorVoice round={round} />
      <Sheets round={round} />
      {!compact.value && <Minimap round={round} />}
      <PointerTip round={round} />
      {menu && <Menu round={round} menu={menu} />}
    </div>
  );
}
