// Gathered goods on their way to the hut. They are in the stock only once they get there, or a player comes upon them.
import type { Goods } from '../../../content/items.ts';
import { LABOUR } from '../../../content/labour.ts';
import { byId } from '../../../core/ids.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { reportIncident } from '../../mechanics/news.ts';
import { addGoods, gain } from '../../mechanics/stock.ts';
import type { ActiveZombie } from '../../state/army.ts';
import type { Pile } from '../../state/labour.ts';
import { isUp } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { isAtWork } from '../zombies/fatigue.ts';
import type { Task } from './task.ts';

/** A player picks up a pile within this many tiles. */
const PICKING_TILES = 1.3;

export function pilesCarriedBy({ labour }: World, { id }: ActiveZombie): Pile[] {
  return labour.piles.filter(({ carrier }) => carrier === id);
}

export function loosePiles({ labour }: World): Pile[] {
  return labour.piles.filter(({ carrier }) => carrier === 0);
}

/** Whether gatherers can leave the carrying to haulers. */
export function areHaulersCoping(world: World): boolean {
  return (
    loosePiles(world).length < LABOUR.mostPiles && activeZombies(world).some(({ activity }) => activity.duty === 'haul')
  );
}

/** A gatherer leaves what it has got for a hauler, or else takes it up. */
export function addPile(world: World, zombie: ActiveZombie, { x, y }: Point, goods: Goods): void {
  world.labour.piles.push({ id: world.game.nextId++, x, y, goods, carrier: areHaulersCoping(world) ? 0 : zombie.id });
}

export function pickingUp(world: World, zombie: ActiveZombie, mark: number): Task | undefined {
  const pile = byId(world.labour.piles, mark);
  return pile?.carrier === 0 ? { at: pile, seconds: 0, finish: () => (pile.carrier = zombie.id) } : undefined;
}

export function stockPiles(world: World, piles: Pile[], { x, y }: Point): void {
  if (piles.length === 0) return;
  const goods = piles.reduce<Goods>((sum, pile) => addGoods(sum, pile.goods), {});
  world.labour.piles = world.labour.piles.filter((pile) => !piles.includes(pile));
  reportIncident(world, { x, y, kind: 'gained', goods: gain(world, goods, { x, y }) });
}

/** A pile goes with its carrier, and is dropped by one who falls, leaves or is told to do something else. */
export function movePiles(world: World): void {
  for (const pile of world.labour.piles) {
    const carrier = byId(world.army.zombies, pile.carrier);
    if (carrier?.activity && isAtWork(world, carrier as ActiveZombie))
      Object.assign(pile, { x: carrier.activity.x, y: carrier.activity.y });
    else pile.carrier = 0;
  }
  for (const player of world.players.filter(isUp)) {
    const underfoot = loosePiles(world).filter((pile) => distance(pile, player) <= PICKING_TILES);
    stockPiles(world, underfoot, player);
  }
}
