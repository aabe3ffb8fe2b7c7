// Every change that a player makes to the world is one of these.
import * as v from 'valibot';
import { SPELL_NAMES } from '../content/spells.ts';

export const finite = v.pipe(v.number(), v.finite());
export const id = v.pipe(v.number(), v.integer());

/** Who gives the command; the local player when left out. */
const player = v.optional(id);

export const CommandSchema = v.variant('type', [
  /** Walk in a direction, held until 0, 0. */
  v.object({ type: v.literal('MOVE'), player, dx: finite, dy: finite }),
  /** Thrust the spear at a point. If an enemy stands there out of reach, walk up to it first. */
  v.object({ type: v.literal('ATTACK'), player, x: finite, y: finite }),
  /** Rush the way that the player is walking, or else facing. */
  v.object({ type: v.literal('DASH'), player }),
  /** Cast at a point, or else at the player's feet. */
  v.object({
    type: v.literal('CAST'),
    player,
    spell: v.picklist(SPELL_NAMES),
    x: v.optional(finite),
    y: v.optional(finite),
  }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Verdict = { ok: true } | { ok: false; reason: string };
