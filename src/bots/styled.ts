// The expert, held to one build.
import type { WorldHud } from '../protocol/hud.ts';
import { isAttending, type Bot } from './bot.ts';
import type { Style } from './expert/styles.ts';

/** It sees no room in its army beyond `mostZombies`. */
function narrowed(hud: WorldHud, { mostZombies = Infinity }: Style): WorldHud {
  return { ...hud, zombies: { ...hud.zombies, capacity: Math.min(hud.zombies.capacity, mostZombies) } };
}

export function inStyle(bot: Bot, style: Style): Bot {
  return (api) => {
    bot({ ...api, style, hud: () => narrowed(api.hud(), style) });
    const { mostZombies: most } = style;
    if (most === undefined || !isAttending(api) || !api.isCalm() || api.hud().zombies.active <= most) return;
    // A harvest climbs out by itself while the farm has room.
    for (const { id } of api.roster({ states: ['active'], sort: 'power' }).zombies.slice(most))
      api.send({ type: 'STORE_ZOMBIE', zombieId: id });
  };
}
