// A player with a plan: a forest of towers behind two walls, upgrades that multiply them, and a staff at the worst wall.
import { every, type Bot } from '../bot.ts';
import { dodge } from '../dodging.ts';
import { owesChoice, runsFarm } from '../party.ts';
import { stampOutKeg } from '../specialists.ts';
import { chooseSpells } from '../spells.ts';
import { fortify } from './fortifying.ts';
import { holdWalls } from './holding.ts';
import { sally } from './sallying.ts';
import { playHand } from './upgrades.ts';

/** Seconds between its repairs, and between the pieces that it builds in a fight. */
const [REPAIR_SECONDS, BUILD_SECONDS] = [2, 4];

export const expert: Bot = (api) => {
  const hud = api.hud();
  if (hud.outcome === 'lost' || !hud.endless) return;
  chooseSpells(api, hud);
  if (owesChoice(hud)) playHand(api, hud);
  if (runsFarm(hud)) {
    if (every(api, REPAIR_SECONDS)) api.send({ type: 'REPAIR' });
    api.send({ type: 'CRAFT_WEAPON', weapon: 'staff' });
  }
  const { idols, reliquary } = hud.endless;
  stampOutKeg(api, hud);
  if (dodge(api, hud) || sally(api, hud, reliquary ? [...idols, reliquary] : idols)) return;
  const isFighting = holdWalls(api, hud);
  if (runsFarm(hud) && (!isFighting || every(api, BUILD_SECONDS))) fortify(api, hud);
};
