// Necromancers come and go. One who is away has no body, chores, vote or bed, and keeps their level and weapon.
import { MAX_PRESENT, PLAYER_COLOURS } from '../../../content/party.ts';
import { byId } from '../../../core/ids.ts';
import type { RoomCommand } from '../../../protocol/party.ts';
import { doorstep } from '../../mechanics/map/exits.ts';
import { reportPartyChange } from '../../mechanics/news.ts';
import { addPlayerBody, dropChores, hpOfPlayer, newPlayer, rowOfPlayer } from '../../mechanics/players/body.ts';
import { highestLevel } from '../../mechanics/players/experience.ts';
import { noteActivity, presentPlayers } from '../../mechanics/players/presence.ts';
import { raiseUnit, removeUnit } from '../../mechanics/units.ts';
import { addEffect } from '../../state/effects.ts';
import { emptyPlayerTally, type Seat } from '../../state/party.ts';
import { colourOfPlayer, isUp, type Player } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';
import { withdrawVote } from '../upgrades/boons.ts';
import { turnAttendance } from './attendance.ts';
import { beginVisit, endVisit } from './visits.ts';

export function newSeat(activeAt: number): Seat {
  return { activeAt, tally: emptyPlayerTally() };
}

/** Adds a necromancer who has yet to arrive. */
function addSeat(world: World): Player {
  const player = Object.assign(newPlayer(world, world.game.nextId++), doorstep(world, hutOf(world)), { away: {} });
  player.mayChoose = true;
  world.players.push(player);
  world.party?.seats.push(newSeat(world.party.clock));
  return player;
}

/** A key opens one seat only. They keep their colour unless someone present wears it. */
export function identify(world: World, player: Player, name: string, key: string | undefined): void {
  for (const { identity } of world.players) if (identity && identity.key === key) identity.key = undefined;
  const worn = presentPlayers(world).flatMap((other) => (other === player ? [] : [colourOfPlayer(other)]));
  const wanted = player.identity?.colour ?? PLAYER_COLOURS[world.players.indexOf(player) % PLAYER_COLOURS.length];
  const colour = [wanted, ...PLAYER_COLOURS].find((each) => !worn.includes(each)) ?? wanted;
  player.identity = { name, key, colour };
}

/** The companion goes with the host, or else with whoever is here. */
function keepCompanion(world: World): void {
  const { companion, players, party } = world;
  if (!companion || !byId(players, companion.owner)!.away) return;
  const present = presentPlayers(world);
  companion.owner = (present.find(({ id }) => id === party?.host) ?? present[0])?.id ?? companion.owner;
}

/**
 * They come at the hut, with all the XP that the party has earned. Leaving is no cure: they are as hurt as they were, and one who
 * left while down waits out their time.
 */
export function arrive(world: World, player: Player): void {
  const { hp = Infinity } = player.away!;
  player.away = undefined;
  turnAttendance(world, player);
  player.level = highestLevel(world);
  player.xp = Math.max(...world.players.map(({ xp }) => xp));
  if (player.risesAt <= world.tick) {
    player.risesAt = 0;
    addPlayerBody(world, player, doorstep(world, hutOf(world)), raiseUnit);
    world.crowd.units.hp[rowOfPlayer(world, player)] = Math.min(hp, hpOfPlayer(world, player));
    addEffect(world, 'soul', player.x, player.y);
  }
  noteActivity(world, player);
  beginVisit(world, player);
  keepCompanion(world);
}

export function depart(world: World, player: Player): void {
  const hp = hpOfPlayer(world, player) || undefined;
  if (isUp(player)) {
    removeUnit(world, rowOfPlayer(world, player));
    addEffect(world, 'soul', player.x, player.y);
  }
  dropChores(player);
  endVisit(world, player);
  turnAttendance(world, player);
  Object.assign(player, { away: { hp }, sleep: undefined, lifted: undefined, walking: { x: 0, y: 0 } });
  keepCompanion(world);
  withdrawVote(world, player);
}

export function whyNotSeated(world: World, { type, player: seat }: RoomCommand): string | undefined {
  const { players, party } = world;
  if (!party) return 'This farm is not shared.';
  if (seat > players.length || (seat === players.length && type !== 'JOIN')) return `There is no seat ${seat}.`;
  const others = presentPlayers(world).filter((other) => other !== players[seat]);
  return type === 'JOIN' && others.length >= MAX_PRESENT ? `The farm has ${MAX_PRESENT} players already.` : undefined;
}

/** To say again what is already so changes nothing, but for a name. */
export function changeSeat(world: World, command: RoomCommand): void {
  const party = world.party!;
  const player = world.players[command.player] ?? addSeat(world);
  if (command.type === 'JOIN') identify(world, player, command.name, command.key);
  if (command.type === 'JOIN' && player.away) {
    arrive(world, player);
    reportPartyChange(world, 'joined', player);
  } else if (command.type === 'LEAVE' && !player.away) {
    reportPartyChange(world, 'left', player);
    depart(world, player);
  } else if (command.type === 'HOST' && party.host !== player.id) {
    party.host = player.id;
    reportPartyChange(world, 'hosting', player);
  }
}
