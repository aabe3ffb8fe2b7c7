// What a blow is worth, and what comes of it.
import { isBossKind } from '../../../content/bosses.ts';
import { CREATURES } from '../../../content/creatures.ts';
import { DIFFICULTIES } from '../../../content/difficulty.ts';
import type { EffectKind } from '../../../content/effects.ts';
import { ENDLESS } from '../../../content/endless.ts';
import { SHIELD } from '../../../content/habits.ts';
import { modeOf } from '../../../content/modes.ts';
import { DEATH_MARK } from '../../../content/spells.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { FACES_LEFT, FLAGS, FLASH } from '../../../engine/simulation.ts';
import { isPlayerKiller, type Killer, type Profile } from '../../state/battle.ts';
import { layBody, useBody } from '../../state/bodies.ts';
import { addEffect } from '../../state/effects.ts';
import type { Structure } from '../../state/map.ts';
import { hutOf, type World } from '../../state/world.ts';
import { cue } from '../cues.ts';
import { breakNode } from '../map/nodes.ts';
import { isBuilding, setHp } from '../map/structures.ts';
import { announce, reportPartyChange } from '../news.ts';
import { dropChores, isDashing } from '../players/body.ts';
import { tallyFor } from '../players/presence.ts';
import { attackOf, behaviourOfProfile, defenceOf, isGone, isHostile, profileAt, removeUnit } from '../units.ts';
import { damageToBoss } from './boss-guard.ts';
import { shareThroughWard } from './idols.ts';
import { guardedShare } from './jobs.ts';
import { isMarked } from './marks.ts';
import { isShielded } from './shields.ts';

const FLASH_TICKS = 4;
export const DOWN_TICKS = seconds(10);

/** An enemy's attack as structures and players feel it: with only the square root of its fury. */
function temperedAttack({ kind, might }: Profile): number {
  return CREATURES[kind].attack * Math.sqrt(might);
}

function slay(world: World, row: number, killer: Killer | undefined): void {
  const { units } = world.crowd;
  const profile = profileAt(world, row);
  const x = units.x[row];
  const y = units.y[row];
  removeUnit(world, row);
  addEffect(world, 'death', x, y);
  if (profile.origin === 'player') {
    const player = byId(world.players, units.id[row])!;
    player.risesAt = world.tick + DOWN_TICKS;
    dropChores(player);
    tallyFor(world, player, 'falls');
    reportPartyChange(world, 'fell', player);
    return announce(world, 'player_downed', player);
  }
  if (profile.origin === 'raised' || behaviourOfProfile(profile).crumbles) return addEffect(world, 'crumble', x, y);

  const facesLeft = (units.state[row * 4 + FLAGS] & FACES_LEFT) !== 0;
  if (!isBossKind(profile.kind)) layBody(world.battle.bodies, world.tick, units.profile[row], x, y, facesLeft);
  if (isHostile(profile)) announce(world, 'enemy_slain');
  world.battle.deaths.push({ id: units.id[row], x, y, profile, killer });
}

/** Takes HP from a unit, whatever its defence. */
export function takeHp(world: World, row: number, damage: number, by?: Killer): void {
  if (isGone(world, row)) return;
  const { units } = world.crowd;
  const profile = profileAt(world, row);
  let effect: EffectKind = isPlayerKiller(by) ? 'spear_hit' : isHostile(profile) ? 'enemy_hit' : 'friend_hit';
  if (profile.origin === 'player') {
    effect = 'player_hit';
    announce(world, 'player_hurt', byId(world.players, units.id[row]));
  }
  const taken = isMarked(world, row) ? damage * DEATH_MARK.damage : damage;
  addEffect(world, effect, units.x[row], units.y[row], taken);
  // An army would keep a boss white.
  if (isPlayerKiller(by) || world.battle.bosses.length === 0 || !isBossKind(profile.kind))
    units.timers[row * 4 + FLASH] = FLASH_TICKS;
  units.hp[row] -= taken;
  if (units.hp[row] <= 0) slay(world, row, by);
}

/** The same, less what a boss's guard keeps off. */
export function hurtUnit(world: World, row: number, damage: number, by?: Killer): void {
  if (world.battle.bosses.length === 0 || !isBossKind(profileAt(world, row).kind))
    return takeHp(world, row, damage, by);
  const felt = damageToBoss(world, row, damage, by);
  if (felt > 0) takeHp(world, row, felt, by);
  else if (isPlayerKiller(by)) addEffect(world, 'parry', world.crowd.units.x[row], world.crowd.units.y[row]);
}

