// A player who plans: it walls in a keep, fills it with its best zombies and towers, and fights from inside.
import { DAYS_PER_WEEK } from '../../content/calendar.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { every, sendAny, type Seat } from '../bot.ts';
import { keepArmy } from './army.ts';
import { defend, isMoonNear, standDown, standTo } from './battle.ts';
import { advancePlan } from './building.ts';
import { errands, fendOffPredators } from './errands.ts';
import { tendFields } from './fields.ts';
import { keepHouse } from './household.ts';
import { raid } from './ventures.ts';

/** Seconds between its visits to the panels, and between its looks for a new errand. */
const RHYTHM = { panels: 10, errand: 1.2 };

export function expert(seat: Seat, hud: WorldHud): void {
  if (defend(seat, hud)) return;
  fendOffPredators(seat, hud);
  if (every(seat, RHYTHM.panels)) {
    if (hud.calendar.day === DAYS_PER_WEEK && !isMoonNear(hud)) standDown(seat, hud);
    keepHouse(seat, hud);
    keepArmy(seat, hud);
    raid(seat, hud);
  }
  if (isMoonNear(hud)) return standTo(seat, hud);
  if (hud.work || !every(seat, RHYTHM.errand)) return;
  const buildings = seat.buildings();
  const wants = advancePlan(seat, hud, buildings);
  if (!tendFields(seat, hud, buildings)) sendAny(seat, errands(seat, seat.hud(), wants));
}
