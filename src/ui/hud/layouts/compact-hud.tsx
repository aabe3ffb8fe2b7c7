import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isArmed } from '../../input/combat.ts';
import { Button } from '../../kit/button.tsx';
import { HudChat } from '../../party/chat.tsx';
import { PartyNotices } from '../../party/notices.tsx';
import { PartyButton, Roster } from '../../party/roster.tsx';
import { UpgradeVote } from '../../party/upgrade-vote.tsx';
import { isReplay, togglePanel, type GameUi } from '../../state/game-ui.ts';
import { touching } from '../../state/screen.ts';
import { Guide } from '../guide/guide.tsx';
import { NextStep } from '../guide/next-step.tsx';
import { Minimap } from '../minimap/minimap.tsx';
import { AbilityBar } from '../widgets/ability-bar.tsx';
import { Toasts } from '../widgets/alerts.tsx';
import { BoonsHeld } from '../widgets/boons-held.tsx';
import { Calendar } from '../widgets/calendar.tsx';
import { Coming } from '../widgets/coming.tsx';
import { Companion } from '../widgets/companion.tsx';
import { FightStrip } from '../widgets/fight-strip.tsx';
import { FrameFight } from '../widgets/frame-fight.tsx';
import { Joystick } from '../widgets/joystick.tsx';
import { Pouch } from '../widgets/pouch.tsx';
import { Annoyance, PredatorHint } from '../widgets/predators.tsx';
import { BarButtons, QuickActions } from '../widgets/quick-actions.tsx';
import { Reminders, RepairAll } from '../widgets/reminders.tsx';
import { Resources } from '../widgets/resources.tsx';
import { Siege } from '../widgets/siege.tsx';
import { PauseButton, Toolbar } from '../widgets/toolbar.tsx';
import { TouchPrompt } from '../widgets/touch-prompt.tsx';
import { Vitals } from '../widgets/vitals.tsx';
import { Waves } from '../widgets/waves.tsx';
import { WeatherNow } from '../widgets/weather.tsx';
import { ZombieCounter } from '../widgets/zombie-counter.tsx';
import { Army } from './fight-hud.tsx';

/** While it is shut it is only unseen, so that a button which the guide means can come out of it alone. */
function Tray({ ui, isOpen }: { ui: GameUi; isOpen: boolean }): JSX.Element {
  return (
    <div id="tray" class={`tray ${isOpen ? 'open' : ''}`}>
      {ui.mode.value.building && <QuickActions ui={ui} />}
      <Toolbar ui={ui} />
      {!isReplay(ui) && <Pouch ui={ui} />}
      <div class="tray-cards">
        {ui.mode.value.farming ? <ZombieCounter ui={ui} /> : <Army ui={ui} />}
        {!ui.mode.value.farming && !isReplay(ui) && (
          <Button text="Spells" onClick={() => togglePanel(ui, 'spellbook')} />
        )}
        <Companion ui={ui} />
        {isOpen && !isReplay(ui) && <Minimap ui={ui} />}
        {ui.mode.value.farming && <WeatherNow ui={ui} />}
        {ui.mode.value.building && <BoonsHeld ui={ui} />}
      </div>
    </div>
  );
}

/** The HUD of every scenario where room is short: what play needs at the edges, and the rest in a tray. */
export function CompactHud({ ui }: { ui: GameUi }): JSX.Element {
  const open = useSignal(false);
  const { panel, menuOpen, building, selection, announcement, guided, chatting } = ui;
  const inFront = [
    panel.value,
    menuOpen.value,
    building.value,
    selection.value.length,
    announcement.value,
    chatting.value,
  ];
  useLayoutEffect(() => void (open.value = false), inFront);
  const isFarm = ui.mode.value.farming;
  const playing = !isReplay(ui);
  return (
    <div class="compact-hud">
      <div class="top-row">
        <Vitals ui={ui} />
        {ui.mode.value.building && <Resources ui={ui} />}
        {ui.mode.value.stage === 'week' && <Calendar ui={ui} />}
        <PauseButton ui={ui} />
      </div>
      <div class="rail">
        <button
          class="button"
          aria-expanded={open.value}
          aria-controls="tray"
          onClick={() => (open.value = !open.value)}
        >
          <i class="glyph bars" />
          <small>More</small>
        </button>
        {ui.mode.value.building && playing && <BarButtons ui={ui} bar="quick" pinned />}
        <PartyButton ui={ui} name="ping" />
      </div>
      <Tray ui={ui} isOpen={open.value} />
      <div class="news">
        <div class="advice">
          <Roster ui={ui} />
          <FrameFight ui={ui} />
          <PartyNotices ui={ui} />
          <HudChat ui={ui} />
          <PredatorHint ui={ui} />
          {isFarm && playing && (guided.value ? <Guide ui={ui} /> : <NextStep ui={ui} />)}
          {ui.mode.value.building ? (
            <Reminders ui={ui} />
          ) : (
            <div class="reminders">{playing && <RepairAll ui={ui} />}</div>
          )}
        </div>
        <div class="threats">
          <Annoyance ui={ui} />
          {ui.mode.value.stage === 'wave' ? <Waves ui={ui} /> : <Siege ui={ui} />}
          <FightStrip ui={ui} />
          {isFarm && <Coming ui={ui} />}
          <Toasts ui={ui} />
        </div>
      </div>
      {playing && (
        <div class="bottom-row">
          {touching.value && <Joystick />}
          {touching.value && <TouchPrompt ui={ui} />}
          {!(touching.value && (isArmed(ui) || ui.blueprint.value)) && <UpgradeVote ui={ui} />}
          <AbilityBar ui={ui} />
        </div>
      )}
    </div>
  );
}
