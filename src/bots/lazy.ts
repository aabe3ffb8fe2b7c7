// Ways to play that ask nothing of a player. Each is kept so that it can be seen to lose.
import { SPELL_NAMES, SPELLS } from '../content/spells.ts';
import { WEAPONS } from '../content/weapons.ts';
import { along, distance, heading, nearestTo } from '../core/maths.ts';
import { seconds } from '../core/time.ts';
import type { WorldHud } from '../protocol/hud.ts';
import { every, isAttending, type Bot, type PlayerApi } from './bot.ts';
import { fortify } from './night/fortifying.ts';
import { bestUpgrade, playHand } from './night/upgrades.ts';
import { owesChoice, runsFarm } from './party.ts';

/** A lap is about as quick as a necromancer can walk it. */
const CIRCLE = { tiles: 7, seconds: 9 };
const MOST_SEEN = 60;
const BUILD_SECONDS = 1.2;

/** Walks round and round the hut under the moon, and does nothing else. */
export const circle: Bot = (api) => {
  if (api.isCalm()) return;
  const { x, y } = along(api.hud().hut, heading((api.tick() / seconds(CIRCLE.seconds)) % 1), CIRCLE.tiles);
  api.send({ type: 'WALK_TO', x, y });
};

/** Never takes a step. It strikes what comes within reach, and casts each spell as soon as it can. */
export const statue: Bot = (api) => {
  if (api.isCalm()) return;
  const { player, weapons } = api.hud();
  const enemy = nearestTo(player, api.scout(player, SPELLS.corpse_burst.range, MOST_SEEN).enemies);
  if (!enemy) return;
  const { x, y } = enemy;
  for (const spell of SPELL_NAMES) api.send({ type: 'CAST', spell, x, y });
  if (distance(enemy, player) <= WEAPONS[weapons.wielded].reach) api.send({ type: 'ATTACK', x, y });
};

function pickCard(api: PlayerApi, hud: WorldHud): void {
  if (!owesChoice(hud)) return;
  if (hud.endless) playHand(api, hud);
  else api.send({ type: 'CHOOSE_BOON', boon: bestUpgrade(hud.boons) });
}

/** Takes the cards that the expert would. */
export const cards: Bot = (api) => {
  if (isAttending(api)) pickCard(api, api.hud());
};

/** In Endless Night it also builds and repairs as the expert would, but never moves or strikes. */
export const builds: Bot = (api) => {
  if (!isAttending(api)) return;
  const hud = api.hud();
  pickCard(api, hud);
  if (!hud.endless || !runsFarm(hud) || !every(api, BUILD_SECONDS)) return;
  api.send({ type: 'REPAIR' });
  fortify(api, hud);
};
