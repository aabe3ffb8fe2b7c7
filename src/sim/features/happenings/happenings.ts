// Brings each day's happening at dawn, and sees off those whose time is up.
import { HAPPENINGS, scheduleOf, type Happening } from '../../../content/happenings.ts';
import { modeOf } from '../../../content/modes.ts';
import { dateOf, dayOf } from '../../mechanics/calendar.ts';
import { announce } from '../../mechanics/news.ts';
import { DAY, HOUR } from '../../state/beats.ts';
import { addEffect } from '../../state/effects.ts';
import type { Arrival } from '../../state/happenings.ts';
import type { World } from '../../state/world.ts';
import { arrivalOf, depart, placeFor } from './arrivals.ts';
import { breakOut, endBlight, watchBlight } from './blight.ts';
import { breakCamp, leadWarband } from './warband.ts';

/** A day that is joined later than this after dawn brings nothing, since there would be too little warning. */
const LATEST = 6 * HOUR;

export function sendOff(world: World, arrival: Arrival): void {
  if (arrival.kind === 'warband') breakCamp(world, arrival);
  else if (arrival.kind === 'blight') endBlight(world, arrival);
  else depart(world, arrival);
}

function arrive(world: World, kind: Happening, day: number): void {
  const place = arrivalOf(world, kind) ? undefined : placeFor(world, kind, day);
  if (!place) return;
  const arrival = { id: world.game.nextId++, kind, ...place, day, taken: [] };
  world.happenings.here.push(arrival);
  if (kind === 'blight') breakOut(world, arrival);
  addEffect(world, 'sigil', place.x, place.y);
  announce(world, `arrived:${kind}`);
}

function turnDay(world: World, day: number): void {
  const { happenings, calendar } = world;
  happenings.day = day;
  for (const arrival of happenings.here) {
    const { days } = HAPPENINGS[arrival.kind];
    if (days && (day < arrival.day || day >= arrival.day + days)) sendOff(world, arrival);
  }
  const date = dateOf(calendar.clock);
  const kind = scheduleOf(world.game.seed, date.week)[date.day - 1];
  if (kind && calendar.clock % DAY < LATEST) arrive(world, kind, day);
}

export function turnHappenings(world: World): void {
  if (!modeOf(world).happenings || world.game.outcome === 'lost') return;
  const day = dayOf(world.calendar.clock);
  if (day !== world.happenings.day) turnDay(world, day);
  for (const arrival of world.happenings.here) {
    if (arrival.kind === 'warband') leadWarband(world, arrival);
    else if (arrival.kind === 'blight') watchBlight(world, arrival);
  }
}
