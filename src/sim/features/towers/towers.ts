// Towers' fire, and their upgrades.
import { modeOf } from '../../../content/modes.ts';
import { SHROUD_TILES } from '../../../content/omens.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import {
  BRANCHES,
  branchesOf,
  priceOf,
  TOP_RANK,
  turretOf,
  weekOfUpgrade,
  type TowerType,
  type Turret,
} from '../../../content/towers.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { weekOf } from '../../mechanics/calendar.ts';
import { cue } from '../../mechanics/cues.ts';
import { whyNotWorking } from '../../mechanics/map/structures.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { pay, whyShort } from '../../mechanics/stock.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { chooseTargets } from './aims.ts';
import { TOWER_ATTACKS } from './tower-attacks.ts';

/** A tower with nothing to attack looks again after this many ticks. */
const WATCH_TICKS = 5;

export function turretOn(world: World, { type, upgrade }: Building): Turret {
  return turretOf(type as TowerType, upgrade, modeOf(world).paced);
}

export function reloadTicks({ upgrades: { perks } }: World, { reloadSeconds }: Turret): number {
  return seconds(reloadSeconds / (1 + perks.tempo));
}

/** The fog lifts for a boss, or it would hide a whole tide of bats from the crows. */
function isShrouded({ moon, battle }: World): boolean {
  return moon.omen === 'fog' && battle.bosses.length === 0;
}

/** A tower that works and has reloaded attacks, if it has a target. */
export function fireTower(world: World, tower: Building): void {
  const hasJustReloaded = tower.readyAt > 0 && world.tick === tower.readyAt;
  if (!hasJustReloaded && (world.tick + tower.id) % WATCH_TICKS !== 0) return;
  const { perks } = world.upgrades;
  const turret = turretOn(world, tower);
  const middle = centreOf(tower);
  const range = turret.range + perks.towerRange - (isShrouded(world) ? SHROUD_TILES : 0);
  const targets = chooseTargets(world, middle, turret, range);
  if (targets.length === 0) return;
  const volley = { x: middle.x, y: middle.y, turret, attack: turret.attack * (1 + perks.towerAttack), range, targets };
  if (!TOWER_ATTACKS[turret.does](world, volley)) return;
  tower.readyAt = world.tick + reloadTicks(world, turret);
  cue(world, 'towerShot', middle.x, middle.y, tower.id);
}

export const UPGRADE_TOWER: Rule<'UPGRADE_TOWER'> = {
  check(world, _, { buildingId, branch }) {
    const tower = byId(world.map.buildings, buildingId);
    if (!tower) return `There is no building ${buildingId}.`;
    const { name } = BUILDINGS[tower.type];
    const { upgrade = { branch, rank: 0 } } = tower;
    const branches = branchesOf(tower.type);
    if (branches.length === 0) return `The ${name} is not a tower.`;
    if (!branches.includes(branch)) return `The ${name}'s branches are ${branches.join(' and ')}.`;
    if (upgrade.branch !== branch) return `This ${name} has taken the other branch, ${BRANCHES[upgrade.branch].name}.`;
    if (upgrade.rank === TOP_RANK) return `This ${name} is of the highest rank.`;
    const next = { branch, rank: upgrade.rank + 1 };
    if (modeOf(world).paced && weekOf(world.calendar.clock) < weekOfUpgrade(next))
      return `${next.rank === 1 ? BRANCHES[branch].name : `Rank ${next.rank}`} can be bought from week ${weekOfUpgrade(next)}.`;
    return whyNotWorking(world, tower) ?? whyShort(world, { darkCoins: priceOf(next) });
  },
  apply(world, _, { buildingId, branch }) {
    const tower = byId(world.map.buildings, buildingId)!;
    const { x, y } = centreOf(tower);
    tower.upgrade = { branch, rank: (tower.upgrade?.rank ?? 0) + 1 };
    pay(world, { darkCoins: priceOf(tower.upgrade) });
    addEffect(world, 'build', x, y, tower.width);
    addEffect(world, 'forge', x, y);
  },
};
