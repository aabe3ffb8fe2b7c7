// All that can be done to each kind of target, for its menu and its panel.
import { HAPPENINGS } from '../../../content/happenings.ts';
import { entriesOf, ITEMS } from '../../../content/items.ts';
import { NODES } from '../../../content/nodes.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { BRANCHES, branchesOf, priceOf, TOP_RANK, type TowerUpgrade } from '../../../content/towers.ts';
import type { Point } from '../../../core/maths.ts';
import type { BuildingInspection, Inspection, NodeInspection, UnitInspection } from '../../../protocol/inspection.ts';
import type { Option } from '../../kit/choice.tsx';
import { doorsOf } from '../../panels/table.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { liftBuilding, openSidePanel } from '../../state/tools.ts';
import { replantingText } from '../../text/labour.ts';
import { isEnemy } from './intent.ts';

function nodeOptions({ id, type }: NodeInspection): Option[] {
  const { cursed, tools } = NODES[type];
  const label = cursed ? 'Open it and fight' : 'Gather';
  return [{ label, icon: tools[0], command: { type: 'GATHER_RESOURCE', nodeId: id } }];
}

function unitOptions(unit: UnitInspection): Option[] {
  const { x, y } = unit;
  return isEnemy(unit) ? [{ label: 'Attack', icon: 'spear', command: { type: 'ATTACK', x, y } }] : [];
}

function plotOptions(ui: GameUi, building: BuildingInspection): Option[] {
  const { id: plotId, plot, state } = building;
  if (!plot) return [];
  const picker = (kind: 'seeds' | 'fertilizers' | 'replanting') => () => openSidePanel(ui, { kind, plots: [building] });
  const cost = plot.waterCost > 0 ? { bloodWater: plot.waterCost } : undefined;
  const water: Option = { label: 'Water', icon: 'bucket', cost, command: { type: 'WATER_PLOT', plotId } };
  const harvest: Option = { label: 'Harvest', icon: 'scythe', command: { type: 'HARVEST_PLOT', plotId } };
  const replant: Option = {
    label: 'Replant with…',
    icon: 'tend',
    note: replantingText(plot.replant),
    act: picker('replanting'),
  };
  if (!plot.crop) return [{ label: 'Plant…', icon: 'shamblerSeed', act: picker('seeds') }, replant];
  if (state === 'ready') return [harvest, replant];
  return [water, { label: 'Fertilize…', icon: 'fertilizer', act: picker('fertilizers') }, harvest, replant];
}

export function collectOption({ id }: BuildingInspection): Option {
  return { label: 'Collect', icon: 'bag', command: { type: 'COLLECT_FROM_BUILDING', buildingId: id } };
}

/** What a tower can become next: either branch, or the next rank of its own. */
export function nextUpgrades({ type, upgrade }: BuildingInspection): TowerUpgrade[] {
  if (!upgrade) return branchesOf(type).map((branch) => ({ branch, rank: 1 }));
  return upgrade.rank < TOP_RANK ? [{ branch: upgrade.branch, rank: upgrade.rank + 1 }] : [];
}

export function upgradeOption({ id }: BuildingInspection, upgrade: TowerUpgrade): Option {
  const { branch, rank } = upgrade;
  const { name, about } = BRANCHES[branch];
  return {
    label: rank === 1 ? name : `${name}, rank ${rank}`,
    icon: 'forge',
    note: rank === 1 ? about : 'Stronger, and faster.',
    cost: { darkCoins: priceOf(upgrade) },
    command: { type: 'UPGRADE_TOWER', buildingId: id, branch },
  };
}

function buildingOptions(ui: GameUi, building: BuildingInspection): Option[] {
  if (building.state === 'destroyed') return [];
  const doors = building.construction
    ? []
    : doorsOf(building.type).filter(({ isForFarms }) => !(isForFarms && ui.mode.value.barren));
  if (doors.length > 0)
    return doors.map(({ label, icon, panel }) => ({ label, icon, act: () => void (ui.panel.value = panel) }));
  const { spring, works, turret } = BUILDINGS[building.type];
  if (turret) return nextUpgrades(building).map((upgrade) => upgradeOption(building, upgrade));
  const batches = entriesOf(works?.inputs ?? {}).map(([item, count]): Option => ({
    label: `Process ${ITEMS[item].name}`,
    icon: item,
    cost: { [item]: count },
    command: { type: 'START_BATCH', buildingId: building.id, item },
  }));
  return spring || works ? [collectOption(building), ...batches] : plotOptions(ui, building);
}

/** The uses of a thing, as opposed to its upkeep. */
export function workOptions(ui: GameUi, target: Inspection): Option[] {
  if (target.what === 'building') return buildingOptions(ui, target);
  const almanac: Option = { label: 'See the offers', icon: 'scroll', act: () => void (ui.panel.value = 'almanac') };
  if (target.what === 'visitor') return target.kind in HAPPENINGS ? [almanac] : [];
  if (target.what === 'node' && target.type === 'blight') return [...nodeOptions(target), almanac];
  return target.what === 'node' ? nodeOptions(target) : unitOptions(target);
}

export function repairOption({ id, state, repairCost }: BuildingInspection): Option {
  const label = state === 'destroyed' ? 'Rebuild' : 'Repair';
  return { label, icon: 'repair', cost: repairCost, command: { type: 'REPAIR', buildingId: id } };
}

/** `at` is where on the screen the removal asks to be confirmed. */
export function upkeepOptions(ui: GameUi, building: BuildingInspection, at: Point): Option[] {
  const { id: buildingId, x, y } = building;
  return [
    {
      label: 'Move',
      icon: 'hand',
      // A move to where it stands is refused only for what would stop any move.
      command: { type: 'MOVE_BUILDING', buildingId, x, y },
      act: () => liftBuilding(ui, building),
    },
    {
      label: 'Remove',
      icon: 'shovel',
      command: { type: 'REMOVE_BUILDING', buildingId },
      act: () => void (ui.menu.value = { target: building, at, removing: true }),
    },
    repairOption(building),
  ];
}
