import type { JSX } from 'preact';
import { listGoods } from '../../../content/items.ts';
import type { BuildingInspection, Inspection } from '../../../protocol/inspection.ts';
import { useEntrance } from '../../input/controls-within.ts';
import { Beside } from '../../kit/beside.tsx';
import { Choice, type Option } from '../../kit/choice.tsx';
import { useCurrent } from '../../state/answers.ts';
import type { GameUi } from '../../state/game-ui.ts';
import type { TargetMenu } from '../../state/interaction.ts';
import { openSidePanel } from '../../state/tools.ts';
import { nameOf } from '../../text/targets.ts';
import { zombieOptions } from '../zombies/options.ts';
import { isTower } from './intent.ts';
import { upkeepOptions, workOptions } from './options.ts';

const CANCEL: Option = { label: 'Cancel', icon: 'cross' };

function optionsFor(ui: GameUi, target: Inspection, menu: TargetMenu): Option[] {
  if (target.what === 'unit' && target.card) return zombieOptions(ui, target.card, menu);
  const upkeep = target.what === 'building' ? upkeepOptions(ui, target, menu.at) : [];
  if (ui.building.value) return [...(isTower(target) ? workOptions(ui, target) : []), ...upkeep, CANCEL];
  const inspect: Option = { label: 'Inspect', icon: 'help', act: () => openSidePanel(ui, { kind: 'details', target }) };
  return [...workOptions(ui, target), inspect, ...upkeep];
}

function removalOptions({ id }: BuildingInspection): Option[] {
  return [{ label: 'Confirm', icon: 'shovel', command: { type: 'REMOVE_BUILDING', buildingId: id } }, CANCEL];
}

/** Every action on a target, or the question that comes before its removal. */
export function Menu({ ui, menu }: { ui: GameUi; menu: TargetMenu }): JSX.Element {
  const close = (): void => void (ui.menu.value = undefined);
  const target = useCurrent(menu.target, close);
  const doomed = menu.removing && target.what === 'building' ? target : undefined;
  const title = doomed ? `Remove ${nameOf(target)}?` : nameOf(target);
  const panel = useEntrance([target.id, menu.branch, menu.removing].join());
  return (
    <Beside at={menu.at} gap={12}>
      <div
        ref={panel}
        class={`target-menu panel ${doomed ? 'warning' : ''}`}
        role="dialog"
        aria-label={title}
        onContextMenu={(event) => event.preventDefault()}
      >
        <h3>{title}</h3>
        {doomed && <p>Refund: {listGoods(doomed.refund) || 'nothing'}</p>}
        {(doomed ? removalOptions(doomed) : optionsFor(ui, target, menu)).map((option) => (
          <Choice key={option.label} ui={ui} option={option} onChosen={close} />
        ))}
      </div>
    </Beside>
  );
}
