// What takes a necromancer out beyond the walls: idols to break, and reliquaries to fetch.
import { IDOLS, RELIQUARIES, SALLY_TILES } from '../../../content/endless.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { along, boundsOf, centreOf, clamp, distance, heading, type Point } from '../../../core/maths.ts';
import { roll } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { rowOfPlayer } from '../../mechanics/players/body.ts';
import { gain } from '../../mechanics/stock.ts';
import { healUnit } from '../../mechanics/units.ts';
import { addEffect } from '../../state/effects.ts';
import type { Night } from '../../state/endless.ts';
import { isUp } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';
import { offerBoons } from '../upgrades/boons.ts';

/** Places are drawn so many times, and the one furthest from any idol is taken. */
const DRAWS = 3;

/** A free point a little way outside the walls, whole or ruined, on any side. */
function beyondWalls(world: World): Point {
  const hut = hutOf(world);
  const walls = boundsOf([hut, ...world.map.buildings.filter(({ type }) => BUILDINGS[type].wall)]);
  const way = heading(roll(world.dice));
  const toWall = Math.min(walls.width / Math.abs(way.x), walls.height / Math.abs(way.y)) / 2;
  const { x, y } = along(centreOf(walls), way, Math.max(SALLY_TILES.least, toWall + SALLY_TILES.beyondWalls));
  const last = world.crowd.size - 2;
  return nearestFreePoint(world, { x: clamp(x, 2, last), y: clamp(y, 2, last) });
}

function freshPlace(world: World, { idols }: Night): Point {
  const room = (place: Point): number => Math.min(...idols.map((idol) => distance(idol, place)));
  const places = Array.from({ length: DRAWS }, () => beyondWalls(world));
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}

function raiseIdol(world: World, night: Night): void {
  const { x, y } = freshPlace(world, night);
  night.idols.push({ x, y, roseAt: world.tick, blowsLeft: IDOLS.blows });
  addEffect(world, 'rise', x, y);
  announce(world, 'idol_rose');
}

function dropReliquary(world: World, night: Night): void {
  const { x, y } = freshPlace(world, night);
  night.reliquary = { x, y, goneAt: world.tick + seconds(RELIQUARIES.lastsSeconds) };
  addEffect(world, 'soul', x, y);
  announce(world, 'reliquary_fell');
}

/** What either lets go heals the necromancers at it, and clears them a way home. */
function release(world: World, { x, y }: Point): void {
  const { radius, attack } = IDOLS.burst;
  world.battle.fuses.push({ x, y, at: world.tick, radius, attack: attack * furyOf(world), look: 'boom' });
  for (const player of world.players) {
    if (isUp(player) && distance(player, { x, y }) <= radius) healUnit(world, rowOfPlayer(world, player), Infinity);
  }
}

function breakIdols(world: World, night: Night): void {
  for (const idol of night.idols.filter(({ blowsLeft }) => blowsLeft === 0)) {
    night.idols.splice(night.idols.indexOf(idol), 1);
    release(world, idol);
    addEffect(world, 'collapse', idol.x, idol.y, 2);
    announce(world, 'idol_broken');
  }
}

function watchReliquary(world: World, night: Night): void {
  if (!night.reliquary) return;
  const { x, y, goneAt } = night.reliquary;
  const at = { x, y };
  if (world.players.some((player) => isUp(player) && distance(player, at) <= RELIQUARIES.circle)) {
    night.reliquary = undefined;
    release(world, at);
    reportIncident(world, { ...at, kind: 'gained', goods: gain(world, RELIQUARIES.goods, at) });
    announce(world, 'reliquary_taken');
    offerBoons(world);
  } else if (world.tick >= goneAt) {
    night.reliquary = undefined;
    addEffect(world, 'crumble', x, y);
    announce(world, 'reliquary_lost');
  }
}

export function watchSallies(world: World): void {
  const night = world.endless;
  if (!night || world.game.outcome === 'lost') return;
  const age = world.tick - night.beganAt;
  const isIdolDue = IDOLS.risings.some(
    ({ fromWave, atSeconds }) => night.wave >= fromWave && age === seconds(atSeconds),
  );
  if (isIdolDue && night.idols.length < IDOLS.most) raiseIdol(world, night);
  if (age === seconds(RELIQUARIES.atSeconds)) dropReliquary(world, night);
  breakIdols(world, night);
  watchReliquary(world, night);
}
