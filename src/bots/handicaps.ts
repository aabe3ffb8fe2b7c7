// A bot with one part of the game taken away, to measure what that part is worth.
import { BUILDINGS, type BuildingType } from '../content/structures.ts';
import { isTower } from '../content/towers.ts';
import type { CommandInput } from '../protocol/commands.ts';
import { every, isAttending, type Bot, type PlayerApi } from './bot.ts';

/** How often it looks for what it must pull down, so that it can take over any farm. */
const PULLING_SECONDS = 10;
const REFUSAL = { ok: false, reason: 'This bot plays without that.' } as const;

export function refusing(api: PlayerApi, isBanned: (command: CommandInput) => boolean): PlayerApi {
  return {
    ...api,
    send: (command) => (isBanned(command as CommandInput) ? REFUSAL : api.send(command)),
    check: (command) => (isBanned(command as CommandInput) ? REFUSAL : api.check(command)),
  };
}

function withoutBuildings(bot: Bot, isBanned: (type: BuildingType) => boolean): Bot {
  return (api) => {
    for (const { id, type } of every(api, PULLING_SECONDS) ? api.buildings() : []) {
      if (isBanned(type)) api.send({ type: 'REMOVE_BUILDING', buildingId: id });
    }
    bot(refusing(api, (command) => command.type === 'PLACE_BUILDING' && isBanned(command.buildingType)));
  };
}

/** It keeps its towers and traps. On a ready farm it begins by pulling the walls down. */
export function withoutWalls(bot: Bot): Bot {
  return withoutBuildings(bot, (type) => BUILDINGS[type].wall === true);
}

/** It keeps its traps. On a ready farm it begins by pulling the towers down. */
export function withoutTowers(bot: Bot): Bot {
  return withoutBuildings(bot, isTower);
}

/** It still grows them, for XP and orders, but every one goes to the crypt before it can fight. */
export function withoutZombies(bot: Bot): Bot {
  return (api) => {
    bot(refusing(api, ({ type }) => ['DEPLOY_ZOMBIE', 'DEPLOY_GROUP', 'SEND_RAID'].includes(type)));
    if (!isAttending(api) || api.hud().zombies.active === 0) return;
    for (const { id } of api.roster({ states: ['active'] }).zombies) api.send({ type: 'STORE_ZOMBIE', zombieId: id });
  };
}

export function withoutSpells(bot: Bot): Bot {
  return (api) => bot(refusing(api, ({ type }) => type === 'CAST'));
}
