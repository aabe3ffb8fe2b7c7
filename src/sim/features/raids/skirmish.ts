// A raid's fight. It is a small world of its own, with the squad camped in the middle, run by the systems of any battle.
import type { EnemyKind } from '../../../content/creatures.ts';
import { RAID_SITES, RAIDING, type RaidSite } from '../../../content/raids.ts';
import { centreOf } from '../../../core/maths.ts';
import { roll, scramble } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { settleCrowd } from '../../../engine/simulation.ts';
import { DEFAULT_RUN } from '../../../protocol/run.ts';
import { wildFuryOf } from '../../mechanics/fury.ts';
import { solveRoutes } from '../../mechanics/map/routes.ts';
import { addBuilding } from '../../mechanics/map/structures.ts';
import { addUnit, enemiesAlive, profileFor } from '../../mechanics/units.ts';
import type { Zombie } from '../../state/army.ts';
import { createWorld } from '../../state/create.ts';
import type { Raid } from '../../state/raids.ts';
import { countPerks } from '../../state/upgrades.ts';
import type { World } from '../../state/world.ts';
import { placeZombie } from '../zombies/roster.ts';
import { zombiesOf } from '../zombies/zombie.ts';

const FIELD = { size: 36, farmSize: 14, capacity: 256 };
/** Tiles east of the camp at which each side lines up, and along its line. */
const LINES = { squad: 4, garrison: 13, length: 7 };

export function garrisonMight(world: World, raid: RaidSite, week?: number): number {
  return RAID_SITES[raid].might * wildFuryOf(world, week);
}

export interface Skirmish {
  field: World;
  /** Copies, so that the farm learns nothing until they are home. */
  squad: Zombie[];
  garrison: number;
}

/** Lines up both sides. It reads nothing of the farm that changes during a raid, so it is the same whenever it opens. */
export function openSkirmish(home: World, away: Raid): Skirmish {
  const squad = structuredClone(zombiesOf(home, away.squad));
  const might = garrisonMight(home, away.raid, away.week);
  const garrison = Object.entries(RAID_SITES[away.raid].garrison).flatMap(([kind, count]) =>
    Array<EnemyKind>(count).fill(kind as EnemyKind),
  );
  const field = createWorld(
    { ...home.game, ...DEFAULT_RUN, scenario: 'blood-moon', seed: scramble(home.game.seed, away.backAt), week: 1 },
    FIELD,
  );
  field.game.nextId = Math.max(0, ...away.squad) + 1;
  countPerks(Object.assign(field.upgrades, structuredClone(away.upgrades)));
  field.army.zombies = squad.toSorted((a, b) => a.id - b.id);
  const { x, y } = centreOf(field.map.farm);
  const inLine = (): number => y + (roll(field.dice) - 0.5) * LINES.length;
  addBuilding(field, 'necromancers_hut', x - 2, y - 1);
  for (const zombie of squad) placeZombie(field, zombie, { x: x + LINES.squad, y: inLine() }, addUnit);
  for (const kind of garrison)
    addUnit(field, profileFor(field, kind, 'stray', might), x + LINES.garrison + 2 * roll(field.dice), inLine());
  settleCrowd(field.crowd);
  solveRoutes(field);
  return { field, squad, garrison: garrison.length };
}

/** The ticks after which a squad gives up. */
export const SKIRMISH_TICKS = seconds(RAIDING.seconds);

export function isSkirmishOver({ field }: Skirmish): boolean {
  return field.tick >= SKIRMISH_TICKS || field.battle.heads.farm === 0 || enemiesAlive(field) === 0;
}
