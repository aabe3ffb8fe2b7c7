import type { JSX } from 'preact';
import { HudChat } from '../party/chat.tsx';
import { UpgradeVote } from '../party/upgrade-vote.tsx';
import { compact } from '../state/compact.ts';
import { isReplay, type GameUi } from '../state/game-ui.ts';
import { Landmark } from './guide/landmark.tsx';
import { InteractionLayer } from './interaction.tsx';
import { CompactHud } from './layouts/compact-hud.tsx';
import { FarmHud } from './layouts/farm-hud.tsx';
import { FightHud } from './layouts/fight-hud.tsx';
import { AbilityBar } from './widgets/ability-bar.tsx';
import { Alarms, Banner } from './widgets/alerts.tsx';
import { Companion } from './widgets/companion.tsx';
import { EdgeArrows } from './widgets/edge-arrows.tsx';
import { FightStrip } from './widgets/fight-strip.tsx';
import { Lag } from './widgets/lag.tsx';
import { ReplayBar } from './widgets/replay-bar.tsx';

/** A click leaves the focus alone, or the next key would ring the button and pin its tooltip open. */
function keepFocus(event: MouseEvent): void {
  // A field needs the focus, and a drag starts only from a press that was not prevented.
  if (!(event.target as Element).closest('input, select, [draggable=true]')) event.preventDefault();
}

/** On its own, so that each step of the playback redraws only the bar. */
function Playback({ ui }: { ui: GameUi }): JSX.Element | null {
  const { replay } = ui.live;
  return replay && <ReplayBar playback={replay} />;
}

/** The HUD. Later children lie over earlier ones, and only its controls take the pointer from the world. */
export function GameHud({ ui }: { ui: GameUi }): JSX.Element {
  const isFighting = ui.fighting.value;
  const Edges = isFighting ? FightHud : FarmHud;
  return (
    <div class={`hud ${isFighting ? 'fighting' : ''}`} onMouseDown={keepFocus}>
      <Landmark ui={ui} />
      {!isReplay(ui) && <InteractionLayer ui={ui} />}
      <Alarms ui={ui} />
      <EdgeArrows ui={ui} />
      <Banner ui={ui} />
      {compact.value ? <CompactHud ui={ui} /> : <Edges ui={ui} />}
      {!compact.value && !isFighting && <Companion ui={ui} />}
      {!compact.value && <HudChat ui={ui} />}
      {!compact.value && <UpgradeVote ui={ui} />}
      {!isFighting && !compact.value && <FightStrip ui={ui} />}
      <Lag ui={ui} />
      {isReplay(ui) ? <Playback ui={ui} /> : !compact.value && <AbilityBar ui={ui} />}
    </div>
  );
}
