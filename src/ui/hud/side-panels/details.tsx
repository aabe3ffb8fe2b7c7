import type { JSX } from 'preact';
import { CREATURES } from '../../../content/creatures.ts';
import { ITEMS } from '../../../content/items.ts';
import { BIOMES } from '../../../content/land.ts';
import { CURSES } from '../../../content/loot.ts';
import { NODES } from '../../../content/nodes.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { isTower } from '../../../content/towers.ts';
import type { BuildingInspection, Inspection, NodeInspection } from '../../../protocol/inspection.ts';
import { Art } from '../../kit/art.tsx';
import { Choice } from '../../kit/choice.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Meter } from '../../kit/meter.tsx';
import { portraitOf } from '../../kit/portraits.ts';
import { SidePanelFrame } from '../../kit/side-panel.tsx';
import { Thumbnail } from '../../kit/thumbnail.tsx';
import { useCurrent } from '../../state/answers.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { spanText } from '../../text/format.ts';
import { headlineOf, nameOf, noteOf, percentText, remainingText, yieldText } from '../../text/targets.ts';
import { repairOption, workOptions } from '../targets/options.ts';
import { Crop } from './crop.tsx';
import { Tower } from './tower.tsx';
import { Workshop } from './workshop.tsx';

function TargetSummary({ target }: { target: Inspection }): JSX.Element {
  return (
    <div class="target-summary row">
      <Thumbnail name={portraitOf(target)} />
      <p>{noteOf(target)}</p>
    </div>
  );
}

function Curse({ node: { tier = 0, might = 1 } }: { node: NodeInspection }): JSX.Element {
  const { guardians, xp, hoard } = CURSES[tier];
  const strength = might === 1 ? 'Ordinary' : `${might.toFixed(1)}× ordinary`;
  return (
    <>
      <Facts facts={{ Tier: `${tier + 1} of ${CURSES.length}`, Strength: strength, XP: xp }} />
      <ul aria-label="Guardians">
        {[...new Set(guardians)].map((kind) => (
          <li key={kind} class="row">
            <Art name={kind} />
            {CREATURES[kind].name} ×{guardians.filter((other) => other === kind).length}
          </li>
        ))}
      </ul>
      <small>Hoard: {yieldText(hoard)}</small>
    </>
  );
}

function Store({ store }: { store: NonNullable<BuildingInspection['store']> }): JSX.Element {
  const { item, count, most, secondsToNext } = store;
  return (
    <>
      <Meter kind="health" label={ITEMS[item].name} value={count} most={most}>
        {count}/{most}, {secondsToNext === undefined ? 'full' : `next in ${spanText(secondsToNext)}`}
      </Meter>
      {count > 0 && <p>{`Collect ${count} ${ITEMS[item].name}?`}</p>}
    </>
  );
}

function Building({ ui, building }: { ui: GameUi; building: BuildingInspection }): JSX.Element {
  const { type, state, plot, store, construction, hp, maxHp } = building;
  const { works } = BUILDINGS[type];
  const isReady = state !== 'building' && state !== 'destroyed';
  const options = isReady && !works && !isTower(type) ? workOptions(ui, building) : [];
  if (hp < maxHp) options.push(repairOption(building));
  return (
    <>
      {plot?.crop ? <Crop crop={plot.crop} watered={plot.watered} /> : <TargetSummary target={building} />}
      {plot && (
        <p>
          {BIOMES[plot.biome].name}: <small>{BIOMES[plot.biome].about}</small>
        </p>
      )}
      {construction && (
        <Meter kind="hut" label="Construction" value={construction.progress * 100} most={100}>
          {percentText(construction.progress)}, {remainingText(construction)}
        </Meter>
      )}
      {isReady && store && <Store store={store} />}
      {isReady && works && <Workshop ui={ui} building={building} works={works} />}
      {isReady && isTower(type) && <Tower ui={ui} tower={building} type={type} />}
      {options.map((option) => (
        <Choice key={option.label} ui={ui} option={option} />
      ))}
    </>
  );
}

interface DetailsProps {
  ui: GameUi;
  /** The target as it was when it was clicked. */
  opened: Inspection;
  onClose: () => void;
}

/** All about one thing in the world, kept up to date. */
export function Details({ ui, opened, onClose }: DetailsProps): JSX.Element {
  const target = useCurrent(opened, onClose);
  if (target.what === 'building') {
    return (
      <SidePanelFrame title={nameOf(target)} onClose={onClose}>
        <Building ui={ui} building={target} />
      </SidePanelFrame>
    );
  }
  return (
    <SidePanelFrame title={headlineOf(target)} onClose={onClose}>
      <TargetSummary target={target} />
      {target.what === 'node' && NODES[target.type].cursed && <Curse node={target} />}
      {workOptions(ui, target).map((option) => (
        <Choice key={option.label} ui={ui} option={option} onChosen={onClose} />
      ))}
    </SidePanelFrame>
  );
}
