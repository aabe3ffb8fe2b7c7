import * as v from 'valibot';
import { BUILDINGS } from '../../content/structures.ts';
import { tilesOf } from '../../core/maths.ts';
import { tableOf } from '../../core/table.ts';
import { CommandSchema, type Command, type Verdict } from '../../protocol/commands.ts';
import { describeIssue } from '../../protocol/validation.ts';
import * as building from '../features/building/building.ts';
import { contentsOf } from '../features/building/clearing.ts';
import * as expanding from '../features/building/expanding.ts';
import * as repair from '../features/building/repair.ts';
import { CHORE_TYPES, QUEUE_CHORE } from '../features/chores/chores.ts';
import * as walking from '../features/chores/walking.ts';
import * as commissions from '../features/commissions/commissions.ts';
import * as companion from '../features/companion/companion.ts';
import * as offers from '../features/happenings/offers.ts';
import * as crews from '../features/labour/crews.ts';
import * as standingOrders from '../features/labour/standing-orders.ts';
import * as necromancers from '../features/party/necromancers.ts';
import * as pace from '../features/party/pace.ts';
import * as raids from '../features/raids/raids.ts';
import * as shop from '../features/shop/shop.ts';
import * as sleep from '../features/sleep/sleep.ts';
import * as spellbook from '../features/spells/spellbook.ts';
import * as spells from '../features/spells/spells.ts';
import * as earlyMoon from '../features/time/early-moon.ts';
import * as towers from '../features/towers/towers.ts';
import * as boons from '../features/upgrades/boons.ts';
import * as research from '../features/upgrades/research.ts';
import * as attack from '../features/weapons/attack.ts';
import * as forge from '../features/weapons/forge.ts';
import * as walnuts from '../features/wilds/walnuts.ts';
import * as care from '../features/zombies/care.ts';
import * as commanding from '../features/zombies/commanding.ts';
import * as crypt from '../features/zombies/crypt.ts';
import * as mutating from '../features/zombies/mutating.ts';
import { SIDES_BLOCKED, structuresOn } from '../mechanics/map/structures.ts';
import { findPlayer } from '../mechanics/players/body.ts';
import { noteActivity } from '../mechanics/players/presence.ts';
import type { Rule } from '../mechanics/rule.ts';
import { addGoods, pay } from '../mechanics/stock.ts';
import { sortNewUnits } from '../mechanics/units.ts';
import type { Building } from '../state/map.ts';
import { nameOfPlayer } from '../state/players.ts';
import type { World } from '../state/world.ts';
import { resolveDeaths } from './deaths.ts';

/** A feature's file exports each rule under its command's name. A command with no rule is a type error here. */
const RULES: { [Type in Command['type']]: Rule<Type> } = {
  ...attack,
  ...boons,
  ...building,
  ...care,
  ...commanding,
  ...commissions,
  ...companion,
  ...crews,
  ...crypt,
  ...earlyMoon,
  ...expanding,
  ...forge,
  ...mutating,
  ...necromancers,
  ...offers,
  ...pace,
  ...raids,
  ...repair,
  ...shop,
  ...sleep,
  ...spellbook,
  ...spells,
  ...standingOrders,
  ...towers,
  ...walking,
  ...walnuts,
  RESEARCH: research.START_RESEARCH,
  // Last, since the files above export their chores' rules too, and a chore goes through the queue.
  ...tableOf(CHORE_TYPES, () => QUEUE_CHORE),
};

/** The reason for refusing a command, or else a function that carries it out. */
function consider(world: World, input: unknown, sender?: number): string | (() => void) {
  const parsed = v.safeParse(CommandSchema, input);
  if (!parsed.success) return `Bad command. ${describeIssue(parsed.issues[0])}`;
  const command = parsed.output;
  const player = findPlayer(world, command.player ?? sender);
  if (typeof player === 'string') return player;
  if (sender !== undefined && player.id !== sender) return 'You can act only for yourself.';
  if (player.away) return `${nameOfPlayer(player)} is not on the farm.`;
  const rule = RULES[command.type] as Rule<Command['type']>;
  if (world.game.outcome === 'lost' && !rule.outlastsDefeat) return 'The hut has fallen.';
  const carryOut = (): void => {
    noteActivity(world, player);
    rule.apply(world, player, command);
  };
  return rule.check(world, player, command) ?? carryOut;
}

/** What `send` would say. It changes nothing. */
export function check(world: World, command: unknown, sender?: number): Verdict {
  const outcome = consider(world, command, sender);
  return typeof outcome === 'string' ? { ok: false, reason: outcome } : { ok: true };
}

/** What sending a line of buildings would say: each that is placed is paid for, and stands in the way of the next. */
export function checkAll(world: World, commands: unknown[], sender?: number): Verdict[] {
  const { crowd } = world;
  const blocks = crowd.tiles.blocks.slice();
  const draft = {
    ...world,
    stock: structuredClone(world.stock),
    crowd: { ...crowd, tiles: { ...crowd.tiles, blocks } },
  };
  const cleared = new Set<number>();
  return commands.map((command) => {
    const verdict = check(draft, command, sender);
    const sent = command as Command;
    if (!verdict.ok || sent.type !== 'PLACE_BUILDING') return verdict;
    const row = BUILDINGS[sent.buildingType];
    const footprint = { ...sent, width: row.size, height: row.size };
    for (const ruin of structuresOn(world, footprint)) {
      if (!cleared.has(ruin.id)) addGoods(draft.stock.inventory, contentsOf(world, ruin as Building));
      cleared.add(ruin.id);
    }
    pay(draft, row.cost);
    for (const { x, y } of tilesOf(footprint)) blocks[y * crowd.size + x] = SIDES_BLOCKED[row.blocks];
    return verdict;
  });
}

/** Carries a command out at once, or refuses it and changes nothing. Unless it killed or added a unit, no more is done. */
export function send(world: World, command: unknown, sender?: number): Verdict {
  const outcome = consider(world, command, sender);
  if (typeof outcome === 'string') return { ok: false, reason: outcome };
  outcome();
  resolveDeaths(world);
  sortNewUnits(world);
  return { ok: true };
}
