// The kinds of enemy that have just been seen for the first time. Their hints show one at a time, and the rest wait.
import { signal, type Signal } from '@preact/signals';
import { ENEMY_KINDS, type EnemyKind } from '../../content/creatures.ts';
import { DEBUTS } from '../../content/debuts.ts';
import type { HudUpdate } from '../../protocol/hud.ts';
import type { GameUi } from '../state/game-ui.ts';

const queuesByGame = new WeakMap<GameUi, Signal<EnemyKind[]>>();

/** The first is on screen. */
export function unreadHints(ui: GameUi): Signal<EnemyKind[]> {
  if (!queuesByGame.has(ui)) queuesByGame.set(ui, signal([]));
  return queuesByGame.get(ui)!;
}

export function queueHints(ui: GameUi, events: HudUpdate['events']): void {
  const sighted = ENEMY_KINDS.filter((kind) => events[`sighted:${kind}`]);
  if (sighted.length === 0) return;
  // What the walls will not see to cannot wait behind a word on crawlers.
  const all = [...unreadHints(ui).value, ...sighted];
  unreadHints(ui).value = all.toSorted((a, b) => Number(b in DEBUTS) - Number(a in DEBUTS));
}
