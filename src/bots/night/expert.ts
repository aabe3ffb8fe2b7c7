// A player with a plan: a forest of towers behind two walls, upgrades that multiply them, and a staff at the worst wall.
import type { Bot } from '../bot.ts';
import { owesChoice, runsFarm } from '../party.ts';
import { chooseSpells } from '../spells.ts';
import { fortify } from './fortifying.ts';
import { holdWalls } from './holding.ts';
import { bestUpgrade } from './upgrades.ts';

export const expert: Bot = (api) => {
  const hud = api.hud();
  if (hud.outcome === 'lost' || !hud.endless) return;
  chooseSpells(api, hud);
  if (owesChoice(hud)) api.send({ type: 'CHOOSE_BOON', boon: bestUpgrade(hud.boons) });
  if (!runsFarm(hud)) return void holdWalls(api, hud);
  api.send({ type: 'REPAIR' });
  api.send({ type: 'CRAFT_WEAPON', weapon: 'staff' });
  if (!holdWalls(api, hud)) fortify(api, hud);
};
