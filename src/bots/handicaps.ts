// A bot with one part of the game taken away, to measure what that part is worth.
import { BUILDINGS } from '../content/structures.ts';
import type { CommandInput } from '../protocol/commands.ts';
import type { Bot, Seat } from './bot.ts';

const REFUSAL = { ok: false, reason: 'This bot plays without that.' } as const;

function refusing(seat: Seat, isBanned: (command: CommandInput) => boolean): Seat {
  return {
    ...seat,
    send: (command) => (isBanned(command as CommandInput) ? REFUSAL : seat.send(command)),
    check: (command) => (isBanned(command as CommandInput) ? REFUSAL : seat.check(command)),
  };
}

/** It keeps its towers and traps. On a ready farm it begins by pulling the walls down. */
export function withoutWalls(bot: Bot): Bot {
  return (seat) => {
    for (const { id, type } of seat.tick() === 0 ? seat.buildings() : []) {
      if (BUILDINGS[type].wall) seat.send({ type: 'REMOVE_BUILDING', buildingId: id });
    }
    bot(refusing(seat, (command) => command.type === 'PLACE_BUILDING' && !!BUILDINGS[command.buildingType].wall));
  };
}

/** It still grows them, for XP and orders, but every one goes to the crypt before it can fight. */
export function withoutZombies(bot: Bot): Bot {
  return (seat) => {
    bot(refusing(seat, ({ type }) => ['DEPLOY_ZOMBIE', 'DEPLOY_GROUP', 'SEND_RAID'].includes(type)));
    if (seat.hud().zombies.active === 0) return;
    for (const { id } of seat.roster({ states: ['active'] }).zombies) seat.send({ type: 'STORE_ZOMBIE', zombieId: id });
  };
}

export function withoutSpells(bot: Bot): Bot {
  return (seat) => bot(refusing(seat, ({ type }) => type === 'CAST'));
}
