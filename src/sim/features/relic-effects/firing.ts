// Firing the relics that are due, and the hooks that no one rule owns.
import { RELICS } from '../../../content/relics.ts';
import { centreOf, clamp } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { cue, isRelicReady } from '../../mechanics/cues.ts';
import { announce } from '../../mechanics/news.ts';
import { pay, whyShort } from '../../mechanics/stock.ts';
import { enemiesAlive, isHostile } from '../../mechanics/units.ts';
import { isPlayerKiller } from '../../state/battle.ts';
import type { Cue } from '../../state/relics.ts';
import { hutOf, type World } from '../../state/world.ts';
import type { Effect, EffectName } from './effect.ts';
import * as onEnemies from './on-enemies.ts';
import * as onFarm from './on-farm.ts';
import * as onFriends from './on-friends.ts';

const EFFECTS: { [Name in EffectName]: Effect<Name> } = { ...onEnemies, ...onFriends, ...onFarm };

function fire(world: World, due: Cue): void {
  const trigger = RELICS[due.relic].trigger;
  const counts = world.relics.counts[due.relic];
  if (!trigger || !counts || !isRelicReady(world, due.relic)) return;
  const { effects, costs = {}, restSeconds = 0 } = trigger;
  if (whyShort(world, costs)) return;
  // A spell may be aimed off the map.
  const edge = world.crowd.size - 1;
  Object.assign(due, { x: clamp(due.x, 1, edge), y: clamp(due.y, 1, edge) });
  const worked = effects.map((row) => (EFFECTS[row.does] as Effect<EffectName>)(world, due, row));
  if (!worked.includes(true)) return;
  pay(world, costs);
  counts.firedToday++;
  counts.readyAt = world.tick + seconds(restSeconds);
  announce(world, `relic_fired:${due.relic}`);
}

/** What one sets off waits for the next tick, so a chain of them is spread over ticks. */
export function fireRelics(world: World): void {
  if (world.tick % seconds(1) === 0 && enemiesAlive(world) > 0) {
    const { x, y } = centreOf(hutOf(world));
    cue(world, 'watch', x, y);
  }
  if (world.relics.cues.length > 0) for (const due of world.relics.cues.splice(0)) fire(world, due);
}

export function cueDeaths(world: World): void {
  const { kill, playerKill, zombieKill, zombieFall } = world.upgrades.relics.byHook;
  if (kill.length + playerKill.length + zombieKill.length + zombieFall.length === 0) return;
  for (const { id, x, y, profile, killer } of world.battle.deaths) {
    if (profile.origin === 'farm') cue(world, 'zombieFall', x, y, id);
    if (!isHostile(profile)) continue;
    cue(world, 'kill', x, y);
    if (isPlayerKiller(killer)) cue(world, 'playerKill', x, y, killer.id);
    else if (killer !== undefined) cue(world, 'zombieKill', x, y, killer);
  }
}

/** The relics that fire only so often in a day can do so again. */
export function renewRelics({ relics }: World): void {
  for (const counts of Object.values(relics.counts)) counts.firedToday = 0;
}

export function wakeRelics(world: World): void {
  const { x, y } = centreOf(hutOf(world));
  renewRelics(world);
  cue(world, 'dawn', x, y);
}
