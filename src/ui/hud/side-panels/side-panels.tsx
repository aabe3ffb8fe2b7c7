import type { JSX } from 'preact';
import type { GameUi } from '../../state/game-ui.ts';
import { SelectionPanel } from '../zombies/selection-panel.tsx';
import { BuildMenu } from './build-menu.tsx';
import { Details } from './details.tsx';
import { FertilizerPicker } from './fertilizer-picker.tsx';
import { ReplantingPicker } from './replanting-picker.tsx';
import { SeedPicker } from './seed-picker.tsx';
import { SlotPicker } from './slot-picker.tsx';

const PICKERS = { seeds: SeedPicker, fertilizers: FertilizerPicker, replanting: ReplantingPicker };

/** The one panel that is open at the left edge. */
export function SidePanels({ ui }: { ui: GameUi }): JSX.Element {
  const { sidePanel } = ui;
  const open = sidePanel.value;
  const shared = { ui, onClose: () => void (sidePanel.value = undefined) };
  if (ui.building.value) return <BuildMenu ui={ui} />;
  if (!open) return <SelectionPanel ui={ui} />;
  if (open.kind === 'details') return <Details key={open.target.id} {...shared} opened={open.target} />;
  if (open.kind === 'slot') return <SlotPicker {...shared} slot={open.slot} />;
  const Picker = PICKERS[open.kind];
  return <Picker {...shared} plots={open.plots} />;
}
