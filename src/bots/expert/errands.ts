// What takes the expert out of its keep by day, and what it meets there.
import { entriesOf, ITEMS, type Goods, type Item } from '../../content/items.ts';
import { GATHERED_ITEMS } from '../../content/labour.ts';
import { NODES } from '../../content/nodes.ts';
import { WILDEBEEST } from '../../content/wildlife.ts';
import { distance } from '../../core/maths.ts';
import type { CommandInput } from '../../protocol/commands.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { NodeReport } from '../../protocol/reports.ts';
import { every, type PlayerApi } from '../bot.ts';
import { ownShare } from '../party.ts';
import type { Wants } from './building.ts';
import { canLift } from './ventures.ts';

/** What it gathers toward when the plan wants nothing and it has no gatherers: repairs, fertilizer and mutations. */
const STORES: Goods = { stone: 150, rottenWood: 100, bones: 120, iron: 30 };
const FEW_WALNUTS = 4;
/** Half of what a screen shows, in tiles. */
const VIEW = { across: 10, down: 5.5 };

/** The ready nodes that it can get to, the nearest first, with a lean toward home. */
function* visit(api: PlayerApi, { player, hut }: WorldHud, nodes: NodeReport[]): Iterable<CommandInput> {
  const trip = (node: NodeReport): number => distance(node, player) + distance(node, hut) / 3;
  for (const node of nodes.toSorted((a, b) => trip(a) - trip(b)))
    if (api.canReach(node)) yield { type: 'GATHER_RESOURCE', nodeId: node.id };
}

export function* errands(
  api: PlayerApi,
  hud: WorldHud,
  { items, obstacle }: Omit<Wants, 'savings'>,
): Iterable<CommandInput> {
  const nodes = ownShare(hud, api.nodes(), ({ id }) => id).filter(({ ready }) => ready);
  const yielding = (wanted: Item[]): NodeReport[] =>
    nodes.filter(({ type }) => wanted.some((item) => item in NODES[type].yields));
  if (obstacle) yield { type: 'GATHER_RESOURCE', nodeId: obstacle.id };
  if (hud.inventory.walnuts < FEW_WALNUTS) yield* visit(api, hud, yielding(['walnuts']));
  if (hud.daylight.isDay)
    yield* visit(
      api,
      hud,
      nodes.filter((node) => NODES[node.type].cursed && canLift(api, hud, node)),
    );
  yield* visit(api, hud, yielding(items));
  // In the first week it wants levels more than goods, and its own gathering earns XP.
  if (hud.calendar.week === 1)
    yield* visit(
      api,
      hud,
      yielding(GATHERED_ITEMS).filter(({ type }) => !NODES[type].cursed),
    );
  if (hud.labour.crews.work > 0) return;
  yield* visit(
    api,
    hud,
    yielding(entriesOf(STORES).flatMap(([item, count]) => (hud.inventory[item] < count ? [item] : []))),
  );
  const [mostWalnuts, { walnuts }] = [ITEMS.walnuts.most!, hud.inventory];
  if (walnuts < mostWalnuts) yield* visit(api, hud, yielding(['walnuts']));
}

/** Throws at a wildebeest that is near, and at a bird that it can see and that means to steal. */
export function fendOffPredators(api: PlayerApi, { player, predators }: WorldHud): void {
  if (!every(api, 1.2)) return;
  const [left, right] = [player.x - VIEW.across, player.x + VIEW.across];
  const [top, bottom] = [player.y - VIEW.down, player.y + VIEW.down];
  const pest = predators.find(({ kind, state, x, y }) =>
    kind === 'wildebeest'
      ? state !== 'fleeing' && distance({ x, y }, player) <= WILDEBEEST.chargesFrom
      : (state === 'targeting' || state === 'attacking') && x > left && x < right && y > top && y < bottom,
  );
  if (pest) api.send({ type: 'THROW_WALNUT', x: pest.x, y: pest.y, view: { left, top, right, bottom } });
}
