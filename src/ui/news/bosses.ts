// What the page says as a boss rises and falls.
import { BOSS_KINDS } from '../../content/bosses.ts';
import { ENEMIES } from '../../content/creatures.ts';
import type { CountsByEvent } from '../../protocol/events.ts';
import type { Notice } from '../state/game-ui.ts';

export function* bossNotices(events: CountsByEvent): Generator<Notice> {
  for (const kind of BOSS_KINDS) {
    const name = `The ${ENEMIES[kind].name.toLowerCase()}`;
    if (events[`boss_rose:${kind}`]) yield { icon: 'warning', tone: 'blood', text: `${name} has come` };
    if (events[`boss_slain:${kind}`])
      yield { icon: 'skull', tone: 'good', text: `${name} is slain`, detail: 'Its hoard is yours.' };
  }
}
