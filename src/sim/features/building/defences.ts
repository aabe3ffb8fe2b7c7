// Towers and traps.
import { BUILDINGS, type BuildingRow } from '../../../content/structures.ts';
import { seconds } from '../../../core/time.ts';
import { AIRBORNE, FLAGS, unitsOn } from '../../../engine/simulation.ts';
import { hurtUnit } from '../../mechanics/combat/damage.ts';
import { loosenGrip } from '../../mechanics/combat/habits/thieves.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import { ENEMY } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { fireTower } from '../towers/towers.ts';

function springTrap(world: World, trap: Building, row: NonNullable<BuildingRow['trap']>): void {
  const { damage, rearmSeconds, splash = 0 } = row;
  const { crowd } = world;
  if ((crowd.tiles.sides[trap.y * crowd.size + trap.x] & ENEMY) === 0) return;
  const victim = unitsOn(crowd, ENEMY, trap).find((row) => (crowd.units.state[row * 4 + FLAGS] & AIRBORNE) === 0);
  if (victim === undefined) return;
  trap.readyAt = world.tick + seconds(rearmSeconds);
  addEffect(world, 'snap', trap.x + 0.5, trap.y + 0.5);
  const { trapDamage, trapSplash, reach } = world.upgrades.perks;
  const attack = damage * (1 + trapDamage);
  loosenGrip(world, crowd.units.id[victim]);
  hurtUnit(world, victim, attack);
  if (splash + trapSplash > 0)
    world.battle.fuses.push({
      x: trap.x + 0.5,
      y: trap.y + 0.5,
      at: world.tick,
      radius: (splash + trapSplash) * (1 + reach),
      attack,
      look: 'boom',
    });
}

const defences = buildingsWhere(({ type }) => BUILDINGS[type].turret ?? BUILDINGS[type].trap);

export function runDefences(world: World): void {
  for (const building of defences(world)) {
    if (building.readyAt > world.tick || !isWorking(world, building)) continue;
    const { turret, trap } = BUILDINGS[building.type];
    if (turret) fireTower(world, building);
    if (trap) springTrap(world, building, trap);
  }
}
