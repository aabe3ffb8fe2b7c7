// The defences near the Mason reload faster, and mend even while they are struck.
import { NECROMANCERS, type NecromancerRow } from '../../../content/necromancers.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { centreOf, distanceTo, type Area } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { setHp } from '../../mechanics/map/structures.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp } from '../../state/players.ts';
import type { World } from '../../state/world.ts';

const towers = buildingsWhere(({ type }) => BUILDINGS[type].turret);
const defences = buildingsWhere(({ type }) => BUILDINGS[type].category === 'Defence');

/** Two Masons do no more for a building than one. A ruin stays a ruin. */
export function tendWorks(world: World): void {
  if (!world.players.some(({ necromancer }) => NECROMANCERS[necromancer].works)) return;
  const masons = world.players.filter((player) => isUp(player) && NECROMANCERS[player.necromancer].works);
  const worksAt = (area: Area): NecromancerRow['works'] => {
    const mason = masons.find((each) => distanceTo(area, each) <= NECROMANCERS[each.necromancer].works!.tiles);
    return mason && NECROMANCERS[mason.necromancer].works;
  };
  for (const tower of towers(world)) if (tower.readyAt > world.tick && worksAt(tower)) tower.readyAt--;
  if (world.tick % seconds(1) !== 0) return;
  for (const building of defences(world)) {
    const whole = BUILDINGS[building.type].hp;
    const works = building.hp > 0 && building.hp < whole && worksAt(building);
    if (!works) continue;
    const { x, y } = centreOf(building);
    setHp(world, building, Math.min(whole, building.hp + whole * works.mends));
    addEffect(world, 'mend', x, y);
  }
}
