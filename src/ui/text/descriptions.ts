// What the page says and shows of the content, beyond its names.
import type { Icon } from '../../art/icons/index.ts';
import { ZOMBIE_KINDS, ZOMBIES } from '../../content/creatures.ts';
import { ITEMS, SEED_OF } from '../../content/items.ts';
import { EXPANSIONS } from '../../content/land.ts';
import { capacityAtLevel } from '../../content/levels.ts';
import { SPELLS } from '../../content/spells.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { BRANCH_NAMES, BRANCHES, RANKS, weekOfUpgrade } from '../../content/towers.ts';
import { GRADES, WEAPONS } from '../../content/weapons.ts';
import type { PredatorKind } from '../../content/wildlife.ts';
import type { Hud } from '../../protocol/hud.ts';

export const PREDATOR_ICONS: Record<PredatorKind, Icon> = { cardinal: 'bird', toucan: 'bird', wildebeest: 'horns' };

/** The weapon in hand, in its grade. */
export function wieldedOf({ wielded, owned }: Hud['weapons']): { name: string; icon: Icon } {
  const grade = owned[wielded] ?? 'bone';
  const icon = `${grade}_${wielded}` as const;
  return { name: `${GRADES[grade].name} ${WEAPONS[wielded].name}`, icon: icon === 'bone_spear' ? 'spear' : icon };
}

/** What opens in a week of a campaign, for a necromancer of a level. */
export function unlocksOfWeek(week: number, level: number): string[] {
  return [
    ...Object.values(BUILDINGS)
      .filter((row) => row.week === week)
      .map((row) => (row.level > level ? `${row.name} (at level ${row.level})` : row.name)),
    ...BRANCH_NAMES.filter((branch) => weekOfUpgrade({ branch, rank: 1 }) === week).map(
      (branch) => `${BRANCHES[branch].name} for the ${BUILDINGS[BRANCHES[branch].tower].name}`,
    ),
    ...RANKS.weeks.flatMap((from, place) => (from === week ? [`towers of rank ${place + 1}`] : [])),
  ];
}

/** What a necromancer gains by rising from one level to another. */
export function unlocksBetween(from: number, to: number): string[] {
  const isNew = ({ level }: { level: number }): boolean => level > from && level <= to;
  const buildings = Object.values(BUILDINGS).filter((row) => isNew(row) && !row.week);
  const seeds = ZOMBIE_KINDS.filter((kind) => isNew(ZOMBIES[kind])).map((kind) => ITEMS[SEED_OF[kind]]);
  const room = capacityAtLevel(to) - capacityAtLevel(from);
  return [
    ...[...buildings, ...seeds].map(({ name }) => name),
    ...Object.values(SPELLS)
      .filter(isNew)
      .map(({ name }) => `the spell ${name}`),
    ...Object.values(GRADES)
      .filter(isNew)
      .map(({ name }) => `${name.toLowerCase()} weapons`),
    ...EXPANSIONS.filter(isNew).map(({ name }) => name.toLowerCase()),
    ...(room > 0 ? [`room for ${room} more zombies`] : []),
  ];
}
