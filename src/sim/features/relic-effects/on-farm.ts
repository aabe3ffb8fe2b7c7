// What relics do to buildings, crops and the stock.
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, distanceTo } from '../../../core/maths.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { water } from '../../mechanics/map/soil.ts';
import { setHp } from '../../mechanics/map/structures.ts';
import { gainLoot } from '../../mechanics/stock.ts';
import { addEffect } from '../../state/effects.ts';
import { makeWay, whyNoWay } from '../building/make-way.ts';
import { needsRepair } from '../building/repair.ts';
import { isRipe, ripen } from '../farming/growth.ts';
import type { Effect } from './effect.ts';

const towers = buildingsWhere(({ type }) => BUILDINGS[type].turret);
const plots = buildingsWhere(({ soil }) => soil);

/** A ruin stays a ruin. */
export const mend: Effect<'mend'> = (world, cue, { tiles, hp }) => {
  const hurt = world.map.buildings.filter((each) => each.hp > 0 && needsRepair(each) && distanceTo(each, cue) <= tiles);
  for (const building of hurt) {
    const { x, y } = centreOf(building);
    setHp(world, building, Math.min(BUILDINGS[building.type].hp, building.hp + hp));
    addEffect(world, 'mend', x, y);
  }
  return hurt.length > 0;
};

export const rebuild: Effect<'rebuild'> = (world, { subject, x, y }) => {
  const ruin = byId(world.map.buildings, subject);
  if (ruin?.hp !== 0 || whyNoWay(world, ruin.type, ruin)) return false;
  setHp(world, ruin, BUILDINGS[ruin.type].hp);
  makeWay(world, ruin);
  addEffect(world, 'build', x, y, ruin.width);
  return true;
};

export const reload: Effect<'reload'> = (world, cue, { tiles }) => {
  const loading = towers(world).filter((tower) => tower.readyAt > world.tick && distanceTo(tower, cue) <= tiles);
  for (const tower of loading) {
    const { x, y } = centreOf(tower);
    tower.readyAt = world.tick;
    addEffect(world, 'forge', x, y);
  }
  return loading.length > 0;
};

export const grow: Effect<'grow'> = (world, _, { share }) => {
  const growing = plots(world).filter(({ soil, hp }) => hp > 0 && soil!.crop && !isRipe(soil!.crop));
  for (const plot of growing) {
    water(plot.soil!, world.calendar.farmClock);
    ripen(world, plot, share);
  }
  return growing.length > 0;
};

export const gain: Effect<'gain'> = (world, cue, { goods }) => {
  gainLoot(world, goods, cue);
  return true;
};

export const interest: Effect<'interest'> = (world, cue, { share, most }) => {
  const darkCoins = Math.min(most, Math.floor(world.stock.inventory.darkCoins * share));
  gainLoot(world, { darkCoins }, cue);
  return darkCoins > 0;
};
