import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { IDOLS } from '../../../content/endless.ts';
import { OMENS } from '../../../content/omens.ts';
import { an } from '../../../core/articles.ts';
import { Art } from '../../kit/art.tsx';
import { GoodsList } from '../../kit/goods-list.tsx';
import { NextWeek } from '../../kit/next-week.tsx';
import { Tip } from '../../kit/tip.tsx';
import { VoteClock } from '../../party/votes.tsx';
import { isReplay, type GameUi } from '../../state/game-ui.ts';
import { useServices } from '../../state/services.ts';
import { countText } from '../../text/format.ts';
import { Happenings } from './happenings.tsx';

export function RepairAll({ ui }: { ui: GameUi }): JSX.Element | null {
  const { send } = useServices();
  const { damaged, destroyed, cost } = ui.live.repairs;
  const tip = useId();
  if (damaged + destroyed === 0) return null;
  return (
    <button class="button" data-label="Repair all" aria-describedby={tip} onClick={() => void send({ type: 'REPAIR' })}>
      <Art name="repair" />
      Repair all
      <GoodsList goods={cost} />
      <Tip id={tip} title={`${damaged} damaged, ${destroyed} destroyed`}>
        Mends and rebuilds all that you can afford.
      </Tip>
    </button>
  );
}

/** What stands outside the walls in Endless Night. */
function Sallies({ ui }: { ui: GameUi }): JSX.Element | null {
  if (!ui.live.endless) return null;
  const { idols, curse, reliquary } = ui.live.endless;
  return (
    <>
      {idols.length > 0 && (
        <section class="omen panel" aria-label="Idols" tabIndex={0}>
          <Art name="omen" />
          {countText(idols.length, 'idol', 'idols')}: {curse > 1 ? `buildings take ×${curse}` : 'waking'}
          <Tip title="Break it">Stand in its circle and strike {IDOLS.blows} times. Nothing else can harm it.</Tip>
        </section>
      )}
      {reliquary && (
        <section class="omen panel" aria-label="Reliquary" tabIndex={0}>
          <Art name="boon" />
          Reliquary: {reliquary.secondsLeft} s
          <Tip title="Fetch it">Step into its circle for an upgrade and supplies.</Tip>
        </section>
      )}
    </>
  );
}

/** What wants the player's attention this week. Each shows only while it applies. */
export function Reminders({ ui }: { ui: GameUi }): JSX.Element {
  const { send } = useServices();
  const { coming, boons, moon, sleep } = ui.live;
  const { calendar, cards } = ui.mode.value;

  function reopenBoons(): void {
    ui.panel.value = undefined;
    ui.announcement.value = 'boon';
  }

  return (
    <div class="reminders">
      <Sallies ui={ui} />
      {boons.offered.length > 0 && !(ui.shared.value && ui.announcement.value === 'boon') && (
        <button class="button primary" onClick={reopenBoons}>
          <Art name="boon" />
          {ui.shared.value ? 'Vote for' : 'Choose'} {cards === 'boon' ? 'a relic' : an(cards)}
          {boons.waiting > 1 && ` (${boons.waiting})`} <VoteClock ui={ui} />
        </button>
      )}
      <Happenings ui={ui} />
      {coming.omen && calendar && (
        <section class="omen panel" aria-label="Omen" tabIndex={0}>
          <Art name="omen" />
          Omen: {OMENS[coming.omen].name}
          {coming.from && `, from the ${coming.from}`}
          <Tip title="On this week's blood moon">{OMENS[coming.omen].about}</Tip>
        </section>
      )}
      {moon.phase === 'cleared' && calendar && !sleep && (
        <button class="button primary" onClick={() => void send({ type: 'SLEEP' })}>
          <Art name="bed" />
          Sleep until dawn
        </button>
      )}
      {ui.stayed.value && moon.phase !== 'raging' && !isReplay(ui) && ui.hostName.value === undefined && (
        <NextWeek ui={ui} />
      )}
      <RepairAll ui={ui} />
    </div>
  );
}
