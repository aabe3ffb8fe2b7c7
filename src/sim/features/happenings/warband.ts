// A warband camps at dawn and attacks at dusk. It is after coins, and cannot fell the hut.
import type { EnemyKind } from '../../../content/creatures.ts';
import { bandOf, PLUNDER_TOLLS, WARBAND } from '../../../content/happenings.ts';
import type { Goods } from '../../../content/items.ts';
import { chestOf, tollOf } from '../../../content/offers.ts';
import { along, centreOf, distanceTo, GOLDEN_TURN, heading } from '../../../core/maths.ts';
import { NOBODY, rowNear } from '../../../engine/simulation.ts';
import { isDaytime } from '../../mechanics/calendar.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { gain, shareOf } from '../../mechanics/stock.ts';
import { crumbleUnit, isGone, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { grownWave } from '../../mechanics/wave-growth.ts';
import { addEffect } from '../../state/effects.ts';
import type { Arrival, Happenings } from '../../state/happenings.ts';
import { hutOf, type World } from '../../state/world.ts';
import { depart, weekOfArrival } from './arrivals.ts';

type Attack = NonNullable<Happenings['attack']>;

const WATCH_TICKS = 5;
const CAMP_TILES = 2.5;

function timesOf({ taken }: Arrival): number {
  return taken.includes('taunt') ? WARBAND.taunted : 1;
}

/** Each that would march now. */
export function raidersOf(world: World, camp: Arrival): EnemyKind[] {
  const week = weekOfArrival(camp);
  const kinds = bandOf(world.game.seed, week, camp.day);
  const length = grownWave(world, WARBAND.size(week) * timesOf(camp));
  return Array.from({ length }, (_, index) => kinds[index % kinds.length]);
}

export function warChest(camp: Arrival): Goods {
  return shareOf(chestOf(weekOfArrival(camp)), timesOf(camp), Math.round);
}

/** The coins that the whole band would take. */
export function plunderOf(camp: Arrival): number {
  return tollOf(weekOfArrival(camp)) * PLUNDER_TOLLS * timesOf(camp);
}

function march(world: World, camp: Arrival): void {
  const kinds = raidersOf(world, camp).slice(0, Math.max(0, roomForUnits(world)));
  if (kinds.length === 0) return depart(world, camp);
  const might = furyOf(world) * WARBAND.fury;
  const raiders = kinds.map((kind, index) => {
    const tiles = CAMP_TILES * Math.sqrt((index + 1) / kinds.length);
    const { x, y } = nearestFreePoint(world, along(camp, heading(index * GOLDEN_TURN), tiles));
    const row = raiseUnit(world, profileFor(world, kind, 'stray', might), x, y);
    return { id: world.crowd.units.id[row], x, y };
  });
  world.happenings.attack = { size: raiders.length, raiders, escaped: 0, plunder: 0 };
  announce(world, 'warband_marched');
}

function rowOfRaider(world: World, { id, y }: Attack['raiders'][number]): number {
  const row = rowNear(world.crowd, id, y);
  return row === NOBODY || isGone(world, row) ? NOBODY : row;
}

function plunder(world: World, camp: Arrival, attack: Attack, row: number): void {
  const { inventory } = world.stock;
  const { x, y } = world.crowd.units;
  const coins = Math.min(inventory.darkCoins, Math.floor(plunderOf(camp) / attack.size));
  inventory.darkCoins -= coins;
  attack.plunder += coins;
  attack.escaped++;
  addEffect(world, 'snatch', x[row], y[row]);
  crumbleUnit(world, row);
}

/** Ends it, marched or not. The chest is won only if all of it was slain. */
export function breakCamp(world: World, camp: Arrival): void {
  const { attack } = world.happenings;
  depart(world, camp);
  world.happenings.attack = undefined;
  if (!attack) return;
  const left = attack.raiders.map((raider) => rowOfRaider(world, raider)).filter((row) => row !== NOBODY);
  for (const row of left) crumbleUnit(world, row);
  const at = centreOf(hutOf(world));
  const isBeaten = left.length + attack.escaped === 0;
  const goods = isBeaten ? gain(world, warChest(camp), at) : {};
  announce(world, isBeaten ? 'warband_beaten' : 'warband_left');
  reportIncident(world, { ...at, kind: 'warband_ended', isBeaten, goods, plunder: attack.plunder });
}

export function leadWarband(world: World, camp: Arrival): void {
  const { attack } = world.happenings;
  if (!attack) return isDaytime(world.calendar.clock) ? undefined : march(world, camp);
  if (world.tick % WATCH_TICKS !== 0) return;
  const { x, y } = world.crowd.units;
  attack.raiders = attack.raiders.filter((raider) => {
    const row = rowOfRaider(world, raider);
    if (row === NOBODY) return false;
    Object.assign(raider, { x: x[row], y: y[row] });
    const isAtHut = distanceTo(hutOf(world), raider) <= WARBAND.reach;
    if (isAtHut) plunder(world, camp, attack, row);
    return !isAtHut;
  });
  if (attack.raiders.length === 0) breakCamp(world, camp);
}
