import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BUILDINGS } from '../../../content/structures.ts';
import { LOOK_ACTIONS, type ActionName } from '../../input/actions.ts';
import { capLabel, keyLabel, keyLabels } from '../../input/bindings.ts';
import { device, usingPad } from '../../input/device.ts';
import { worksIn } from '../../input/perform.ts';
import { Cap } from '../../kit/cap.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import type { Interaction, Spot } from '../../state/interaction.ts';
import { headlineOf, noteOf } from '../../text/targets.ts';
import { placed } from './places.ts';

/** Four corners round the cursor's tile, and a pin where a drag began. */
export function CursorMarks({ ui }: { ui: GameUi }): JSX.Element {
  const { cursor, anchor } = ui;
  return (
    <>
      {anchor.value && <i class="cursor-anchor" style={placed(anchor.value)} />}
      {cursor.value && <i class="tile-cursor" style={placed(cursor.value)} />}
    </>
  );
}

function describe({ hover, blueprint, ghosts }: Interaction, spot: Spot): string[] {
  if (blueprint.value) {
    const refusal = ghosts.value.findLast((ghost) => ghost.refusal)?.refusal;
    const count = ghosts.value.length > 1 ? ` ×${ghosts.value.length}` : '';
    return [BUILDINGS[blueprint.value.type].name + count, refusal ?? 'It fits here'];
  }
  if (!hover.value) return [spot.on?.name ?? 'Open ground'];
  const { target, intent, refusal } = hover.value;
  const action = refusal ?? (intent && `${keyLabel('use')}: ${intent.label}`);
  return [headlineOf(target), noteOf(target), ...(action ? [action] : [])];
}

/** Tells a screen reader what is under the cursor. */
export function CursorVoice({ ui }: { ui: GameUi }): JSX.Element {
  const spot = ui.cursor.value;
  const hover = spot && ui.hover.value;
  const tile = spot && !spot.on ? `Tile ${Math.floor(spot.x)}, ${Math.floor(spot.y)}` : '';
  const sentences = spot ? [...describe(ui, spot), tile].filter(Boolean) : [];
  const text = sentences.map((sentence) => sentence.replace(/\.?$/, '.')).join(' ');
  // A countdown or a wound would otherwise have it speak without a pause.
  const subject = hover ? [hover.target.id, hover.intent?.label, hover.refusal, tile].join() : text;
  return (
    <p class="cursor-voice" aria-live="polite" aria-atomic>
      {useMemo(() => text, [subject])}
    </p>
  );
}

/** A fight has its buttons on the bar of abilities, and needs the room. */
function padLegend(ui: GameUi): Record<string, string[]> {
  if (ui.fighting.value && !ui.building.value) return {};
  const lines: [string, ActionName][] = [
    ['Cursor', 'pan_up'],
    [ui.landmark.value ? 'To the mark' : 'Next thing', 'next_thing'],
    ['Use', 'use'],
    ui.blueprint.value ? ['Put down', 'menu'] : ['Options', 'options'],
    ['Actions', 'action_list'],
    [ui.building.value ? 'Plans' : 'Buttons', 'hud_buttons'],
  ];
  return Object.fromEntries(lines.filter(([, name]) => capLabel(name)).map(([does, name]) => [does, [capLabel(name)]]));
}

/** The cursor's keys, while the world has the focus. */
export function CursorLegend({ ui }: { ui: GameUi }): JSX.Element | null {
  const { anchor, menu } = ui;
  if (device.value !== 'keys' || menu.value || ui.armed.value) return null;
  const keys: Record<string, string[]> = anchor.value
    ? { Extend: keyLabels(LOOK_ACTIONS), Finish: [keyLabel('use')], Cancel: [keyLabel('menu')] }
    : usingPad.value
      ? padLegend(ui)
      : {
          Move: keyLabels(LOOK_ACTIONS),
          [ui.landmark.value ? 'To the mark' : 'Next thing']: [keyLabel('next_thing')],
          Foe: [keyLabel('next_foe')],
          Use: [keyLabel('use')],
          Options: [keyLabel('options')],
          ...(worksIn(ui, 'anchor') && { Drag: [keyLabel('anchor')] }),
          Buttons: ['Tab'],
        };
  if (Object.keys(keys).length === 0) return null;
  return (
    <ul class="cursor-legend wrapped centred panel" aria-label="Cursor keys">
      {Object.entries(keys).map(([does, caps]) => (
        <li key={does} class="iconed">
          {caps.map((cap) => (
            <Cap key={cap} text={cap} />
          ))}
          {does}
        </li>
      ))}
    </ul>
  );
}
