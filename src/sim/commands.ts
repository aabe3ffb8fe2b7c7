import * as v from 'valibot';
import { byId } from '../core/ids.ts';
import { CommandSchema, type Command, type Verdict } from '../protocol/commands.ts';
import { describeIssue } from '../protocol/validation.ts';
import { noteClearance } from './calendar/blood-moon.ts';
import { ATTACK } from './player/spear.ts';
import { CAST } from './player/spells.ts';
import { DASH, MOVE } from './player/walking.ts';
import type { Rule } from './rule.ts';
import type { World } from './world.ts';

const RULES: { [Type in Command['type']]: Rule<Type> } = { MOVE, ATTACK, DASH, CAST };

/** The reason for refusing a command, or else a function that carries it out. */
function consider(world: World, input: unknown): string | (() => void) {
  const parsed = v.safeParse(CommandSchema, input);
  if (!parsed.success) return `Bad command. ${describeIssue(parsed.issues[0])}`;
  const command = parsed.output;
  const player = command.player === undefined ? world.players[0] : byId(world.players, command.player);
  if (!player) return `There is no player ${command.player}.`;
  if (world.outcome === 'lost') return 'The hut has fallen.';
  const rule = RULES[command.type] as Rule<Command['type']>;
  return rule.check(world, player, command) ?? (() => rule.apply(world, player, command));
}

/** What `send` would say. It changes nothing. */
export function check(world: World, command: unknown): Verdict {
  const outcome = consider(world, command);
  return typeof outcome === 'string' ? { ok: false, reason: outcome } : { ok: true };
}

/** Carries a command out at once, or refuses it and changes nothing. */
export function send(world: World, command: unknown): Verdict {
  const outcome = consider(world, command);
  if (typeof outcome === 'string') return { ok: false, reason: outcome };
  outcome();
  noteClearance(world);
  return { ok: true };
}
