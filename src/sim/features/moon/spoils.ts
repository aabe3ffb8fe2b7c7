// What the slain leave to the farm, and the moon's count of them.
import { ESCORT_DROP_CHANCE } from '../../../content/assaults.ts';
import { isBossKind } from '../../../content/bosses.ts';
import { ENEMIES, isEnemyKind } from '../../../content/creatures.ts';
import { DEBUTS } from '../../../content/debuts.ts';
import { GAME_MEAT, WAVE_DROP } from '../../../content/loot.ts';
import { CHAMPION_MIGHT } from '../../../content/omens.ts';
import { roll } from '../../../core/random.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import { tallyFor } from '../../mechanics/players/presence.ts';
import { addGoods, gainLoot, rollYield } from '../../mechanics/stock.ts';
import { waveFacedBy, waveGrowth } from '../../mechanics/wave-growth.ts';
import { isPlayerKiller } from '../../state/battle.ts';
import type { World } from '../../state/world.ts';

export function dropLoot(world: World): void {
  for (const death of world.battle.deaths) {
    const { kind, origin, giant } = death.profile;
    if (!isEnemyKind(kind)) continue;
    if (origin === 'escort' && !isBossKind(kind)) {
      if (kind in DEBUTS && roll(world.dice) < ESCORT_DROP_CHANCE)
        gainLoot(world, rollYield(world, ENEMIES[kind].drops), death);
      continue;
    }
    const bounty = giant ? CHAMPION_MIGHT * CHAMPION_MIGHT : 1;
    const goods = rollYield(world, ENEMIES[kind].drops, bounty);
    if (origin === 'wild' && kind === 'rat') addGoods(goods, GAME_MEAT);
    gainLoot(world, origin === 'wave' ? addGoods(goods, rollYield(world, WAVE_DROP)) : goods, death);
    awardXp(world, ENEMIES[kind].xp * bounty, origin === 'wave' ? waveGrowth(world, waveFacedBy(world)) : 1);
  }
}

/** Of the enemies, it counts only those that rose with the moon. */
export function tallyDeaths(world: World): void {
  const { phase, tally } = world.moon;
  if (phase !== 'raging') return;
  for (const { profile, killer } of world.battle.deaths) {
    if (profile.origin === 'farm') tally.zombiesLost++;
    if (profile.origin === 'wave') tally.slain++;
    if (profile.origin !== 'wave' || !isPlayerKiller(killer)) continue;
    tally.slainByPlayers++;
    tallyFor(world, killer, 'slain');
  }
}
