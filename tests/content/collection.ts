// A program that plays a campaign until it has one of everything, and prints what it could not reach.
import { BOT_TICKS, every } from '../../src/bots/bot.ts';
import { BOTS } from '../../src/bots/index.ts';
import { ITEM_NAMES } from '../../src/content/items.ts';
import { send } from '../../src/sim/step/commands.ts';
import { step } from '../../src/sim/step/step.ts';
import { playerApi } from '../solo.ts';
import { start } from '../sim/play.ts';
import { CATALOGUE, collect } from './collector.ts';

/** The collector leaves the first weeks to the expert, and gives up after these. */
const WEEKS = { from: 3, to: 14 };

const world = start({ scenario: 'campaign', difficulty: 'relaxed' });
const [won, used, done] = [new Set(), new Set(), new Set()];
const api = playerApi(world, (command) => {
  const before = { ...world.stock.inventory };
  const verdict = send(world, command);
  if (verdict.ok) done.add(`${command.type} ${command.mutation}`);
  // Anything can be sold, so that is no use.
  if (command.type !== 'SELL')
    for (const item of ITEM_NAMES) if (world.stock.inventory[item] < before[item]) used.add(item);
  return verdict;
});

let wanted = CATALOGUE;
let hud = api.hud();
const isNeeded = (item) => wanted.some(({ cost }) => item in cost);
// The expert may not sell or feast on what the collection still needs, nor use up the raid that brings it parts.
const isWasteful = ({ type, item, foodType, fertilizerType }) =>
  hud.calendar.week >= WEEKS.from &&
  (type === 'MUTATE_ZOMBIE' ||
    (type === 'UPGRADE_TOWER' && hud.inventory.darkCoins < 4000 && isNeeded('darkCoins')) ||
    (['RAISE_ZOMBIE', 'SEND_RAID'].includes(type) && isNeeded('zombieParts')) ||
    (type !== 'BUY' && type !== 'START_BATCH' && isNeeded(item ?? foodType ?? fertilizerType)));
const thrifty = {
  ...api,
  send: (command) => (isWasteful(command) ? { ok: false, reason: 'Kept.' } : api.send(command)),
};

let last = { ...world.stock.inventory };
while (wanted.length > 0 && hud.outcome === 'playing' && hud.calendar.week <= WEEKS.to) {
  if (every(api, 2.4)) {
    hud = api.hud();
    wanted = wanted.filter(({ had }) => !had(hud, done));
    const isFree = !hud.work && hud.calendar.day < 7 && Object.keys(hud.enemies).length === 0;
    if (isFree && hud.calendar.week >= WEEKS.from) collect(api, hud, wanted);
  }
  BOTS.expert(thrifty);
  for (const item of ITEM_NAMES) if (world.stock.inventory[item] > last[item]) won.add(item);
  last = { ...world.stock.inventory };
  for (let tick = 0; tick < BOT_TICKS; tick++) step(world);
  // A chore is paid for when the player gets there.
  for (const item of ITEM_NAMES) if (item.endsWith('Seed') && world.stock.inventory[item] < last[item]) used.add(item);
}

const unreached = wanted.map(({ name }) => name);
const idleItems = ITEM_NAMES.filter((item) => !won.has(item) || !used.has(item));
process.stdout.write(JSON.stringify({ unreached, idleItems }));
