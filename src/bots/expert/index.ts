// A player who plans: it walls in a keep, fills it with its best zombies and towers, and fights from inside.
import { DAYS_PER_WEEK } from '../../content/calendar.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { StandingOrders } from '../../protocol/labour.ts';
import { every, sendAny, type PlayerApi } from '../bot.ts';
import { runsFarm } from '../party.ts';
import { chooseSpells } from '../spells.ts';
import { upgradeTower } from '../towers.ts';
import { keepArmy } from './army.ts';
import { defend, isMoonNear, standDown, standTo } from './battle.ts';
import { advancePlan, wantsOf } from './building.ts';
import { errands, fendOffPredators } from './errands.ts';
import { tendFields } from './fields.ts';
import { chooseBoon, keepHouse } from './household.ts';
import { drill, giveOrders, orderPlots, staff } from './staffing.ts';
import { sendRaid } from './ventures.ts';

/** Seconds between its visits to the panels, and between its looks for a new errand by itself, with gatherers, and as a helper. */
const RHYTHM = { panels: 14.4, errand: 2.4, rested: 7.2, help: 2.4 };

/** What it keeps from the towers, for seeds and for raising the dead, besides what the plan is saving. */
const COINS_KEPT = 300;

/** On a farm that a friend runs it gathers what the plan wants, and leaves the building to them. */
function help(api: PlayerApi, hud: WorldHud): void {
  if (hud.work || !every(api, RHYTHM.help)) return;
  const { items } = wantsOf(api, hud);
  sendAny(api, errands(api, hud, { items }));
}

export function expert(api: PlayerApi, hud: WorldHud, restDays: StandingOrders['restDays'] = 1): void {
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
    staff(api, api.hud());
    drill(api, hud);
    const wants = wantsOf(api, hud);
    giveOrders(api, hud, wants, restDays);
    orderPlots(api, hud);
    upgradeTower(api, api.hud().inventory.darkCoins - wants.savings - COINS_KEPT, hud.calendar.week);
  }
  if (isMoonNear(hud)) return standTo(api, hud);
  if (!isInCharge) return help(api, hud);
  if (hud.work || !every(api, hud.labour.crews.work > 2 ? RHYTHM.rested : RHYTHM.errand)) return;
  const buildings = api.buildings();
  const wants = advancePlan(api, hud, buildings);
  if (hud.labour.crews.tend > 0 || !tendFields(api, hud, buildings)) sendAny(api, errands(api, api.hud(), wants));
}
