// A player who does the obvious, slowly: takes the first card, repairs now and then, spears what nears the hut,
// and goes out for an idol when nothing does.
import { SPELL_NAMES } from '../../content/spells.ts';
import { nearestTo } from '../../core/maths.ts';
import type { Bot } from '../bot.ts';
import { owesChoice, ownFoes, runsFarm } from '../party.ts';
import { hutDoor } from '../places.ts';
import { sally } from './sallying.ts';

/** It goes for enemies within this many tiles of the hut. */
const GUARDS = 11;
/** Seconds between its looks at the cards, the walls and its spells. */
const DAWDLE = { cards: 4, repairs: 20, spells: 10 };

export const casual: Bot = (api) => {
  const hud = api.hud();
  const { outcome, endless, boons, hut, player } = hud;
  if (outcome === 'lost' || !endless) return;
  const isTimeFor = (deed: keyof typeof DAWDLE): boolean => endless.seconds % DAWDLE[deed] === 0;
  if (owesChoice(hud) && isTimeFor('cards')) api.send({ type: 'CHOOSE_BOON', boon: boons.offered[0] });
  if (runsFarm(hud) && isTimeFor('repairs')) api.send({ type: 'REPAIR' });

  const enemy = nearestTo(player, ownFoes(hud, api.scout(hut, GUARDS, 32).enemies));
  if (!enemy && sally(api, hud, endless.idols)) return;
  if (!enemy) return void api.send({ type: 'WALK_TO', ...hutDoor(hut) });
  api.send({ type: 'ATTACK', ...enemy });
  if (isTimeFor('spells')) for (const spell of SPELL_NAMES) api.send({ type: 'CAST', spell, ...enemy });
};
