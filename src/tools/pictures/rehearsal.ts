// Finds the moment of a scene that makes the best picture.
import { EFFECT_KINDS } from '../../content/effects.ts';
import { distance, lengthOf } from '../../core/maths.ts';
import { playBot } from '../../loop/bot-player.ts';
import { GameLoop } from '../../loop/game-loop.ts';
import { writeSave } from '../../save/save.ts';
import type { World } from '../../sim/state/world.ts';
import type { Scene } from './scenes.ts';

/** An effect is at its best at these ages in ticks, and in view within this many tiles of the player. */
const LIVELY = { fromAge: 2, toAge: 5, tiles: 6, most: 3 };
/** A boss that is in view, and has drawn an attack on the ground, outweighs any effects. */
const BOSS_WEIGHT = 100;

/** Variety counts for more than numbers. */
function liveliness({ news: { effects }, battle, tick, players: [player] }: World, { sights, wide }: Scene): number {
  const counts = sights.map((sight) => {
    const lively = effects.at.filter((at, row) => {
      const away = lengthOf(effects.x[row] - player.x, effects.y[row] - player.y);
      const isFresh = tick - at >= LIVELY.fromAge && tick - at <= LIVELY.toAge;
      return EFFECT_KINDS[effects.kind[row]] === sight && isFresh && away < LIVELY.tiles * (wide ? 2.6 : 1);
    });
    return lively.length;
  });
  const isBossStriking = battle.bosses.some((boss) => boss.move && distance(boss, player) < LIVELY.tiles);
  return counts.reduce(
    (product, count) => product * (1 + Math.min(count, LIVELY.most)),
    isBossStriking ? BOSS_WEIGHT : 1,
  );
}

/** A save of the liveliest moment in the scene's second half. */
export async function rehearse(scene: Scene): Promise<Uint8Array> {
  const { stage, bot, ticks } = scene;
  const loop = new GameLoop(stage());
  let best: { score: number; save?: Uint8Array } = { score: -1 };
  for (let moment = 1; moment <= ticks; moment++) {
    playBot(loop, bot, 1);
    const score = liveliness(loop.world, scene);
    if (moment > ticks / 2 && score > best.score) best = { score, save: (await writeSave(loop.world)).bytes };
  }
  return best.save!;
}
