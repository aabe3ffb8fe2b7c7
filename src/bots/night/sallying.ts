// Going out beyond the walls, to break an idol or fetch a reliquary.
import { IDOLS } from '../../content/endless.ts';
import { distance, nearestTo, type Point } from '../../core/maths.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { PlayerApi } from '../bot.ts';

/** It sets out with this share of its health, but goes on with any once it is within so many tiles. */
const FIT = { health: 0.7, committedTiles: 10 };

/** Whether it is the nearest to a place of those who are playing. */
function isNearest({ party, player }: WorldHud, place: Point): boolean {
  const standing = party?.members.filter(
    ({ id, present, idle, downSeconds }) => id === player.id || (present && !idle && downSeconds === 0),
  );
  return !standing || nearestTo(place, standing)?.id === player.id;
}

function breakIdol(api: PlayerApi, { weapons }: WorldHud, { x, y }: Point): void {
  if (weapons.wielded !== 'spear') api.send({ type: 'WIELD', weapon: 'spear' });
  api.send({ type: 'ATTACK', x, y });
}

/** Makes for the nearest of some idols and reliquaries. Says whether that keeps it busy. */
export function sally(api: PlayerApi, hud: WorldHud, errands: Point[]): boolean {
  const { player, endless } = hud;
  const own = errands.filter((errand) => isNearest(hud, errand));
  const goal = nearestTo(player, own);
  if (!goal || player.downSeconds > 0) return false;
  const tiles = distance(player, goal);
  if (player.hp < player.maxHp * FIT.health && tiles > FIT.committedTiles) return false;
  if (goal !== endless?.reliquary && tiles < IDOLS.circle - 0.5) breakIdol(api, hud, goal);
  else api.send({ type: 'WALK_TO', x: goal.x, y: goal.y });
  return true;
}
