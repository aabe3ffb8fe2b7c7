// How much of a blow a boss feels.
import { BOSSES, REPEATED_BLOW_TAKES, STUNNED_TAKES } from '../../../content/bosses.ts';
import { isPlayerKiller, type Killer } from '../../state/battle.ts';
import type { Boss } from '../../state/bosses.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';

/** Notes a player's blow, and returns the share of it that tells. All that one player lands in a tick is one blow. */
function noteBlow({ tick }: World, boss: Boss, { id }: Player): number {
  if (boss.struckAt[id] === tick) return REPEATED_BLOW_TAKES;
  boss.struckAt[id] = tick;
  if (boss.move?.blows) boss.move.blows--;
  return 1;
}

/** Notes a blow on the boss in a row, and returns the damage that gets through. */
export function damageToBoss(world: World, row: number, damage: number, by: Killer | undefined): number {
  const boss = world.battle.bosses.find(({ id }) => id === world.crowd.units.id[row]);
  if (!boss) return damage;
  const share = isPlayerKiller(by) ? noteBlow(world, boss, by) : 1;
  if (boss.acolytes.length > 0) return 0;
  const { takes = 1 } = BOSSES[boss.kind].phases[boss.phase];
  const felt = damage * share * (world.tick < boss.stunnedUntil ? STUNNED_TAKES : takes);
  if (isPlayerKiller(by)) return felt;
  const allowed = Math.min(felt, boss.allowance);
  boss.allowance -= allowed;
  return allowed;
}
