// Adding units to the crowd and taking them away, and the profiles that give them their stats.
import { BEHAVIOURS, TACTIC_CODES, type Behaviour, type Variant } from '../../content/behaviours.ts';
import { isBossKind } from '../../content/bosses.ts';
import { behaviourOf, CREATURES, type CreatureKind } from '../../content/creatures.ts';
import { MODES } from '../../content/modes.ts';
import { SHOTS } from '../../content/shots.ts';
import type { Point } from '../../core/maths.ts';
import { chance } from '../../core/random.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import {
  AIRBORNE,
  ALOFT,
  DRIVEN,
  FLAGS,
  GONE,
  HIDDEN,
  insertUnit,
  MAX_PROFILES,
  POSE,
  relocateUnit,
  setStats,
  settleCrowd,
} from '../../engine/simulation.ts';
import type { Origin, OwnStats, Profile } from '../state/battle.ts';
import { ENEMY, FRIEND } from '../state/crowd.ts';
import { addEffect } from '../state/effects.ts';
import type { World } from '../state/world.ts';
import { holdPose, RISING } from './crowd/poses.ts';

/** Half the table is kept for shared profiles. A zombie that finds no room makes do with one of those. */
const MOST_OWN = MAX_PROFILES / 2;
const LAYER_BITS = { air: ALOFT, underground: HIDDEN };

export function isHostile({ origin }: Profile): boolean {
  return origin === 'wave' || origin === 'escort' || origin === 'stray' || origin === 'wild';
}

/** The wild fight whoever comes near, and are after nothing. */
export function sideOf(profile: Profile): 'enemy' | 'wild' | 'friend' {
  return profile.origin === 'wild' ? 'wild' : isHostile(profile) ? 'enemy' : 'friend';
}

export function maxHpOf({ kind, might, own }: Pick<Profile, 'kind' | 'might' | 'own'>): number {
  return own ? own.hp : CREATURES[kind].hp * might;
}

export function attackOf({ kind, might, own }: Profile): number {
  return own ? own.attack : CREATURES[kind].attack * might;
}

/** A zombie's quality hardens it too; fury and a player's levels do not. */
export function defenceOf({ kind, origin, might, own }: Profile): number {
  return own ? own.defence : CREATURES[kind].defence * (origin === 'farm' ? might : 1);
}

/** How a profile's units behave. Those raised by a spell have forgotten their habits. */
export function behaviourOfProfile({ kind, origin, variant }: Profile): Behaviour {
  if (origin === 'raised') return CREATURES[kind].ranged ? BEHAVIOURS.ranged : BEHAVIOURS.melee;
  return variant ? BEHAVIOURS[variant] : behaviourOf(kind);
}

export function profileAt(world: World, row: number): Profile {
  return world.battle.profiles[world.crowd.units.profile[row]];
}

/** With the table full, the nearest in might of a kind stands in, or else any from the same origin. */
function closestProfile(profiles: Profile[], kind: CreatureKind, origin: Origin, might: number): number {
  const unlikeness = (profile: Profile): number =>
    Number(profile.origin !== origin || profile.own !== undefined) * 1e8 +
    Number(profile.kind !== kind) * 1e6 +
    Math.abs(profile.might - might);
  return profiles.indexOf(
    profiles.reduce((best, profile) => (unlikeness(profile) < unlikeness(best) ? profile : best)),
  );
}

