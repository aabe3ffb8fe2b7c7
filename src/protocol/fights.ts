// What a player can see of the assaults, the bosses and the warnings on the ground.
import type { BossKind, MoveName } from '../content/bosses.ts';
import { COMPASS } from '../content/omens.ts';
import type { Point } from '../core/maths.ts';
import type { Zone } from '../core/zones.ts';

/** An assault that has been announced. Its point is where it comes from, and `secondsIn` is 0 once it is on the march. */
export interface AssaultHud extends Point {
  from: (typeof COMPASS)[number];
  secondsIn: number;
  size: number;
  boss?: BossKind;
}

export interface BossHud extends Point {
  id: number;
  kind: BossKind;
  hp: number;
  maxHp: number;
  /** Its place in the row's phases. */
  phase: number;
  stunned: boolean;
  /** Nothing hurts it while any of these stands. */
  acolytes: Point[];
  /** What it is winding up. `blows` would break a channel, and is 0 for any other move. */
  move?: { name: MoveName; secondsLeft: number; blows: number };
}

/** Ground that is about to hurt a player. `secondsIn` is 0 where it does so already. */
export interface Danger extends Zone {
  secondsIn: number;
}

export interface Fight {
  assaults: AssaultHud[];
  bosses: BossHud[];
  dangers: Danger[];
}
