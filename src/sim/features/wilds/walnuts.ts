// Throwing walnuts, picking them up again, and eating them.
import { modeOf } from '../../../content/modes.ts';
import { DEAD_EATER, WALNUT } from '../../../content/wildlife.ts';
import { along, distance, distanceToLine, mix, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { loosenGrip } from '../../mechanics/combat/habits/thieves.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce } from '../../mechanics/news.ts';
import { directionOf, whyNotUp } from '../../mechanics/players/abilities.ts';
import { hpOfPlayer, rowOfPlayer, turnPlayer } from '../../mechanics/players/body.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { gain, roomFor } from '../../mechanics/stock.ts';
import { healUnit, maxHpOf, profileAt } from '../../mechanics/units.ts';
import { addEffect } from '../../state/effects.ts';
import { isUp } from '../../state/players.ts';
import type { Walnut } from '../../state/wilds.ts';
import type { World } from '../../state/world.ts';
import { distractBirds } from './birds.ts';
import { annoy } from './wildebeest.ts';

export const FLIGHT_TICKS = seconds(WALNUT.flightSeconds);

function whyNoWalnut(world: World): string | undefined {
  if (world.stock.inventory.walnuts > 0) return undefined;
  return modeOf(world).calendar ? 'You have no walnuts. Pick some from a walnut tree.' : 'No walnuts grow here.';
}

/** The point under a walnut at a tick. */
export function walnutAt({ from, to, landsAt }: Walnut, tick: number): Point {
  const left = Math.max(0, landsAt - tick) / FLIGHT_TICKS;
  return { x: mix(to.x, from.x, left), y: mix(to.y, from.y, left) };
}

/** Takes one from stock. It comes down where it can be picked up. */
export function throwWalnut(world: World, { x, y }: Point, at: Point, by = 0): Walnut {
  const { walnuts } = world.wilds;
  const walnut = {
    id: world.game.nextId++,
    from: { x, y },
    to: nearestFreePoint(world, at),
    landsAt: world.tick + FLIGHT_TICKS,
  };
  world.stock.inventory.walnuts--;
  if (walnuts.push(walnut) > WALNUT.mostLying) walnuts.shift();
  addEffect(world, 'throw', x, y, 0, 0, by);
  return walnut;
}

export const THROW_WALNUT: Rule<'THROW_WALNUT'> = {
  check: (world, player) => whyNotUp(player) ?? whyNoWalnut(world),
  apply(world, player, command) {
    const way = directionOf(command.x - player.x, command.y - player.y, player.facing);
    turnPlayer(world, player, way);
    player.lastAction = { act: 'throw', at: world.tick };
    const aim = along(player, way, Math.min(WALNUT.range, distance(player, command)));
    const walnut = throwWalnut(world, player, aim, player.id);
    distractBirds(world, walnut, command.view);
    announce(world, 'walnut_thrown', player);
  },
};

export const EAT: Rule<'EAT'> = {
  check(world, player) {
    if (!isUp(player)) return player.sleep ? whyNotUp(player) : DEAD_EATER.message;
    const full = Math.fround(maxHpOf(profileAt(world, rowOfPlayer(world, player))));
    return (
      whyNoWalnut(world) ?? (hpOfPlayer(world, player) < full ? undefined : 'You are not hurt. Save it for the birds.')
    );
  },
  apply(world, player) {
    world.stock.inventory.walnuts--;
    healUnit(world, rowOfPlayer(world, player), WALNUT.heals);
    addEffect(world, 'munch', player.x, player.y);
    addEffect(world, 'mend', player.x, player.y);
  },
};

/** Flies for a tick, and knocks the goods from any thief in its way. Says whether it has hit a wildebeest. */
function fly(world: World, walnut: Walnut): boolean {
  const [from, to] = [walnutAt(walnut, world.tick), walnutAt(walnut, world.tick + 1)];
  const beast = world.wilds.predators.find(
    (each) =>
      each.kind === 'wildebeest' && each.state !== 'fleeing' && distanceToLine(each, from, to) <= WALNUT.hitRadius,
  );
  const thief = world.battle.habits.thieves.find((each) => distanceToLine(each, from, to) <= WALNUT.hitRadius);
  if (thief) loosenGrip(world, thief.id);
  if (beast) annoy(world, beast);
  else if (world.tick + 1 === walnut.landsAt) addEffect(world, 'thud', to.x, to.y);
  return beast !== undefined;
}

/** Says whether a player has picked it up. Nobody can while a bird is after it, or a throw at one's feet would be free. */
function lie(world: World, { id, to }: Walnut): boolean {
  if (world.wilds.predators.some(({ prey }) => prey === id)) return false;
  const isFound = world.players.some((player) => isUp(player) && distance(player, to) <= WALNUT.pickUpRadius);
  if (!isFound || roomFor(world, 'walnuts') === 0) return false;
  gain(world, { walnuts: 1 }, to);
  return true;
}

export function flyWalnuts(world: World): void {
  const { wilds, tick } = world;
  if (wilds.walnuts.length > 0)
    wilds.walnuts = wilds.walnuts.filter((walnut) => !(tick < walnut.landsAt ? fly : lie)(world, walnut));
}
