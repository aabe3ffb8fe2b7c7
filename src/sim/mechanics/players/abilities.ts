// What the spear, the dash and the spells have in common.
import { NECROMANCERS } from '../../../content/necromancers.ts';
import { ABILITIES, SPELL_NAMES, SPELLS, type Ability, type AbilityName } from '../../../content/spells.ts';
import { WEAPONS } from '../../../content/weapons.ts';
import { lengthOf, type Point } from '../../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../../core/time.ts';
import { isUp, type Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { attackOf } from '../units.ts';
import { playerProfile } from './body.ts';

/** Why a player can do nothing with their body, if they cannot. */
export function whyNotUp(player: Player): string | undefined {
  if (player.sleep) return 'You are asleep. Wake up first.';
  return isUp(player) ? undefined : 'You are down, and will rise at the hut.';
}

function rowOfAbility(player: Player, ability: AbilityName): Ability {
  return ability === 'spear' ? WEAPONS[player.weapon] : ABILITIES[ability];
}

/** Why a player cannot use an ability now, or `earlyTicks` from now, if they cannot. */
export function whyNotReady(world: World, player: Player, ability: AbilityName, earlyTicks = 0): string | undefined {
  if (!isUp(player)) return whyNotUp(player);
  const wait = (player.readyAt[ability] - world.tick) / TICKS_PER_SECOND;
  return wait > earlyTicks / TICKS_PER_SECOND
    ? `${rowOfAbility(player, ability).name} is ready in ${(Math.ceil(wait * 10) / 10).toFixed(1)} s.`
    : undefined;
}

export function useAbility(world: World, player: Player, ability: AbilityName): void {
  const recovery = ability in SPELLS ? 1 + world.upgrades.perks.recovery : 1;
  // Using it early brings the next use no sooner.
  player.readyAt[ability] =
    Math.max(world.tick, player.readyAt[ability]) + seconds(rowOfAbility(player, ability).cooldownSeconds / recovery);
  player.lastAction = { act: ability, at: world.tick };
}

/** Brings a player's spells so many seconds nearer, and says whether any was waiting. */
export function recoverSpells({ tick }: World, { readyAt }: Player, saved: number): boolean {
  const waiting = SPELL_NAMES.filter((spell) => readyAt[spell] > tick);
  for (const spell of waiting) readyAt[spell] = Math.max(tick, readyAt[spell] - seconds(saved));
  return waiting.length > 0;
}

export function attackOfPlayer(world: World, player: Player): number {
  const { attack = 1 } = NECROMANCERS[player.necromancer];
  return attackOf(world.battle.profiles[playerProfile(world, player)]) * (1 + world.upgrades.perks.edge) * attack;
}

/** A vector of any finite size, scaled to length 1; `otherwise` if it has no length. */
export function directionOf(dx: number, dy: number, otherwise: Point): Point {
  const longer = Math.max(Math.abs(dx), Math.abs(dy));
  if (longer === 0) return otherwise;
  const length = lengthOf(dx / longer, dy / longer);
  return { x: dx / longer / length, y: dy / longer / length };
}
