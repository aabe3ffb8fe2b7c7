// How much of a blow a boss feels.
import { BOSSES, STUNNED_TAKES } from '../../../content/bosses.ts';
import { isPlayerKiller, type Killer } from '../../state/battle.ts';
import type { World } from '../../state/world.ts';

/** Blows closer together than this count once against a channel, so that one spell is one blow. */
const COUNTING_TICKS = 8;

/** Notes a blow on the boss in a row, and returns the damage that gets through. */
export function damageToBoss(world: World, row: number, damage: number, by: Killer | undefined): number {
  const boss = world.battle.bosses.find(({ id }) => id === world.crowd.units.id[row]);
  if (!boss) return damage;
  if (isPlayerKiller(by) && boss.move?.blows && world.tick - boss.struckAt >= COUNTING_TICKS) {
    boss.move.blows--;
    boss.struckAt = world.tick;
  }
  if (boss.wards.length > 0) return 0;
  const felt =
    damage * (world.tick < boss.stunnedUntil ? STUNNED_TAKES : (BOSSES[boss.kind].phases[boss.phase].takes ?? 1));
  if (isPlayerKiller(by)) return felt;
  const allowed = Math.min(felt, boss.allowance);
  boss.allowance -= allowed;
  return allowed;
}
