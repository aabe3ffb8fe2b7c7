// Bringing stronger zombies out of the crypt in place of weaker ones on the farm.
import { isWorkDuty, WORK_DUTIES, type WorkDuty } from '../../content/labour.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { RosterQuery, ZombieCard } from '../../protocol/roster.ts';
import type { Hud } from '../../protocol/hud.ts';
import type { Queries } from './services.ts';

export interface Swap {
  weaker: ZombieCard;
  stronger: ZombieCard;
}

/** The places on the farm that a stored zombie could take. The fallen keep theirs. */
export function placesFree({ zombies: { capacity, active, fallen } }: Hud): number {
  return Math.max(0, capacity - active - fallen);
}

/** The greatest gain comes first. `filter` narrows the stored. A zombie with an order other than work is left to it. */
export async function findSwaps(hud: Hud, ask: Queries, filter: RosterQuery = {}): Promise<Swap[]> {
  const page = { sort: 'power', count: hud.zombies.active } as const;
  const [active, stored] = await Promise.all([
    ask.roster({ ...page, states: ['active'] }),
    ask.roster({ ...filter, ...page, states: ['stored'] }),
  ]);
  return active.zombies
    .filter(({ life }) => life && (life.duty === 'roam' || isWorkDuty(life.duty)))
    .toReversed()
    .slice(0, stored.zombies.length)
    .map((weaker, place) => ({ weaker, stronger: stored.zombies[place] }))
    .filter(({ weaker, stronger }) => stronger.power > weaker.power);
}

/** The last of them fill each crew up again. */
export function swapCommands(swaps: Swap[], crews: Record<WorkDuty, number>): CommandInput[] {
  const thinned = WORK_DUTIES.filter((duty) => swaps.some(({ weaker }) => weaker.life?.duty === duty));
  return [
    ...swaps.map(({ weaker }) => ({ type: 'STORE_ZOMBIE', zombieId: weaker.id }) as const),
    { type: 'DEPLOY_GROUP', zombieIds: swaps.map(({ stronger }) => stronger.id) },
    ...thinned.map((duty) => ({ type: 'SET_WORKERS', duty, count: crews[duty] }) as const),
  ];
}
