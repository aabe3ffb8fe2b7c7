// A raid's fight, spread over the day that its squad is away.
import { alone } from '../../engine/simulation.ts';
import { returnFromRaid } from '../features/raids/raids.ts';
import { isSkirmishOver, openSkirmish, SKIRMISH_TICKS, type Skirmish } from '../features/raids/skirmish.ts';
import { beatsPerTick } from '../mechanics/calendar.ts';
import type { Raid } from '../state/raids.ts';
import type { World } from '../state/world.ts';
import { BATTLE } from './battle.ts';

/**
 * How far each fight has got is no part of the world, its hash or its save. The outcome follows from the raid alone, and
 * no rule reads it until the squad is home.
 */
const skirmishes = new WeakMap<Raid, Skirmish>();

function skirmishOf(world: World, raid: Raid): Skirmish {
  if (!skirmishes.has(raid)) skirmishes.set(raid, openSkirmish(world, raid));
  return skirmishes.get(raid)!;
}

function fight(skirmish: Skirmish, ticks: number): void {
  const { field } = skirmish;
  for (const end = field.tick + ticks; field.tick < end && !isSkirmishOver(skirmish); field.tick++) {
    for (const { systems } of BATTLE) for (const system of systems) system(field, alone);
  }
}

/** Fights on, just fast enough that the longest fight would be over when the squad is due, and then brings it home. */
export function fightRaid(world: World): void {
  const { away } = world.raids;
  if (!away) return;
  const skirmish = skirmishOf(world, away);
  const ticksAway = Math.max(0, away.backAt - world.calendar.clock) / beatsPerTick(world);
  fight(skirmish, Math.ceil((SKIRMISH_TICKS - skirmish.field.tick) / Math.max(1, ticksAway)));
  if (ticksAway === 0) returnFromRaid(world, skirmish);
}

/** For a world that has just been loaded, whose squad may be due on the next tick. It changes nothing in the world. */
export function fightRaidAhead(world: World): void {
  const { away } = world.raids;
  if (away) fight(skirmishOf(world, away), SKIRMISH_TICKS);
}
