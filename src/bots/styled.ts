// The expert, held to one build.
import { MEASURES } from '../content/relic-rules.ts';
import type { WorldHud } from '../protocol/hud.ts';
import { isAttending, type Bot } from './bot.ts';
import type { Style } from './expert/styles.ts';

/** With the Lonely Crown it sees no room in its army beyond what the crown allows. */
function narrowed(hud: WorldHud): WorldHud {
  const capacity = Math.min(hud.zombies.capacity, hud.boons.held.lonely_crown ? MEASURES.few : Infinity);
  return { ...hud, zombies: { ...hud.zombies, capacity } };
}

export function inStyle(bot: Bot, style: Style): Bot {
  if (!style.keepsFew) return (api) => bot({ ...api, style });
  return (api) => {
    const hud = (): WorldHud => narrowed(api.hud());
    bot({ ...api, style, hud });
    if (!isAttending(api) || !api.isCalm()) return;
    // A harvest climbs out by itself while the farm has room. The expert brings it back if it earns a place.
    const { active, capacity } = hud().zombies;
    if (active <= capacity) return;
    for (const { id } of api.roster({ states: ['active'], sort: 'newest', count: active - capacity }).zombies)
      api.send({ type: 'STORE_ZOMBIE', zombieId: id });
  };
}
