// What calling the blood moon early would bring and cost, before the player chooses.
import type { JSX } from 'preact';
import { bossOf } from '../../../content/bosses.ts';
import { DAYS_PER_WEEK, DUSK_HOUR } from '../../../content/calendar.ts';
import { EARLY_MOON } from '../../../content/early-moon.ts';
import type { Hud } from '../../../protocol/hud.ts';
import type { MoonCall } from '../../../protocol/labour.ts';
import { Dialog, type PanelProps } from '../../kit/dialog.tsx';
import { Facts } from '../../kit/facts.tsx';
import { GoodsList } from '../../kit/goods-list.tsx';
import { useRefusal } from '../../state/answers.ts';
import { membersOf } from '../../state/party.ts';
import { clockText, countText, numberText } from '../../text/format.ts';
import { tiredText } from '../../text/labour.ts';
import { namesText } from '../../text/players.ts';
import { CommandButton } from '../parts/command-button.tsx';

function Terms({ hud, call }: { hud: Hud; call: MoonCall }): JSX.Element {
  const { days, goods, xp, ripens, boon } = call;
  const { nextMoon, repairs, labour, zombies } = hud;
  const broken = repairs.damaged + repairs.destroyed;
  const from = (least: number): string => `No (from ${least} days)`;
  return (
    <div class="labour" role="group" aria-label="Terms" tabIndex={0}>
      <p>
        Skip to day {DAYS_PER_WEEK}, {clockText(DUSK_HOUR - EARLY_MOON.warningHours)}. You are paid at once for each
        whole day that you give up. Nothing is gathered, built or rested in them, and you miss their visitors.
      </p>
      <Facts
        facts={{
          'Days given up': days,
          Goods: days > 0 ? <GoodsList goods={goods} /> : 'None',
          XP: numberText(xp),
          'Every crop ripens': ripens ? 'Yes' : from(EARLY_MOON.ripensFrom),
          'A further relic': boon ? 'Yes' : bossOf(nextMoon.week) ? from(EARLY_MOON.boonFrom) : 'Only with a boss',
        }}
      />
      <p>
        You face a wave of {numberText(nextMoon.size)} with {countText(zombies.active, 'zombie', 'zombies')}.{' '}
        <em class="bad">
          {labour.tired > 0 && tiredText(labour)}{' '}
          {broken > 0 && `${countText(broken, 'structure needs', 'structures need')} mending.`}
        </em>
      </p>
    </div>
  );
}

export function CallTheMoon({ ui, onClose }: PanelProps): JSX.Element {
  const hud = ui.live;
  const { moonCall, player } = hud;
  const refusal = useRefusal({ type: 'CALL_MOON' });
  const awaited = membersOf(hud, moonCall?.awaited ?? []).filter(({ id }) => id !== player.id);
  return (
    <Dialog title="Call the moon" icon="omen" tone="blood" modal={false} onClose={onClose}>
      {moonCall ? <Terms hud={hud} call={moonCall} /> : <p>{refusal}</p>}
      {awaited.length > 0 && <p role="status">{namesText(awaited)} must call it too.</p>}
      {moonCall && (
        <footer>
          {moonCall.callers.includes(player.id) ? (
            <CommandButton command={{ type: 'CANCEL_MOON_CALL' }}>Take back my call</CommandButton>
          ) : (
            <CommandButton primary command={{ type: 'CALL_MOON' }} onDone={onClose}>
              Call it now
            </CommandButton>
          )}
        </footer>
      )}
    </Dialog>
  );
}
