// What the spear, the dash and the spells have in common.
import { ABILITIES, SPELLS, type AbilityName } from '../../content/spells.ts';
import { lengthOf, type Point } from '../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../core/time.ts';
import { attackOf } from '../units.ts';
import { isUp, type Player, type World } from '../world.ts';
import { playerProfile } from './body.ts';
import { boonOf } from './boons.ts';

export const DOWN = 'You are down, and will rise at the hut.';

/** Why a player cannot use an ability now, if they cannot. */
export function whyNotReady(world: World, player: Player, ability: AbilityName): string | undefined {
  if (!isUp(player)) return DOWN;
  const wait = (player.readyAt[ability] - world.tick) / TICKS_PER_SECOND;
  return wait > 0 ? `${ABILITIES[ability].name} is ready in ${(Math.ceil(wait * 10) / 10).toFixed(1)} s.` : undefined;
}

export function useAbility(world: World, player: Player, ability: AbilityName): void {
  const recovery = ability in SPELLS ? 1 + boonOf(world, 'quick_tongue') : 1;
  player.readyAt[ability] = world.tick + seconds(ABILITIES[ability].cooldownSeconds / recovery);
  player.deed = { act: ability, at: world.tick };
}

export function attackOfPlayer(world: World, player: Player): number {
  return attackOf(world.profiles[playerProfile(world, player)]) * (1 + boonOf(world, 'whetstone'));
}

/** A vector of any finite size, scaled to length 1; `otherwise` if it has no length. */
export function directionOf(dx: number, dy: number, otherwise: Point): Point {
  const longer = Math.max(Math.abs(dx), Math.abs(dy));
  if (longer === 0) return otherwise;
  const length = lengthOf(dx / longer, dy / longer);
  return { x: dx / longer / length, y: dy / longer / length };
}
