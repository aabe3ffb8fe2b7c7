import type { JSX } from 'preact';
import { branchSprite } from '../../../content/sprites.ts';
import { TOP_RANK, turretOf, type TowerType } from '../../../content/towers.ts';
import type { BuildingInspection } from '../../../protocol/inspection.ts';
import { Choice } from '../../kit/choice.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { nextUpgrades, upgradeOption } from '../targets/options.ts';

/** A tower's numbers, and what it can become. */
export function Tower({ ui, tower, type }: { ui: GameUi; tower: BuildingInspection; type: TowerType }): JSX.Element {
  const { upgrade } = tower;
  const { attack, range, reloadSeconds, does } = turretOf(type, upgrade, ui.mode.value.paced);
  return (
    <>
      <Facts
        facts={{
          Attack: `${does === 'swallow' ? 'A kill' : Math.round(attack)} every ${Number(reloadSeconds.toFixed(1))} s`,
          Range: `${range + ui.live.perks.towerRange} tiles`,
          ...(upgrade && { Rank: `${upgrade.rank} of ${TOP_RANK}` }),
        }}
      />
      {!upgrade && <small>It can take one branch, for good.</small>}
      {nextUpgrades(tower).map((next) => (
        <div key={next.branch} class="tower-branch row">
          {!upgrade && <Thumbnail name={`${branchSprite(next.branch)}:0`} />}
          <Choice ui={ui} option={upgradeOption(tower, next)} />
        </div>
      ))}
    </>
  );
}
