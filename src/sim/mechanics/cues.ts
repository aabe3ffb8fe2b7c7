// The hooks of relics. A rule says what has happened, and the relics that answer it fire at the start of the next tick.
import type { Hook } from '../../content/relic-rules.ts';
import { RELICS, type Relic } from '../../content/relics.ts';
import { MOST_CUES } from '../state/relics.ts';
import type { World } from '../state/world.ts';

export function isRelicReady({ relics, tick }: World, relic: Relic): boolean {
  const counts = relics.counts[relic];
  return !counts || (counts.readyAt <= tick && counts.firedToday < (RELICS[relic].trigger!.daily ?? Infinity));
}

function cueRelic(world: World, relic: Relic, x: number, y: number, subject: number): void {
  const { counts, cues } = world.relics;
  const own = (counts[relic] ??= { heard: 0, firedToday: 0, readyAt: 0 });
  if (!isRelicReady(world, relic) || ++own.heard < (RELICS[relic].trigger!.every ?? 1)) return;
  own.heard = 0;
  if (cues.length < MOST_CUES) cues.push({ relic, x, y, subject });
}

/** Every blow on a wall comes here, so with no relic on the hook it is one look-up, and makes nothing. */
export function cue(world: World, hook: Hook, x: number, y: number, subject = 0): void {
  const relics = world.upgrades.relics.byHook[hook];
  for (let at = 0; at < relics.length; at++) cueRelic(world, relics[at], x, y, subject);
}
