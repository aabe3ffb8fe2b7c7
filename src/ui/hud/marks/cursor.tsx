import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BUILDINGS } from '../../../content/structures.ts';
import { LOOK_ACTIONS } from '../../input/actions.ts';
import { keyLabel, keyLabels } from '../../input/bindings.ts';
import { device } from '../../input/device.ts';
import { worksIn } from '../../input/perform.ts';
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

/** The cursor's keys, while the world has the focus. */
export function CursorLegend({ ui }: { ui: GameUi }): JSX.Element | null {
  const { anchor, menu } = ui;
  if (device.value !== 'keys' || menu.value || ui.armed.value) return null;
  const keys: Record<string, string[]> = anchor.value
    ? { Extend: keyLabels(LOOK_ACTIONS), Finish: [keyLabel('use')], Cancel: [keyLabel('menu')] }
    : {
        Move: keyLabels(LOOK_ACTIONS),
        [ui.landmark.value ? 'To the mark' : 'Next thing']: [keyLabel('next_thing')],
        Foe: [keyLabel('next_foe')],
        Use: [keyLabel('use')],
        Options: [keyLabel('options')],
        ...(worksIn(ui, 'anchor') && { Drag: [keyLabel('anchor')] }),
        Buttons: ['Tab'],
      };
  return (
    <ul class="cursor-legend wrapped centred panel" aria-label="Cursor keys">
      {Object.entries(keys).map(([does, caps]) => (
        <li key={does} class="iconed">
          {caps.map((cap) => (
            <kbd key={cap}>{cap}</kbd>
          ))}
          {does}
        </li>
      ))}
    </ul>
  );
}
