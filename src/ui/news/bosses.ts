// What the page says as a boss rises, changes and falls.
import { BOSS_KINDS, BOSSES } from '../../content/bosses.ts';
import { ENEMIES } from '../../content/creatures.ts';
import type { CountsByEvent } from '../../protocol/events.ts';
import type { BossHud } from '../../protocol/fights.ts';
import type { Notice } from '../state/game-ui.ts';

export function* bossNotices(events: CountsByEvent): Generator<Notice> {
  for (const kind of BOSS_KINDS) {
    const name = `The ${ENEMIES[kind].name.toLowerCase()}`;
    if (events[`boss_rose:${kind}`]) yield { icon: 'warning', tone: 'blood', text: `${name} has come` };
    if (events[`boss_slain:${kind}`])
      yield { icon: 'skull', tone: 'good', text: `${name} is slain`, detail: 'Its hoard is yours.' };
  }
}

/** The line under a boss's bar gives way to each move, so a new phase is also told where there is time to read it. */
export function* phaseNotices(before: BossHud[], now: BossHud[]): Generator<Notice> {
  for (const { id, kind, phase } of now) {
    if (before.some((last) => last.id === id && last.phase < phase))
      yield { icon: 'warning', tone: 'blood', text: BOSSES[kind].phases[phase].hint };
  }
}