/** Tells the other threads how a profile moves and fights. */
function publishProfile({ scenario, crowd, battle: { profiles } }: World, index: number): void {
  const { kind, own } = profiles[index];
  const behaviour = behaviourOfProfile(profiles[index]);
  const { tactic, notice, chase, layer } = behaviour;
  const hostile = isHostile(profiles[index]);
  const { ranged } = CREATURES[kind];
  const shoots = ranged !== undefined && behaviour.atUnit !== 'hit';
  const range = own?.range ?? behaviour.range ?? (shoots ? ranged.range : 0);
  const overWalls = Number(range > 0 && (!hostile || (shoots && SHOTS[ranged.shot].overWalls === true)));
  const tilesPerTick = (own ?? CREATURES[kind]).tilesPerSecond / TICKS_PER_SECOND;
  setStats(crowd, index, { tilesPerTick, range, notice, overWalls });
  crowd.behaviours.tactic[index] = TACTIC_CODES[hostile ? tactic : own ? 'scripted' : 'defend'];
  crowd.behaviours.chase[index] = chase;
  const { march } = MODES[scenario];
  crowd.behaviours.march[index] =
    !hostile || tactic === 'scripted' ? 0 : march ? march / TICKS_PER_SECOND : tilesPerTick;
  crowd.behaviours.shield[index] = Number(hostile && behaviour.shield === true);
  crowd.behaviours.siegeRange[index] = ranged?.range ?? 0;
  crowd.behaviours.layer[index] = layer ? LAYER_BITS[layer] : 0;
}

export function addProfile(world: World, { kind, origin, might, giant, variant, own }: Omit<Profile, 'alive'>): number {
  const index = world.battle.profiles.push({ kind, origin, might, giant, variant, own, alive: 0 }) - 1;
  publishProfile(world, index);
  return index;
}

/** The index of the shared profile with these stats, made if it is new. */
export function profileFor(
  world: World,
  kind: CreatureKind,
  origin: Origin,
  might: number,
  giant = false,
  variant?: Variant,
): number {
  const { profiles } = world.battle;
  for (let index = 0; index < profiles.length; index++) {
    const profile = profiles[index];
    if (profile.might !== might || profile.own || profile.variant !== variant) continue;
    if (profile.kind === kind && profile.origin === origin && profile.giant === giant) return index;
  }
  if (profiles.length === MAX_PROFILES) return closestProfile(profiles, kind, origin, might);
  return addProfile(world, { kind, origin, might, giant, variant });
}

/** A profile for one unit alone. It takes over one that looks the same and is free, since bodies are drawn from theirs. */
export function ownProfile(world: World, kind: CreatureKind, origin: Origin, own: OwnStats): number | undefined {
  const { profiles } = world.battle;
  const free = profiles.findIndex((old) => old.alive === 0 && old.kind === kind && old.own?.quality === own.quality);
  if (free < 0)
    return profiles.length < MOST_OWN ? addProfile(world, { kind, origin, might: 1, giant: false, own }) : undefined;
  profiles[free].own = own;
  publishProfile(world, free);
  return free;
}

/** Changes the stats in a unit's own profile, and keeps its share of health. */
export function setOwnStats(world: World, row: number, own: OwnStats): void {
  const { units } = world.crowd;
  const profile = profileAt(world, row);
  if (own.hp !== maxHpOf(profile)) units.hp[row] = (units.hp[row] / Math.fround(maxHpOf(profile))) * own.hp;
  profile.own = own;
  publishProfile(world, units.profile[row]);
}

/** A boss heals only by its own moves. */
export function healUnit(world: World, row: number, hp: number): void {
  if (isBossKind(profileAt(world, row).kind)) return;
  const { units } = world.crowd;
  units.hp[row] = Math.min(maxHpOf(profileAt(world, row)), units.hp[row] + hp);
}

/** Gives a unit other stats from the same origin, and keeps its share of health. */
export function changeProfile(world: World, row: number, profile: number): void {
  const { units } = world.crowd;
  profileAt(world, row).alive--;
  world.battle.profiles[profile].alive++;
  units.hp[row] =
    (units.hp[row] / Math.fround(maxHpOf(profileAt(world, row)))) * maxHpOf(world.battle.profiles[profile]);
  units.profile[row] = profile;
}

/** How many enemies are after the hut. Those that haunt the wilds are not. */
export function enemiesAlive({ battle: { heads } }: World): number {
  return heads.wave + heads.escort + heads.stray;
}

