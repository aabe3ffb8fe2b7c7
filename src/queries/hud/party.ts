import { mightAtLevel } from '../../content/levels.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { PartyHud, PartyMember } from '../../protocol/party.ts';
import { LIFT_TICKS } from '../../sim/features/party/lifting.ts';
import { isNightSkipped } from '../../sim/features/sleep/sleep.ts';
import { hpOfPlayer } from '../../sim/mechanics/players/body.ts';
import { isIdle, partySeconds, seatOf } from '../../sim/mechanics/players/presence.ts';
import { maxHpOf } from '../../sim/mechanics/units.ts';
import { colourOfPlayer, isDown, nameOfPlayer, type Player } from '../../sim/state/players.ts';
import type { World } from '../../sim/state/world.ts';
import { wholeHp } from '../health.ts';

/** It stays above 0 for as long as they are down, which a lift that has begun may prolong. */
export function downSecondsOf({ tick }: World, player: Player): number {
  if (!isDown(player)) return 0;
  return Math.max(player.lifted ? 1 : 0, Math.ceil((player.risesAt - tick) / TICKS_PER_SECOND));
}

function memberOf(world: World, player: Player): PartyMember {
  const { id, x, y, level, away, sleep, lifted = 0 } = player;
  return {
    id,
    name: nameOfPlayer(player),
    colour: colourOfPlayer(player),
    necromancer: player.necromancer,
    x,
    y,
    level,
    hp: wholeHp(hpOfPlayer(world, player)),
    maxHp: wholeHp(maxHpOf({ kind: 'necromancer', might: mightAtLevel(level) })),
    present: !away,
    host: id === world.party!.host,
    downSeconds: downSecondsOf(world, player),
    lifted: lifted / LIFT_TICKS,
    asleep: sleep !== undefined,
    idle: !away && isIdle(world, player),
    tally: { ...seatOf(world, player)!.tally },
  };
}

export function partyHud(world: World): PartyHud | null {
  if (!world.party) return null;
  const { pausedBy = null, speed, vote, clock } = world.party;
  return {
    members: world.players.map((player) => memberOf(world, player)),
    pausedBy,
    speed,
    votes: structuredClone(vote?.cast ?? []),
    voteSeconds: vote ? Math.ceil((vote.endsAt - clock) / partySeconds(1)) : null,
    skipping: isNightSkipped(world),
  };
}
