import type { JSX } from 'preact';
import type { PanelProps } from '../../kit/dialog.tsx';
import { GoodsList } from '../../kit/goods-list.tsx';
import { TabbedPanel, type Tab } from '../parts/tabbed-panel.tsx';
import { Bed } from './bed.tsx';
import { Forge } from './forge.tsx';
import { Land } from './land.tsx';
import { Shop } from './shop.tsx';

/** Each of its tabs is a panel, so that the rest of the page can open any of them. */
export function Hut({ ui, onClose }: PanelProps): JSX.Element {
  const anywhere: Record<string, Tab> = {
    shop: { label: 'Shop', icon: 'shop', page: <Shop ui={ui} /> },
    forge: { label: 'Forge', icon: 'forge', page: <Forge ui={ui} /> },
  };
  const onAFarm: Record<string, Tab> = {
    ...anywhere,
    land: { label: 'Land', icon: 'land', page: <Land ui={ui} /> },
    bed: { label: 'Bed', icon: 'bed', page: <Bed ui={ui} onClose={onClose} /> },
  };
  // The hut's menu leads to every page, in any game but Endless Night.
  const tabs = ui.mode.value.farming || !(ui.panel.value! in anywhere) ? onAFarm : anywhere;
  const { player, inventory } = ui.live;
  const means = (
    <p class="hall-row">
      Level {player.level} <GoodsList goods={{ darkCoins: inventory.darkCoins }} />
    </p>
  );
  return <TabbedPanel {...{ ui, onClose, tabs }} title="The hut" icon="hut" aside={means} open={ui.panel} />;
}
