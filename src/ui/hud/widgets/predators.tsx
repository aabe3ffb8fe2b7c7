import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { PREDATORS, WILDEBEEST, type PredatorKind } from '../../../content/wildlife.ts';
import { how } from '../../input/instructions.ts';
import { Art } from '../../kit/art.tsx';
import { CloseButton } from '../../kit/close-button.tsx';
import { Meter } from '../../kit/meter.tsx';
import { isUnbeaten } from '../../news/wildlife.ts';
import { isReplay, type GameUi } from '../../state/game-ui.ts';
import { PREDATOR_ICONS } from '../../text/descriptions.ts';

/** How near the wildebeest is to giving up. Birds have no bar. */
export function Annoyance({ ui }: { ui: GameUi }): JSX.Element | null {
  const { annoyance } = ui.live;
  if (annoyance === null) return null;
  return (
    <section class="annoyance-bar panel warning" style={{ '--parts': WILDEBEEST.hits }}>
      <Art name="horns" />
      <h2>Wildebeest Annoyance</h2>
      <p>
        {annoyance}/{WILDEBEEST.hits}
      </p>
      <Meter kind="annoyance" label="Wildebeest Annoyance" value={annoyance} most={WILDEBEEST.hits} />
    </section>
  );
}

const dismissedByGame = new WeakMap<GameUi, Signal<PredatorKind[]>>();

/** Kept with the game, since each fight takes the farm's HUD down. */
function dismissedHints(ui: GameUi): Signal<PredatorKind[]> {
  if (!dismissedByGame.has(ui)) dismissedByGame.set(ui, signal([]));
  return dismissedByGame.get(ui)!;
}

/** How to be rid of the latest predator to come. It goes once the player has shown that they know. */
export function PredatorHint({ ui }: { ui: GameUi }): JSX.Element | null {
  const dismissed = dismissedHints(ui);
  const hud = ui.live;
  const predator = hud.predators.findLast(({ kind }) => isUnbeaten(hud, kind) && !dismissed.value.includes(kind));
  if (!predator || isReplay(ui)) return null;
  const { kind } = predator;
  const { name, about } = PREDATORS[kind];
  const remedy =
    hud.inventory.walnuts > 0
      ? `${how({ aim: 'it', press: 'throw' })}.`
      : 'You have none: pick some from a walnut tree.';
  return (
    <section class="predator-hint row panel warning" aria-label="Hint">
      <Art name={PREDATOR_ICONS[kind]} />
      <p>
        <strong>{name}!</strong> {about} {remedy}
      </p>
      <CloseButton label="Hide the hint" onClick={() => (dismissed.value = [...dismissed.value, kind])} />
    </section>
  );
}
