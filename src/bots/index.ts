import { namesOf, tableOf } from '../core/table.ts';
import type { WorldHud } from '../protocol/hud.ts';
import { isAttending, type Bot, type PlayerApi } from './bot.ts';
import { casual } from './casual.ts';
import { hasty } from './expert/hasty.ts';
import { expert } from './expert/index.ts';
import { STYLES } from './expert/styles.ts';
import { withoutSpells, withoutTowers, withoutWalls, withoutZombies } from './handicaps.ts';
import { answeringAsCasual, answeringAsExpert } from './happenings.ts';
import { builds, cards, circle, statue } from './lazy.ts';
import { NIGHT_BOTS } from './night/index.ts';
import { liftFriend } from './party.ts';
import { inStyle } from './styled.ts';

/** One player, with a way for the farm and a way for Endless Night. */
function playing(farm: (api: PlayerApi, hud: WorldHud) => void, night: Bot): Bot {
  return (api) => {
    if (!isAttending(api)) return;
    const hud = api.hud();
    if (liftFriend(api, hud)) return;
    if (hud.endless) night(api);
    else if (hud.outcome === 'playing') farm(api, hud);
  };
}

const wholeExpert = playing(answeringAsExpert(expert), NIGHT_BOTS.expert);

/** None has a memory, so a game that is saved and loaded goes on as it would have. */
export const BOTS = {
  idle: () => undefined,
  casual: playing(answeringAsCasual(casual), NIGHT_BOTS.casual),
  expert: wholeExpert,
  hasty: playing(answeringAsExpert(hasty), NIGHT_BOTS.expert),
  ...tableOf(namesOf(STYLES), (name) => inStyle(wholeExpert, STYLES[name])),
  'no-walls': withoutWalls(wholeExpert),
  'no-towers': withoutTowers(wholeExpert),
  'no-zombies': withoutZombies(wholeExpert),
  'no-spells': withoutSpells(wholeExpert),
  circle,
  statue,
  cards,
  builds,
} satisfies Record<string, Bot>;
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = namesOf(BOTS);
