// The round of the plots.
import { ZOMBIE_KINDS, ZOMBIES, type ZombieKind } from '../../content/creatures.ts';
import { FERTILIZERS } from '../../content/farming.ts';
import { SEED_OF } from '../../content/items.ts';
import { BUILDINGS } from '../../content/structures.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { BuildingReport } from '../../protocol/reports.ts';
import { sendAny, type PlayerApi } from '../bot.ts';
import { kindsLacking } from './army.ts';

/** The plots take these in turn, best first: those that shoot over the wall, and those that hold a breach. */
const CROPS: ZombieKind[][] = [
  ['abomination', 'bone_knight', 'brute', 'shambler', 'runner'],
  ['lich', 'spitter', 'ghoul', 'runner', 'shambler'],
  ['spitter', 'ghoul', 'runner', 'shambler'],
  ['bone_knight', 'brute', 'shambler', 'runner'],
  ['lich', 'spitter', 'ghoul', 'runner', 'shambler'],
];
/** It walks home for the plots once this share of them is ripe or empty. */
const WORTH_THE_WALK = 0.5;
const SPARE_BONES = 40;
const ORDER_PLOTS = 3;

/** The first plots grow what the week's orders still lack, and the next what the army does. */
export function kindsFor(api: PlayerApi, { player }: WorldHud): (place: number) => ZombieKind[] {
  const isKnown = (kind: ZombieKind): boolean => ZOMBIES[kind].level <= player.level;
  const [{ orders }, lacking] = [api.ledger(), kindsLacking(api).filter(isKnown)];
  return (place) =>
    [
      ...orders.flatMap(({ kind, filled }, turn) => (turn === place && !filled ? [kind] : [])),
      ...(api.style ? [api.style.crops[place % api.style.crops.length]] : []),
      ...lacking.filter((_, turn) => turn === place - ORDER_PLOTS),
      ...CROPS[place % CROPS.length],
      ...ZOMBIE_KINDS,
    ].filter(isKnown);
}

function sow(api: PlayerApi, hud: WorldHud, plotId: number, place: number): boolean {
  const seedType = kindsFor(
    api,
    hud,
  )(place).find((kind) => hud.inventory[SEED_OF[kind]] > 0 || api.send({ type: 'BUY', item: SEED_OF[kind] }).ok);
  return seedType !== undefined && api.send({ type: 'PLANT_SEED', plotId, seedType }).ok;
}

function fertilize(api: PlayerApi, { inventory }: WorldHud, plotId: number): boolean {
  const inspected = api.inspect(plotId);
  if (inspected?.what !== 'building' || inspected.plot?.crop?.fertilizer) return false;
  const [mealless] = FERTILIZERS.boneMeal.costs.slice(-1);
  const canSpare = inventory.bones >= SPARE_BONES + mealless.bones!;
  return canSpare && api.send({ type: 'FERTILIZE_PLOT', plotId, fertilizerType: 'boneMeal' }).ok;
}

/** Starts the next chore that the plots call for, and says whether there was one. */
export function tendFields(api: PlayerApi, hud: WorldHud, buildings: BuildingReport[]): boolean {
  const plots = buildings.filter(({ type }) => BUILDINGS[type].plot);
  const due = plots.filter(({ state }) => state === 'ready' || state === 'empty');
  const isAtHand = plots.some(({ x, y }) => Math.abs(x - hud.player.x) + Math.abs(y - hud.player.y) < 5);
  if (!isAtHand && due.length < plots.length * WORTH_THE_WALK) return false;
  return plots.some(({ id: plotId, state }, place) => {
    if (state === 'empty') return sow(api, hud, plotId, place);
    const cared = sendAny(api, [{ type: state === 'ready' ? 'HARVEST_PLOT' : 'WATER_PLOT', plotId }]);
    return cared || (state === 'planted' && fertilize(api, hud, plotId));
  });
}
