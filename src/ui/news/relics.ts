// What the page shows when a relic is gained, or fires.
import { RELIC_NAMES, RELICS, type Relic } from '../../content/relics.ts';
import type { CountsByEvent } from '../../protocol/events.ts';
import type { GameUi } from '../state/game-ui.ts';
import { toast } from '../state/notices.ts';

/** These come seldom enough to be told of each time. Any other is told of only the first time. */
const RARE_HOOKS = new Set(['dawn', 'moonrise']);

function tell(ui: GameUi, relic: Relic, text: string): void {
  toast(ui, { icon: relic, tone: 'good', text, detail: RELICS[relic].about, topic: 'relic' });
}

export function tellOfRelics(ui: GameUi, events: CountsByEvent): void {
  for (const relic of RELIC_NAMES) {
    const { name, trigger } = RELICS[relic];
    if (events[`relic_gained:${relic}`]) tell(ui, relic, `Relic gained: ${name}`);
    if (!trigger || !events[`relic_fired:${relic}`]) continue;
    const { [relic]: before = 0 } = ui.relicFirings.value;
    ui.relicFirings.value = { ...ui.relicFirings.value, [relic]: before + 1 };
    if (before === 0 || RARE_HOOKS.has(trigger.on)) tell(ui, relic, name);
  }
}
