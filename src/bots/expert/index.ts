// A player who plans: it walls in a keep, fills it with its best zombies and towers, and fights from inside.
import { DAYS_PER_WEEK } from '../../content/calendar.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { every, sendAny, type PlayerApi } from '../bot.ts';
import { runsFarm } from '../party.ts';
import { chooseSpells } from '../spells.ts';
import { upgradeTower } from '../towers.ts';
import { keepArmy } from './army.ts';
import { defend, isMoonNear, standDown, standTo } from './battle.ts';
import { advancePlan } from './building.ts';
import { errands, fendOffPredators } from './errands.ts';
import { tendFields } from './fields.ts';
import { chooseBoon, keepHouse } from './household.ts';
import { sendRaid } from './ventures.ts';

/** Seconds between its visits to the panels, and between its looks for a new errand when it runs the farm and when it helps. */
const RHYTHM = { panels: 10, errand: 1.2, help: 2.4 };

/** What it keeps from the towers, for seeds, research and land. */
const COINS_KEPT = 500;

/** On a farm that a friend runs it gathers what the plan wants, and leaves the building to them. */
function help(api: PlayerApi, hud: WorldHud): void {
  if (hud.work || !every(api, RHYTHM.help)) return;
  const { items } = advancePlan({ ...api, send: (command) => api.check(command) }, hud, api.buildings());
  sendAny(api, errands(api, hud, { items }));
}

export function expert(api: PlayerApi, hud: WorldHud): void {
  // A vote does not wait for a fight to end.
  if (hud.party) chooseBoon(api, hud);
  chooseSpells(api, hud);
  if (defend(api, hud)) return;
  fendOffPredators(api, hud);
  if (every(api, RHYTHM.panels)) chooseBoon(api, hud);
  const isInCharge = runsFarm(hud);
  if (every(api, RHYTHM.panels) && isInCharge) {
    if (hud.calendar.day === DAYS_PER_WEEK && !isMoonNear(hud)) standDown(api, hud);
    keepHouse(api, hud);
    keepArmy(api, hud);
    sendRaid(api, hud);
    upgradeTower(api, api.hud().inventory.darkCoins - COINS_KEPT);
  }
  if (isMoonNear(hud)) return standTo(api, hud);
  if (!isInCharge) return help(api, hud);
  if (hud.work || !every(api, RHYTHM.errand)) return;
  const buildings = api.buildings();
  const wants = advancePlan(api, hud, buildings);
  if (!tendFields(api, hud, buildings)) sendAny(api, errands(api, api.hud(), wants));
}
