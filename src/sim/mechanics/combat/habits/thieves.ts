// A thief takes goods from the hut and runs. They are lost only if it gets away.
import { pick } from '../../../../core/random.ts';
import { THIEF } from '../../../../content/habits.ts';
import { along, centreOf, distanceTo } from '../../../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../../../core/time.ts';
import { AIRBORNE, COOLDOWN, drive, face, FLAGS, isSlowed, NOBODY, tileUnder } from '../../../../engine/simulation.ts';
import type { TheftStage } from '../../../../protocol/events.ts';
import { ENEMY } from '../../../state/crowd.ts';
import { addEffect } from '../../../state/effects.ts';
import type { Thief } from '../../../state/habits.ts';
import { hutOf, type World } from '../../../state/world.ts';
import { handBack, takeOver, track, trackedAt } from '../../crowd/tracking.ts';
import { reportIncident } from '../../news.ts';
import { directionOf } from '../../players/abilities.ts';
import { gain } from '../../stock.ts';
import { crumbleUnit } from '../../units.ts';

/** How far ahead a thief sees a wall and starts to climb it, in tiles. */
const CLIMBING = 0.7;

/** Robs the hut, if there is anything to take. Says whether it did. */
export function trySteal(world: World, row: number): boolean {
  const { thieves } = world.battle.habits;
  const { inventory } = world.stock;
  const held = THIEF.items.filter((item) => inventory[item] > 0);
  if (held.length === 0 || thieves.length === THIEF.most) return false;
  const item = pick(world.dice, held);
  const thief = { ...trackedAt(world, row), item, count: Math.ceil(inventory[item] * THIEF.share) };
  inventory[item] -= thief.count;
  thieves.push(thief);
  takeOver(world, row);
  addEffect(world, 'snatch', thief.x, thief.y);
  report(world, thief, 'taken');
  return true;
}

function report(world: World, { x, y, item, count }: Thief, stage: TheftStage): void {
  reportIncident(world, { x, y, kind: 'theft', stage, goods: { [item]: count } });
}

function recover(world: World, thief: Thief): void {
  gain(world, { [thief.item]: thief.count }, thief);
  report(world, thief, 'recovered');
}

/** Makes the unit with an id drop what it has stolen, if it has. It is dazed for a while, and then tries again. */
export function loosenGrip(world: World, id: number): void {
  const { habits } = world.battle;
  const thief = habits.thieves.find((each) => each.id === id);
  if (!thief) return;
  habits.thieves = habits.thieves.filter((each) => each !== thief);
  recover(world, thief);
  const row = track(world, thief);
  if (row === NOBODY) return;
  handBack(world, row);
  world.crowd.units.state[row * 4 + FLAGS] &= ~AIRBORNE;
  world.crowd.units.timers[row * 4 + COOLDOWN] = seconds(THIEF.dazedSeconds);
}

/** Says whether it still runs. One that has died or crumbled gives up its goods. */
function flee(world: World, thief: Thief): boolean {
  const { crowd } = world;
  const { units, size, tiles } = crowd;
  const row = track(world, thief);
  if (row === NOBODY) {
    recover(world, thief);
    return false;
  }
  const { x, y } = thief;
  // The hut may have been moved out onto bought land.
  const lead = Math.min(distanceTo(world.map.farm, thief), distanceTo(hutOf(world), thief));
  if (lead >= THIEF.escapeTiles || Math.min(x, y, size - x, size - y) < 2) {
    crumbleUnit(world, row);
    report(world, thief, 'lost');
    return false;
  }
  const hut = centreOf(hutOf(world));
  const way = directionOf(x - hut.x, y - hut.y, { x: 0, y: 1 });
  const ahead = along(thief, way, CLIMBING);
  const touched = [thief, ahead, { x, y: ahead.y }, { x: ahead.x, y }];
  const climbs = touched.some((point) => tiles.blocks[tileUnder(crowd, point)] & ENEMY);
  const pace = (THIEF.tilesPerSecond / TICKS_PER_SECOND) * (isSlowed(units, row) ? crowd.slow : 1);
  units.state[row * 4 + FLAGS] = (units.state[row * 4 + FLAGS] & ~AIRBORNE) | (climbs ? AIRBORNE : 0);
  drive(units, row, way.x * pace, way.y * pace);
  face(units, row, way.x < 0);
  return true;
}

export function runThieves(world: World): void {
  const { habits } = world.battle;
  if (habits.thieves.length > 0) habits.thieves = habits.thieves.filter((thief) => flee(world, thief));
}
