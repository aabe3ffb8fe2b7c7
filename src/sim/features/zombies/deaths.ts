// What deaths mean to the farm's zombies: their own, and those that they dealt.
import { ZOMBIE_LEVELS } from '../../../content/care.ts';
import { ENEMIES, isEnemyKind } from '../../../content/creatures.ts';
import { FALLEN_ZOMBIE } from '../../../content/loot.ts';
import { MODIFIER_RADII } from '../../../content/traits.ts';
import { byId } from '../../../core/ids.ts';
import { isBloodMoon } from '../../mechanics/calendar.ts';
import { announce } from '../../mechanics/news.ts';
import { gainLoot } from '../../mechanics/stock.ts';
import type { World } from '../../state/world.ts';
import { awardZombieXp } from './learning.ts';

/** Under the blood moon a fallen zombie holds its place until dawn. */
export function loseZombies(world: World): void {
  for (const { id, x, y, profile } of world.battle.deaths) {
    if (profile.origin !== 'farm') continue;
    announce(world, 'zombie_fell');
    const zombie = byId(world.army.zombies, id);
    if (!zombie) continue;
    gainLoot(world, FALLEN_ZOMBIE, { x, y });
    Object.assign(zombie, { state: isBloodMoon(world.calendar.clock) ? 'fallen' : 'dead', activity: undefined });
    const attack = profile.own ? profile.own.attack * profile.own.burst : 0;
    const radius = MODIFIER_RADII.burst;
    if (attack > 0) world.battle.fuses.push({ x, y, at: world.tick, radius, attack, look: 'blast' });
  }
}

/** It must follow `loseZombies`: a killer may have died too, and a new level must not look for its body. */
export function rewardKillers(world: World): void {
  for (const { profile, killer } of world.battle.deaths) {
    if (typeof killer !== 'number' || !isEnemyKind(profile.kind) || profile.origin === 'escort') continue;
    awardZombieXp(world, byId(world.army.zombies, killer)!, ENEMIES[profile.kind].xp * ZOMBIE_LEVELS.killXp);
  }
}