/** Rows kept free, so that a player can always rise or be moved. */
const PLAYERS_ROWS = 8;

/** How many more units the crowd can take before its next sort. */
export function roomForUnits(world: World): number {
  return world.crowd.capacity - world.crowd.count - PLAYERS_ROWS;
}

/** Two units on the very same spot would never push each other apart, so each is put down up to this far off. */
const NUDGE_TILES = 0.04;

/** It stays on its tile. */
function nudged(coordinate: number, tiles: number): number {
  return Math.floor(coordinate) + Math.min(0.99, (coordinate % 1) + tiles);
}

/** Adds a unit and returns its row. The caller has seen that there is room, and that the place is free. */
export function addUnit(world: World, profile: number, x: number, y: number, id = world.game.nextId++): number {
  const stats = world.battle.profiles[profile];
  const isPlayer = stats.origin === 'player';
  stats.alive++;
  world.battle.heads[stats.origin]++;
  const nudge = isPlayer ? 0 : NUDGE_TILES;
  const atX = nudged(x, nudge * chance(id, 1));
  const atY = nudged(y, nudge * chance(id, 2));
  const flags = (isHostile(stats) ? ENEMY : FRIEND) | (isPlayer || stats.origin === 'wild' ? DRIVEN : 0);
  const layer = world.crowd.behaviours.layer[profile];
  const row = insertUnit(world.crowd, id, profile, flags | (layer ? AIRBORNE : 0), maxHpOf(stats), atX, atY);
  world.crowd.units.state[row * 4 + POSE] = layer;
  return row;
}

/** Puts the units added since the last sort on their tiles, where searches find them. With none it does nothing. */
export function sortNewUnits({ crowd }: World): void {
  if (crowd.count > crowd.sorted) settleCrowd(crowd);
}

/** Adds a unit that first climbs out of the ground. */
export function raiseUnit(world: World, profile: number, x: number, y: number, id?: number): number {
  const row = addUnit(world, profile, x, y, id);
  holdPose(world.crowd.units, row, RISING);
  addEffect(world, 'rise', x, y);
  return row;
}

/** A way onto the field: `addUnit` or `raiseUnit`. */
export type Entrance = typeof raiseUnit;

export function isGone(world: World, row: number): boolean {
  return (world.crowd.units.state[row * 4 + FLAGS] & GONE) !== 0;
}

export function removeUnit(world: World, row: number): void {
  world.crowd.units.state[row * 4 + FLAGS] |= GONE;
  const profile = profileAt(world, row);
  profile.alive--;
  world.battle.heads[profile.origin]--;
}

/** Puts a unit on a free point, however far, and returns its new row. It takes one row more until the next sort. */
export function moveUnit(world: World, from: number, { x, y }: Point): number {
  const { units } = world.crowd;
  removeUnit(world, from);
  const row = addUnit(world, units.profile[from], x, y, units.id[from]);
  units.hp[row] = units.hp[from];
  return row;
}

/** Between ticks, puts a unit on a free point near by and returns its new row. It needs no sort, but other rows change. */
export function shiftUnit(world: World, row: number, { x, y }: Point): number {
  const id = world.crowd.units.id[row];
  const nudge = profileAt(world, row).origin === 'player' ? 0 : NUDGE_TILES;
  return relocateUnit(world.crowd, row, { x: nudged(x, nudge * chance(id, 1)), y: nudged(y, nudge * chance(id, 2)) });
}

/** Turns a unit to dust. It leaves no body, and counts as no kill. */
export function crumbleUnit(world: World, row: number): void {
  addEffect(world, 'crumble', world.crowd.units.x[row], world.crowd.units.y[row]);
  removeUnit(world, row);
}

export function crumble(world: World, origin: Origin): void {
  for (let row = 0; row < world.crowd.count && world.battle.heads[origin] > 0; row++) {
    if (!isGone(world, row) && profileAt(world, row).origin === origin) crumbleUnit(world, row);
  }
}
