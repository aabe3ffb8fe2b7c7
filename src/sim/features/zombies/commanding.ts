// Giving a zombie, or a group, its duty.
import { moodAt, SULK_CHANCE } from '../../../content/care.ts';
import { isWorkDuty } from '../../../content/labour.ts';
import { modeOf } from '../../../content/modes.ts';
import { along, GOLDEN_TURN, heading, type Point } from '../../../core/maths.ts';
import { chance } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { locate } from '../../mechanics/crowd/walkers.ts';
import { standingPlace } from '../../mechanics/map/exits.ts';
import { announce } from '../../mechanics/news.ts';
import type { Rule } from '../../mechanics/rule.ts';
import type { ActiveZombie } from '../../state/army.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { happinessOf } from './stats.ts';
import { freeDummy } from './tasks.ts';
import { nameOf, whyNotZombie, zombieOf } from './zombie.ts';

type DutyCommand = Pick<CommandOf<'COMMAND_ZOMBIE'>, 'command' | 'x' | 'y'>;

/** A sulk lasts this long, so that asking again at once gets the same answer. */
const SULK_TICKS = seconds(3);
/** A group that is sent somewhere stands on a spiral, this many tiles apart. */
const ELBOW_TILES = 0.5;

export function whyNotObey(world: World, zombieId: number, { command, x, y }: DutyCommand): string | undefined {
  if ((x === undefined) !== (y === undefined)) return 'A place needs both x and y.';
  const missing = whyNotZombie(world, zombieId, 'active');
  if (missing || command === 'crypt') return missing;
  const zombie = zombieOf(world, { zombieId }) as ActiveZombie;
  const sulks =
    moodAt(happinessOf(world, zombie)) === 'very_unhappy' &&
    chance(zombieId, Math.floor(world.tick / SULK_TICKS)) < SULK_CHANCE;
  if (sulks) return `${nameOf(zombie)} sulks, and will not. Feed it or pet it.`;
  if (isWorkDuty(command) && !modeOf(world).calendar) return 'There is no farm work in a night with no end.';
  return command === 'train' && !freeDummy(world, zombie, true)
    ? 'No Training Dummy is free where it can walk. Build another.'
    : undefined;
}

/** `place` counts those who were sent to the same point before it. */
export function obey(
  world: World,
  player: Player,
  zombieId: number,
  { command, x, y }: DutyCommand,
  place: number,
): void {
  const zombie = zombieOf(world, { zombieId }) as ActiveZombie;
  const { activity } = zombie;
  locate(world, zombieId, activity);
  const post: Point =
    x === undefined || y === undefined
      ? { x: activity.x, y: activity.y }
      : standingPlace(world, along({ x, y }, heading(place * GOLDEN_TURN), ELBOW_TILES * Math.sqrt(place)));
  const mark = command === 'train' ? freeDummy(world, zombie, true)!.id : 0;
  if (mark) for (const other of activeZombies(world)) if (other.activity.mark === mark) other.activity.mark = 0;
  const pastime = command === 'follow' ? 'follow' : mark ? 'task' : 'idle';
  const until = world.tick + (isWorkDuty(command) ? 0 : seconds(3));
  Object.assign(activity, { duty: command, post, spot: { ...post }, pastime, until, mark, worked: 0, searchesAt: 0 });
  announce(world, 'commanded', player);
  if (isWorkDuty(command)) announce(world, 'put_to_work');
}

export const COMMAND_ZOMBIE: Rule<'COMMAND_ZOMBIE'> = {
  check: (world, _, command) => whyNotObey(world, command.zombieId, command),
  apply: (world, player, command) => obey(world, player, command.zombieId, command, 0),
};

export const COMMAND_GROUP: Rule<'COMMAND_GROUP'> = {
  check: (world, _, command) =>
    command.zombieIds.some((id) => !whyNotObey(world, id, command))
      ? undefined
      : whyNotObey(world, command.zombieIds[0], command),
  apply(world, player, command) {
    let place = 0;
    for (const id of new Set(command.zombieIds))
      if (!whyNotObey(world, id, command)) obey(world, player, id, command, place++);
  },
};