/** Kills an enemy that is no boss. It leaves no body, and sets nothing off. */
export function slayWhole(world: World, row: number): void {
  const { bodies, deaths } = world.battle;
  const listed = deaths.length;
  slay(world, row, undefined);
  if (deaths.length === listed) return;
  deaths[listed].isWhole = true;
  useBody(bodies, (bodies.total - 1) % bodies.x.length);
}

/**
 * An attack lands on a unit, whose defence softens it. Returns the damage. A level blow or shot says where it comes `from`,
 * and a shield may turn it. One from above, or a burst, does not.
 */
export function dealBlow(world: World, row: number, attack: number, by?: Killer, from?: Point): number {
  const { units } = world.crowd;
  const isTurned = from !== undefined && isShielded(world, row, from);
  if (isTurned) addEffect(world, 'parry', units.x[row], units.y[row]);
  const damage = Math.max(1, (attack * (isTurned ? SHIELD.share : 1) * 20) / (20 + defenceOf(profileAt(world, row))));
  hurtUnit(world, row, damage, by);
  return damage;
}

/** In Endless Night a player who has just been struck cannot be again at once. Says whether a blow is turned so. */
function takesGrace({ endless: night, tick }: World, id: number): boolean {
  if (!night) return false;
  if (night.graces.some((grace) => grace.id === id && tick < grace.until)) return true;
  night.graces = [
    ...night.graces.filter(({ until }) => tick < until),
    { id, until: tick + seconds(ENDLESS.graceSeconds) },
  ];
  return false;
}

/** An enemy's blow or shot lands on a friend. Returns the damage. */
export function hitFriend(world: World, row: number, attacker: Profile): number {
  const { origin } = profileAt(world, row);
  const isPlayer = origin === 'player';
  if (isPlayer && isDashing(world, byId(world.players, world.crowd.units.id[row])!)) return 0;
  if (isPlayer && takesGrace(world, world.crowd.units.id[row])) return 0;
  const { unitDamage = 1, zombieDamage = 1 } = behaviourOfProfile(attacker);
  const times = unitDamage * (isPlayer || origin === 'companion' ? 1 : zombieDamage);
  return dealBlow(
    world,
    row,
    (isPlayer ? temperedAttack(attacker) * (1 + world.upgrades.perks.frailty) : attackOf(attacker)) *
      times *
      guardedShare(world, row),
  );
}

function fell(world: World, structure: Structure): void {
  if (!isBuilding(structure)) return breakNode(world, structure);
  if (BUILDINGS[structure.type].conjured) return;
  addEffect(world, 'collapse', structure.x + structure.width / 2, structure.y + structure.height / 2, structure.width);
  if (world.moon.phase === 'raging') world.moon.tally.structuresLost++;
  if (structure !== hutOf(world)) return announce(world, 'wall_fell');
  world.game.outcome = 'lost';
  world.chronicle.slainAtDefeat = world.news.events.enemy_slain ?? 0;
  announce(world, 'hut_fell');
}

function cueBlow(world: World, structure: Structure): void {
  const { hutStruck, wallStruck, wallFall } = world.upgrades.relics.byHook;
  if (hutStruck.length + wallStruck.length + wallFall.length === 0 || !isBuilding(structure)) return;
  const { x, y } = centreOf(structure);
  const { wall, conjured } = BUILDINGS[structure.type];
  if (structure === hutOf(world)) cue(world, 'hutStruck', x, y, structure.id);
  if (wall || conjured) cue(world, structure.hp > 0 ? 'wallStruck' : 'wallFall', x, y, structure.id);
}

/** Takes HP from a structure. The hut of an endless siege never falls, and none falls while a warband attacks. */
export function hurtStructure(world: World, structure: Structure, damage: number): void {
  if (structure.hp <= 0) return;
  const isHut = structure === hutOf(world);
  structure.struckAt = world.tick;
  const stands = isHut && (modeOf(world).rebuilds || world.happenings.attack);
  setHp(world, structure, Math.max(stands ? 1 : 0, structure.hp - damage));
  if (isHut) announce(world, 'hut_struck');
  cueBlow(world, structure);
  if (structure.hp === 0) fell(world, structure);
}

/** An enemy's blow or shot lands on a structure, at a point. */
export function hitStructure(world: World, structure: Structure, attacker: Profile, x: number, y: number): void {
  addEffect(world, 'structure_hit', x, y);
  const harm = world.endless ? 1 : DIFFICULTIES[world.game.difficulty].siege;
  const damage = harm * temperedAttack(attacker) * 2 * behaviourOfProfile(attacker).structureDamage;
  const share = isBuilding(structure) ? shareThroughWard(world) / (1 + world.upgrades.perks.masonry) : 1;
  hurtStructure(world, structure, damage * share);
}
