import type { Bot } from '../bot.ts';
import { casual } from './casual.ts';
import { expert } from './expert.ts';

/** The players of Endless Night. */
export const NIGHT_BOTS = { casual, expert } satisfies Record<string, Bot>;
