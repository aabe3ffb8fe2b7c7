import { namesOf } from '../core/table.ts';
import type { Bot } from './bot.ts';
import { casual } from './casual.ts';

/** `idle` does nothing. `casual` does the obvious, one thing at a time. */
export const BOTS = { idle: () => undefined, casual } satisfies Record<string, Bot>;
export const BOT_NAMES = namesOf(BOTS);
