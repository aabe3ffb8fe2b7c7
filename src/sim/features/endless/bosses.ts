// The bosses of Endless Night. When and where each rises follow from the seed and the wave.
import { ENDLESS_BOSS_SECONDS, WARNING } from '../../../content/assaults.ts';
import { bossOf, type BossKind } from '../../../content/bosses.ts';
import { COMPASS } from '../../../content/omens.ts';
import { scramble } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { announce } from '../../mechanics/news.ts';
import type { Night } from '../../state/endless.ts';
import type { World } from '../../state/world.ts';
import { bossGate, hasRoomForBoss, raiseBoss } from '../bosses/rising.ts';

/** This wave's boss, if it has one. */
export function bossOfWave(world: World, night: Night): { kind: BossKind; side: number; risesAt: number } | undefined {
  const kind = bossOf(night.wave);
  const side = scramble(world.game.seed, night.wave) % COMPASS.length;
  return kind && { kind, side, risesAt: night.beganAt + seconds(ENDLESS_BOSS_SECONDS) };
}

export function sendBoss(world: World): void {
  const boss = world.endless && world.game.outcome === 'playing' ? bossOfWave(world, world.endless) : undefined;
  if (!boss) return;
  if (world.tick === boss.risesAt - seconds(WARNING.beforeSeconds)) announce(world, 'assault_announced');
  if (world.tick === boss.risesAt && hasRoomForBoss(world))
    raiseBoss(world, boss.kind, 'escort', bossGate(world, boss.side));
}
