// Announces each kind of enemy the first time that it comes near a player, so that the page can say how to answer it.
import { behaviourOf, isEnemyKind, type EnemyKind } from '../../../content/creatures.ts';
import { modeOf } from '../../../content/modes.ts';
import { unitsWithin } from '../../../engine/simulation.ts';
import type { Profile } from '../../state/battle.ts';
import { EVERY_ENEMY } from '../../state/crowd.ts';
import { isUp } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { announce } from '../news.ts';
import { isHostile, profileAt } from '../units.ts';

const LOOK_TICKS = 15;
const SIGHT_TILES = 12;

function isNews({ news }: World, profile: Profile): boolean {
  const { kind } = profile;
  return isHostile(profile) && isEnemyKind(kind) && !!behaviourOf(kind).counter && !news.events[`sighted:${kind}`];
}

export function noteSightings(world: World): void {
  if (world.tick % LOOK_TICKS !== 0 || modeOf(world).rebuilds) return;
  const unseen = world.battle.profiles.filter((profile) => profile.alive > 0 && isNews(world, profile));
  if (unseen.length === 0) return;
  for (const { x, y } of world.players.filter(isUp)) {
    for (const row of unitsWithin(world.crowd, EVERY_ENEMY, x, y, SIGHT_TILES)) {
      const profile = profileAt(world, row);
      if (unseen.includes(profile) && isNews(world, profile)) announce(world, `sighted:${profile.kind as EnemyKind}`);
    }
  }
}
