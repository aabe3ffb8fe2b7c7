import type { Run } from '../../protocol/run.ts';
import type { Player } from '../state/players.ts';
import type { World } from '../state/world.ts';

/** Whoever the farm is played for: its host, or else the one who is there. */
export function leaderOf({ players, party }: World): Player {
  return players.find(({ id, away }) => !away && (!party || id === party.host)) ?? players[0];
}

export function runOf(world: World, { necromancer } = leaderOf(world)): Run {
  return { necromancer, map: world.game.map, rung: world.game.rung };
}
