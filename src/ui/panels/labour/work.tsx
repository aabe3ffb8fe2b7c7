// How many zombies are at each kind of work, and the farm's standing orders.
import type { JSX } from 'preact';
import type { Icon } from '../../../art/icons/index.ts';
import { DUTIES } from '../../../content/care.ts';
import { FERTILIZER_NAMES } from '../../../content/farming.ts';
import { ITEMS } from '../../../content/items.ts';
import { GATHERED_ITEMS, REST_DAYS, WORK_DUTIES, type WorkDuty } from '../../../content/labour.ts';
import { namesOf } from '../../../core/table.ts';
import type { LabourHud, StandingOrders } from '../../../protocol/labour.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog, type PanelProps } from '../../kit/dialog.tsx';
import { Stepper, type StepperButton } from '../../kit/stepper.tsx';
import { useRefusal } from '../../state/answers.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { useServices } from '../../state/services.ts';
import { openSidePanel } from '../../state/tools.ts';
import { numberText } from '../../text/format.ts';
import { tiredText, wantsText } from '../../text/labour.ts';

const CREW_NOTES: Record<WorkDuty, string> = {
  work: 'Chop and dig near the farm.',
  tend: 'Harvest, replant and water.',
  haul: 'Fetch piles. Serve wells and mills.',
};

interface OrderRow<Value> {
  icon: Icon;
  name: string;
  note: string;
  values: readonly Value[];
  textOf(value: Value): string;
}

/** More coins than any farm has. */
const ALL_COINS = 1_000_000_000;

// prettier-ignore
const ORDERS: { [Name in keyof StandingOrders]: OrderRow<StandingOrders[Name]> } = {
  restDays: {
    icon: 'bed', name: 'Rest', note: 'Two days undo all fatigue.', values: REST_DAYS,
    textOf: (days) => ['None', 'Day 7', 'Days 6, 7'][days],
  },
  gather: {
    icon: 'axe', name: 'Gather first', note: 'What gatherers go for.', values: ['scarcest', ...GATHERED_ITEMS],
    textOf: (item) => (item === 'scarcest' ? 'Scarcest' : ITEMS[item].name),
  },
  fertilizer: {
    icon: 'fertilizer', name: 'Fertilizer', note: 'Spread from your stock.', values: ['none', ...FERTILIZER_NAMES],
    textOf: (item) => (item === 'none' ? 'None' : ITEMS[item].name),
  },
  coinsKept: {
    icon: 'darkCoins', name: 'Coins kept', note: 'The rest may buy seed.', values: [0, 50, 250, 1000, ALL_COINS],
    textOf: (coins) => (coins === ALL_COINS ? 'All' : numberText(coins)),
  },
  mergeSurplus: {
    icon: 'merge', name: 'Merge surplus', note: 'Three alike in the crypt.', values: [false, true],
    textOf: (merges) => (merges ? 'Yes' : 'No'),
  },
};

function Crew({ labour, duty }: { labour: LabourHud; duty: WorkDuty }): JSX.Element {
  const { send } = useServices();
  const { name } = DUTIES[duty];
  const count = labour.crews[duty];
  const staffing = (workers: number) => ({ type: 'SET_WORKERS', duty, count: Math.max(0, workers) }) as const;
  const button = (label: string, workers: number, whyNot?: string): StepperButton => ({
    label: `${label} to ${name.toLowerCase()}`,
    whyNot,
    press: () => void send(staffing(workers)),
  });
  return (
    <Stepper
      icon={duty}
      name={name}
      note={CREW_NOTES[duty]}
      signs="-+"
      back={button('One fewer', count - 1, count === 0 ? 'Nobody is at it.' : undefined)}
      on={button('One more', count + 1, useRefusal(staffing(count + 1)))}
    >
      {count}
    </Stepper>
  );
}

function Order({ labour, order }: { labour: LabourHud; order: keyof StandingOrders }): JSX.Element {
  const { send } = useServices();
  const row: OrderRow<StandingOrders[typeof order]> = ORDERS[order];
  const value = labour.orders[order];
  const button = (label: string, step: number): StepperButton => ({
    label: `${row.name}: ${label}`,
    press() {
      const next = row.values.at((row.values.indexOf(value) + step) % row.values.length);
      void send({ type: 'SET_STANDING_ORDERS', [order]: next });
    },
  });
  return (
    <Stepper
      icon={row.icon}
      name={row.name}
      note={row.note}
      signs="<>"
      back={button('previous', -1)}
      on={button('next', 1)}
    >
      {row.textOf(value)}
    </Stepper>
  );
}

function chooseReplanting(ui: GameUi): void {
  ui.panel.value = undefined;
  openSidePanel(ui, { kind: 'replanting', plots: [] });
}

export function Work({ ui, onClose }: PanelProps): JSX.Element {
  const { labour } = ui.live;
  const isAnyoneResting = labour.isResting && WORK_DUTIES.some((duty) => labour.crews[duty] > 0);
  return (
    <Dialog title="Work" icon="work" modal={false} wide onClose={onClose}>
      <div class="labour work">
        <section>
          <h3>Workers</h3>
          <ul aria-label="Workers">
            {WORK_DUTIES.map((duty) => (
              <Crew key={duty} labour={labour} duty={duty} />
            ))}
          </ul>
          <p>
            {tiredText(labour)} {isAnyoneResting && 'Work has stopped for the blood moon.'}{' '}
            <em class="bad">{wantsText(labour)}</em>
          </p>
        </section>
        <section>
          <h3>Standing orders</h3>
          <ul aria-label="Standing orders">
            {namesOf(ORDERS).map((order) => (
              <Order key={order} labour={labour} order={order} />
            ))}
          </ul>
          <Button text="Replant every plot with…" onClick={() => chooseReplanting(ui)} />
        </section>
      </div>
    </Dialog>
  );
}
