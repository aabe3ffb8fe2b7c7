// How bots answer what comes between moons. A blight that the expert can beat is one of its errands, as any curse is.
import { bossOf } from '../content/bosses.ts';
import { WORST_BLIGHT } from '../content/happenings.ts';
import type { Offer } from '../content/offers.ts';
import { distance, nearestTo } from '../core/maths.ts';
import type { WorldHud } from '../protocol/hud.ts';
import { every, type PlayerApi } from './bot.ts';
import { defend } from './expert/battle.ts';
import { runsFarm } from './party.ts';
import { hutDoor } from './places.ts';

const LOOK_SECONDS = 10;
/** The expert is home this many hours before a warband marches, and goes for raiders this many tiles from the hut. */
const [WARNING_HOURS, GUARD_TILES] = [1, 14];
const MOST_SEEN = 60;

/** For each offer that a bot would take, how many times over it must be able to pay. It ignores the rest. */
type Wishes = (hud: WorldHud, blightStage: number) => Partial<Record<Offer, number | false>>;

const EXPERT: Wishes = ({ inventory, zombies, calendar }, blightStage) => ({
  relic: 1,
  champions: 1.3,
  gilding: 1.3,
  legendary_parts: inventory.legendaryPart < 2 && 1.5,
  iron_crate: inventory.iron < 30 && 2,
  stone_cart: inventory.stone < 100 && 2,
  essence_jar: inventory.darkEssence < 20 && 3,
  soul_casket: inventory.soulEssence < 6 && 2,
  toll: zombies.active < 6 && 1,
  salt: calendar.day > (blightStage === WORST_BLIGHT ? 5 : 6) && 1,
  tonic: 2,
  forcing: 1,
  offcuts: zombies.stored >= 6 && 1,
  cull: zombies.stored >= 10 && 1,
  drill: 2,
  pact: zombies.active >= 16 && 1,
  dim: bossOf(calendar.week) ? 1.2 : 4,
});

/** It buys its way out of trouble, and buys a prize if it happens to have the coins. */
const CASUAL: Wishes = (_, blightStage) => ({
  toll: 1,
  salt: blightStage > 0 && 1,
  relic: 1,
  champions: 1,
  gilding: 1,
  tonic: 2,
});

function takeOffers(api: PlayerApi, hud: WorldHud, wishes: Wishes): void {
  if (!every(api, LOOK_SECONDS) || !runsFarm(hud)) return;
  let coins = hud.inventory.darkCoins;
  for (const { offers, blight } of hud.happenings?.here ?? []) {
    const wished = wishes(hud, blight?.stage ?? 0);
    for (const { offer, terms, taken } of offers) {
      const [times, price] = [wished[offer], terms.cost?.darkCoins ?? 0];
      if (times && !taken && coins >= times * price && api.send({ type: 'TAKE_OFFER', offer }).ok) coins -= price;
    }
  }
}

/** Waits at home for a warband, and fights it. Says whether that keeps it busy. */
function meetWarband(api: PlayerApi, hud: WorldHud): boolean {
  const camp = hud.happenings?.here.find(({ warband }) => warband);
  if (!camp || (camp.hours ?? 0) > WARNING_HOURS) return false;
  if (defend(api, hud)) return true;
  const raider = nearestTo(hud.hut, api.scout(hud.hut, GUARD_TILES, MOST_SEEN).enemies);
  if (raider) api.send({ type: 'ATTACK', ...raider });
  else if (distance(hud.player, hud.hut) > GUARD_TILES / 2) api.send({ type: 'WALK_TO', ...hutDoor(hud.hut) });
  else return false;
  return true;
}

type FarmBot = (api: PlayerApi, hud: WorldHud) => void;

export function answeringAsExpert(farm: FarmBot): FarmBot {
  return (api, hud) => {
    takeOffers(api, hud, EXPERT);
    if (!meetWarband(api, hud)) farm(api, hud);
  };
}

export function answeringAsCasual(farm: FarmBot): FarmBot {
  return (api, hud) => {
    takeOffers(api, hud, CASUAL);
    farm(api, hud);
  };
}
