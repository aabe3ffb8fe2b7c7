// What the expert tells its workers, and the standing orders that it keeps.
import type { ZombieKind } from '../../content/creatures.ts';
import { ITEMS, SEED_OF } from '../../content/items.ts';
import { GATHERED_ITEMS, WORK_DUTIES, type WorkDuty } from '../../content/labour.ts';
import { BUILDINGS } from '../../content/structures.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { StandingOrders } from '../../protocol/labour.ts';
import type { PlayerApi } from '../bot.ts';
import type { Wants } from './building.ts';
import { kindsFor } from './fields.ts';

/** A duty has one more worker for each of these sizes that the army has reached. */
const HIRED_AT: Record<WorkDuty, number[]> = { tend: [1, 16], work: [3, 5, 8], haul: [6] };

export function staff(api: PlayerApi, { zombies, labour }: WorldHud): void {
  for (const duty of WORK_DUTIES.toReversed()) {
    const count = HIRED_AT[duty].filter((size) => zombies.active >= size).length;
    if (count !== labour.crews[duty]) api.send({ type: 'SET_WORKERS', duty, count });
  }
}

/** The gatherers go for what the expert's plan is waiting for. */
export function giveOrders(
  api: PlayerApi,
  hud: WorldHud,
  { items }: Wants,
  restDays: StandingOrders['restDays'],
): void {
  const gather = GATHERED_ITEMS.find((item) => items.includes(item)) ?? 'scarcest';
  const { orders } = hud.labour;
  if (gather !== orders.gather || !orders.mergeSurplus)
    api.send({
      type: 'SET_STANDING_ORDERS',
      gather,
      restDays,
      fertilizer: 'boneMeal',
      mergeSurplus: true,
      coinsKept: 0,
    });
}

/** Each plot is to grow what the expert would sow in it, or any seed in stock while that is too dear. */
export function orderPlots(api: PlayerApi, hud: WorldHud): void {
  const plots = api.buildings().filter(({ type }) => BUILDINGS[type].plot);
  const kindsAt = kindsFor(api, hud);
  plots.forEach(({ id, replant = 'any', progress = 1 }, place) => {
    if (progress < 0.5) return;
    const seedType = kindsAt(place).find((kind) => isAffordable(hud, kind)) ?? 'any';
    if (seedType !== replant) api.send({ type: 'SET_REPLANTING', plotIds: [id], seedType });
  });
}

function isAffordable({ inventory }: WorldHud, kind: ZombieKind): boolean {
  return inventory[SEED_OF[kind]] > 0 || inventory.darkCoins >= ITEMS[SEED_OF[kind]].price!;
}

/** Keeps each dummy busy with the greenest of those that have no other duty, whose levels come soonest. */
export function drill(api: PlayerApi, hud: WorldHud): void {
  if (!hud.typesBuilt.includes('training_dummy')) return;
  const { zombies } = api.roster({ states: ['active'], sort: 'level' });
  const [greenest, pupils] = [
    zombies.findLast(({ life }) => life?.duty === 'roam'),
    zombies.filter(({ life }) => life?.duty === 'train'),
  ];
  if (!greenest) return;
  const graduate = pupils.find(({ level }) => level > greenest.level + 1);
  if (graduate) api.send({ type: 'COMMAND_ZOMBIE', zombieId: graduate.id, command: 'roam' });
  api.send({ type: 'COMMAND_ZOMBIE', zombieId: greenest.id, command: 'train' });
}
