// The expert who calls each moon early, and so gives its workers no day of rest.
import { distance } from '../../core/maths.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { PlayerApi } from '../bot.ts';
import { hutDoor } from '../places.ts';
import { expert } from './index.ts';
import { KEEP_TILES } from './plan.ts';

/** It calls each moon from this time of the week. */
const CALLS_AT = { day: 2, hour: 15 };

/** It salts any blight and walks home first, since the moon leaves little time for that. */
export function hasty(api: PlayerApi, hud: WorldHud): void {
  const { calendar, moonCall, player, hut } = hud;
  const isDue = calendar.day > CALLS_AT.day || (calendar.day === CALLS_AT.day && calendar.hour >= CALLS_AT.hour);
  if (!isDue || !moonCall || !api.isCalm()) return expert(api, hud, 0);
  if (hud.happenings?.here.some(({ blight }) => blight)) api.send({ type: 'TAKE_OFFER', offer: 'salt' });
  const isHome = distance(player, hut) < 2 * KEEP_TILES;
  if (isHome || !api.send({ type: 'WALK_TO', ...hutDoor(hut) }).ok) api.send({ type: 'CALL_MOON' });
}
