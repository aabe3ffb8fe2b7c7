import type { JSX } from 'preact';
import { entriesOf } from '../../../content/items.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { keyLabel } from '../../input/bindings.ts';
import { device, usingPad } from '../../input/device.ts';
import { Art } from '../../kit/art.tsx';
import { Beside } from '../../kit/beside.tsx';
import { ActionCap, Cap } from '../../kit/cap.tsx';
import { Price } from '../../kit/price.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import type { Blueprint, Hover } from '../../state/interaction.ts';
import { headlineOf, noteOf } from '../../text/targets.ts';
import { summaryOf } from '../../text/zombies.ts';

function Refusal({ reason }: { reason: string }): JSX.Element {
  return (
    <p class="refusal iconed">
      <Art name="cross" />
      {reason}
    </p>
  );
}

function HoverTip({ hover: { target, intent, refusal } }: { hover: Hover }): JSX.Element {
  return (
    <>
      <h3>{headlineOf(target)}</h3>
      <p>{noteOf(target)}</p>
      {target.what === 'unit' && target.card && <p>{summaryOf(target.card)}</p>}
      {refusal && <Refusal reason={refusal} />}
      {!refusal && intent && (
        <p class="prompt iconed">
          <Cap text={device.value === 'keys' ? keyLabel('use') : 'Click'} /> {intent.label}
        </p>
      )}
    </>
  );
}

function BlueprintTip({ ui, blueprint }: { ui: GameUi; blueprint: Blueprint }): JSX.Element {
  const { name, cost, lines, rotates } = BUILDINGS[blueprint.type];
  const ghosts = ui.ghosts.value;
  const placed = ghosts.filter(({ refusal }) => !refusal).length;
  const reason = ghosts.findLast(({ refusal }) => refusal)?.refusal;
  const total = Object.fromEntries(entriesOf(cost).map(([item, count]) => [item, count * Math.max(placed, 1)]));
  return (
    <>
      <h3>
        {name} {ghosts.length > 1 && (placed < ghosts.length ? `(${placed} of ${ghosts.length})` : `(${placed})`)}
      </h3>
      {blueprint.moving ? <p>Moving is free.</p> : <Price ui={ui} goods={total} />}
      {reason && <Refusal reason={reason} />}
      {lines && !blueprint.moving && !blueprint.lineFrom && (
        <p class="prompt iconed">
          <Cap text={device.value === 'keys' ? keyLabel(usingPad.value ? 'use' : 'anchor') : 'Drag'} />{' '}
          {usingPad.value ? 'Hold and move for a line' : 'Lay a line'}
        </p>
      )}
      {rotates && (
        <p class="prompt iconed">
          <ActionCap action="rotate" /> Rotate
        </p>
      )}
    </>
  );
}

/** The words beside the pointer: about the blueprint on it, or else about what is under it. */
export function PointerTip({ ui }: { ui: GameUi }): JSX.Element | null {
  const [blueprint, hover] = [ui.blueprint.value, ui.hover.value];
  const pointer = blueprint || hover ? ui.pointer.value : undefined;
  if (!pointer || ui.menu.value) return null;
  // It keeps clear of the ghost's footprint.
  const gap = 28 + (blueprint ? (BUILDINGS[blueprint.type].size * ui.mapTransform.value.tile) / 2 - 16 : 0);
  return (
    <Beside at={pointer} gap={gap}>
      <div class="pointer-tip panel" role="tooltip">
        {blueprint ? <BlueprintTip ui={ui} blueprint={blueprint} /> : hover && <HoverTip hover={hover} />}
      </div>
    </Beside>
  );
}
