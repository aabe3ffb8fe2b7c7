import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots/index.ts';
import { playBot } from '../../src/loop/bot-player.ts';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { start } from '../sim/play.ts';

test.each([
  ['swarm', 'shallow_grave', ['corpse_burst', 'rally', 'raise']],
  ['elite', 'lonely_crown', ['corpse_burst', 'rally', 'death_mark']],
  ['bastion', 'cold_iron', ['corpse_burst', 'frost', 'bone_wall']],
  ['sorcerer', 'puppet_hand', ['corpse_burst', 'acid', 'death_mark']],
  ['expert', 'cold_iron', ['corpse_burst', 'rally', 'acid']],
])('of the same offer, %s takes %s, and it carries its own spells', (bot, relic, spells) => {
  const world = start({ scenario: 'campaign' });
  cheat(world, 'setLevel', [20]);
  world.upgrades.boons.offers.push(['shallow_grave', 'lonely_crown', 'cold_iron', 'puppet_hand']);
  playBot(new GameLoop(world), BOTS[bot], 72);
  expect([world.upgrades.boons.held, world.players[0].spells]).toEqual([{ [relic]: 1 }, spells]);
});
