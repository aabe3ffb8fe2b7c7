// The upgrades that strike by themselves. Each keeps time by the tick, so none has any state.
import { POWERS } from '../../../content/endless.ts';
import { EVOLVED } from '../../../content/evolutions.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { along, centreOf, heading, type Point } from '../../../core/maths.ts';
import { roll } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { FLAGS, GONE, nearestUnit, NOBODY } from '../../../engine/simulation.ts';
import { blast } from '../../mechanics/combat/blasts.ts';
import { dealBlow } from '../../mechanics/combat/damage.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { fireAhead } from '../../mechanics/combat/shots.ts';
import { isWorking, setHp } from '../../mechanics/map/structures.ts';
import { ENEMY } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp } from '../../state/players.ts';
import { TOWER } from '../../state/shot-columns.ts';
import { hutOf, type World } from '../../state/world.ts';
import { damageOf } from './remains.ts';

/** Ticks between the bolts, skulls or stars of one volley. */
const VOLLEY_TICKS = 5;

/** Whether it is time for one of a volley. `offset` keeps a row of towers from firing as one. */
export function isDue({ tick, upgrades: { perks } }: World, everySeconds: number, volley = 0, offset = 0): boolean {
  const beat = (tick + offset) % seconds(everySeconds / (1 + perks.tempo));
  return beat % VOLLEY_TICKS === 0 && beat / VOLLEY_TICKS <= volley;
}

/** Of a few enemies found at random in range, the one in the thickest crowd, or `NOBODY`. */
export function thickest(world: World, from: Point, range: number, samples: number): number {
  const { crowd, dice } = world;
  const { starts } = crowd.tiles;
  const first = nearestUnit(crowd, ENEMY, from.x, from.y, range);
  let [best, most] = [first, 0];
  for (let sample = 0; sample < samples && first !== NOBODY; sample++) {
    const { x, y } = along(from, heading(roll(dice)), range * Math.sqrt(roll(dice)));
    const row = nearestUnit(crowd, ENEMY, x, y, 4);
    if (row === NOBODY) continue;
    const tile = (crowd.units.y[row] | 0) * crowd.size + (crowd.units.x[row] | 0);
    const around = [-crowd.size, 0, crowd.size].reduce(
      (sum, line) => sum + starts[tile + line + 2] - starts[tile + line - 1],
      0,
    );
    if (around > most) [best, most] = [row, around];
  }
  return best;
}

/** Those that it has struck are hidden from the search until it is spent, so that it never doubles back. */
export function chainLightning(world: World, from: Point, rank: number): void {
  const { crowd } = world;
  const { lightning } = POWERS;
  const { x, y, state } = crowd.units;
  const struck: number[] = [];
  let at = from;
  for (
    let row = thickest(world, from, lightning.range, 1);
    row !== NOBODY && struck.length < lightning.hopsPerRank * rank;
  ) {
    addEffect(world, 'arc', at.x, at.y, x[row] - at.x, y[row] - at.y);
    at = { x: x[row], y: y[row] };
    struck.push(row);
    state[row * 4 + FLAGS] |= GONE;
    row = nearestUnit(crowd, ENEMY, at.x, at.y, lightning.hop);
  }
  for (const row of struck) {
    state[row * 4 + FLAGS] &= ~GONE;
    dealBlow(world, row, damageOf(world, lightning, rank));
  }
}

export function dropStar(world: World, from: Point, rank: number): void {
  const { stars } = POWERS;
  const row = thickest(world, from, stars.range, 10);
  if (row === NOBODY) return;
  const [x, y] = [world.crowd.units.x[row], world.crowd.units.y[row]];
  const radius = (stars.radius + stars.radiusPerRank * (rank - 1)) * (1 + world.upgrades.perks.reach);
  addEffect(world, 'star', x, y, radius);
  world.battle.fuses.push({
    x,
    y,
    at: world.tick + seconds(stars.fallSeconds),
    radius,
    attack: damageOf(world, stars, rank),
    look: 'boom',
  });
}

export function radiusOf({ upgrades: { perks } }: World, power: 'miasma' | 'nova'): number {
  return (
    (POWERS[power].radius + POWERS[power].radiusPerRank * (perks[power] - 1)) *
    (1 + (power === 'miasma' ? perks.reach : perks.reach / 4))
  );
}

function lobSkulls(world: World, rank: number): void {
  const { mortars } = POWERS;
  for (const tower of world.map.buildings) {
    if (
      !BUILDINGS[tower.type].turret?.shot ||
      !isWorking(world, tower) ||
      !isDue(world, mortars.seconds, world.upgrades.perks.volley, tower.id * 13)
    )
      continue;
    const { x, y } = centreOf(tower);
    const target = thickest(world, { x, y }, mortars.range + world.upgrades.perks.towerRange, 3);
    if (target === NOBODY) continue;
    const burns = world.upgrades.boons.held.wildfire && roll(world.dice) < EVOLVED.wildfire.chance;
    const attack = damageOf(world, mortars, rank) * (burns ? EVOLVED.wildfire.share : 1);
    fireAhead(world, { kind: burns ? 'pitch' : 'shell', shooter: TOWER, attack, x, y }, target);
  }
}

function fireNova(world: World, { x, y }: Point, rank: number): void {
  const radius = radiusOf(world, 'nova');
  if (nearestUnit(world.crowd, ENEMY, x, y, radius) === NOBODY) return;
  addEffect(world, 'nova', x, y, radius);
  blast(world, x, y, radius, damageOf(world, POWERS.nova, rank));
}

function callGraves(world: World, from: Point, rank: number): void {
  const { bodiesPerRank, mostPerRank, range } = POWERS.graveCall;
  const most = Math.min(bodiesPerRank * rank, mostPerRank * rank - world.battle.heads.raised);
  for (const body of raisable(world, from, range, most)) raiseBody(world, body);
}

function mendBuildings(world: World, share: number): void {
  for (const building of world.map.buildings) {
    const { hp } = BUILDINGS[building.type];
    if (building.hp > 0 && building.hp < hp) setHp(world, building, Math.min(hp, building.hp + hp * share));
  }
}

export function usePowers(world: World): void {
  if (!world.endless || world.game.outcome === 'lost') return;
  const { lightning, stars, miasma, mortars, nova, graveCall, mending, volley } = world.upgrades.perks;
  const hut = centreOf(hutOf(world));
  for (const player of world.players.filter(isUp)) {
    if (lightning && isDue(world, POWERS.lightning.seconds, volley)) chainLightning(world, player, lightning);
    if (stars && isDue(world, POWERS.stars.seconds, volley)) dropStar(world, player, stars);
    if (miasma && isDue(world, POWERS.miasma.seconds))
      blast(world, player.x, player.y, radiusOf(world, 'miasma'), damageOf(world, POWERS.miasma, miasma));
  }
  if (mortars) lobSkulls(world, mortars);
  if (nova && isDue(world, POWERS.nova.seconds)) fireNova(world, hut, nova);
  if (graveCall && isDue(world, POWERS.graveCall.seconds)) callGraves(world, hut, graveCall);
  if (mending && world.tick % seconds(1) === 0) mendBuildings(world, mending);
}
