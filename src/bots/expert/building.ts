// Carrying out the plan.
import { entriesOf, type Goods, type Item } from '../../content/items.ts';
import { EXPANSIONS } from '../../content/land.ts';
import { NODES } from '../../content/nodes.ts';
import { RESEARCH } from '../../content/research.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { GRADE_NAMES, gradeAfter, GRADES, WEAPONS } from '../../content/weapons.ts';
import { contains, gapBetween, type Area, type Point } from '../../core/maths.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { BuildingReport, NodeReport } from '../../protocol/reports.ts';
import type { PlayerApi } from '../bot.ts';
import { PLAN, type Aim } from './plan.ts';

/** What stands between the expert and its next step: goods to gather, or a node to clear. */
export interface Wants {
  items: Item[];
  obstacle?: NodeReport;
  /** The coins that it is saving for the steps up to that one. */
  savings: number;
}

interface Step {
  command: CommandInput;
  cost: Goods;
  obstacle?: NodeReport;
}

interface Survey {
  hud: WorldHud;
  buildings: BuildingReport[];
  /** The buildings' types, by the `keyOf` their top-left tiles. */
  typesAt: Map<number, BuildingType>;
  /** Those on its land. */
  nodes: NodeReport[];
}

const GATHERED = new Set(Object.values(NODES).flatMap(({ yields, xp }) => (xp < 10 ? Object.keys(yields) : [])));

const keyOf = (x: number, y: number): number => (y << 16) | x;

export function siteOnMap({ hut }: WorldHud, { x, y }: Point): Point {
  const half = BUILDINGS.necromancers_hut.size / 2;
  return { x: hut.x - half + x, y: hut.y - half + y };
}

function* buildingSteps(
  api: PlayerApi,
  { hud, buildings, typesAt, nodes }: Survey,
  aim: Extract<Aim, { build: string }>,
): Iterable<Step> {
  const { build: buildingType, sites, count = sites.length } = aim;
  const { size, level, week = 1, cost } = BUILDINGS[buildingType];
  if (hud.player.level < level || hud.calendar.week < week) return;
  const corner = siteOnMap(hud, { x: 0, y: 0 });
  const unbuilt = sites
    .filter(({ x, y }) => typesAt.get(keyOf(corner.x + x, corner.y + y)) !== buildingType)
    .map(({ x, y }): Area => ({ x: corner.x + x, y: corner.y + y, width: size, height: size }));
  let missing = count - (sites.length - unbuilt.length);
  for (const area of unbuilt) {
    if (missing <= 0) return;
    const obstacles = nodes.filter(({ x, y }) => contains(area, x, y));
    const isTaken = buildings.some((other) => gapBetween(other, area) < 0);
    const obstacle = obstacles.find((node) => api.canReach(node));
    if (isTaken || obstacles.some(({ type }) => NODES[type].stays) || (obstacles.length > 0 && !obstacle)) continue;
    if (!hud.land.some((parcel) => contains(parcel, area.x, area.y))) continue;
    missing--;
    yield { command: { type: 'PLACE_BUILDING', buildingType, x: area.x, y: area.y }, cost, obstacle };
  }
}

/** What is left to do for an aim, as far as the expert's level and buildings allow. */
function* stepsTo(api: PlayerApi, survey: Survey, aim: Aim): Iterable<Step> {
  const { player, weapons, expansions, typesBuilt } = survey.hud;
  if ('build' in aim) {
    yield* buildingSteps(api, survey, aim);
  } else if ('weapon' in aim) {
    const next = gradeAfter(weapons.owned[aim.weapon]);
    if (next && GRADE_NAMES.indexOf(next) <= GRADE_NAMES.indexOf(aim.grade) && player.level >= GRADES[next].level)
      yield { command: { type: 'CRAFT_WEAPON', weapon: aim.weapon }, cost: WEAPONS[aim.weapon].costs[next] };
  } else if ('expansions' in aim) {
    if (expansions < aim.expansions && player.level >= EXPANSIONS[expansions].level)
      yield { command: { type: 'EXPAND_LAND' }, cost: EXPANSIONS[expansions].cost };
  } else if (typesBuilt.includes('command_center')) {
    const { done, current } = api.ledger().research;
    if (!current && !done.includes(aim.research))
      yield { command: { type: 'RESEARCH', research: aim.research }, cost: RESEARCH[aim.research].cost };
  }
}

/**
 * Takes the plan's steps in order, up to the first that calls for gathering. One that gathering cannot pay for waits, and
 * if coins are all that it lacks, no later step may spend them.
 */
export function advancePlan(api: PlayerApi, hud: WorldHud, buildings: BuildingReport[]): Wants {
  const nodes = api.nodes().filter(({ x, y }) => hud.land.some((parcel) => contains(parcel, x, y)));
  const typesAt = new Map<number, BuildingType>();
  for (const { x, y, type } of buildings) typesAt.set(keyOf(x, y), type);
  const stock = { ...hud.inventory };
  let savings = 0;
  for (const aim of api.style?.plan ?? PLAN) {
    for (const { command, cost, obstacle } of stepsTo(api, { hud, buildings, typesAt, nodes }, aim)) {
      const items = entriesOf(cost).flatMap(([item, count]) => (stock[item] < count ? [item] : []));
      if (items.some((item) => !GATHERED.has(item) && item !== 'darkCoins')) break;
      if (obstacle || items.length > 0) {
        const { darkCoins = 0 } = cost;
        savings += darkCoins;
        stock.darkCoins -= darkCoins;
        if (obstacle || items.some((item) => GATHERED.has(item))) return { items, obstacle, savings };
        break;
      }
      if (api.send(command).ok) for (const [item, count] of entriesOf(cost)) stock[item] -= count;
    }
  }
  return { items: [], savings };
}

/** What the plan is waiting for, with no step taken. */
export function wantsOf(api: PlayerApi, hud: WorldHud): Wants {
  return advancePlan({ ...api, send: (command) => api.check(command) }, hud, api.buildings());
}
