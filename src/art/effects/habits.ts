// What shows an enemy's habit.
import { FUSE, POWDER_KEG } from '../creatures/enemies/keg-goblin.ts';
import { RAMPS, WHITE } from '../palette.ts';
import { CLEAR, glowing, lit, Picture } from '../picture.ts';
import { inAir } from './air.ts';
import { paintMound } from './mound.ts';

const { blood, bone, flame, stone } = RAMPS;

export function paintKeg(frame: number): Picture {
  return inAir(16, 22).stamp(POWDER_KEG, 0, 7).stamp(FUSE, -1, -6).outline().stamp(paintFuseSpark(frame), -5, -12);
}

/** The worm's spines break the top of its mound, which a friendly tunneller's has not. They are pale, to show on red. */
export function paintBurrow(frame: number): Picture {
  const spines = new Picture(44, 42, 22, 36);
  for (const [place, x] of [-7, 0, 6].entries()) {
    const height = 20 + place * 3 + [0, 2, 3, 1][(frame + place) % 4];
    spines.limb(x + 2, -7, x - 2, -height, 3.4, lit([blood[3], bone[2], bone[3], WHITE].map(glowing)), 0.8);
  }
  return spines.outline().stamp(paintMound(frame));
}

export function paintFuseSpark(frame: number): Picture {
  const spark = inAir(8);
  const arm = frame & 1 ? [4, 4] : [5, 0];
  spark
    .line(-arm[0], -arm[1], arm[0], arm[1], glowing(flame[1]))
    .line(arm[1], -arm[0], -arm[1], arm[0], glowing(flame[2]));
  return spark.oval(0.5, 0.5, 1.8, 1.8, glowing(WHITE));
}

export function paintBoulder(direction: number): Picture {
  const turn = (direction * Math.PI) / 4;
  const boulder = inAir(12).oval(0, 0, 7, 6.5, lit(stone.slice(1).map(glowing)));
  return boulder.oval(3 * Math.cos(turn), 3 * Math.sin(turn), 1.6, 1.2, stone[1]).outline();
}

export function paintPulseDot(frame: number): Picture {
  const radius = 3 - frame;
  return inAir(6)
    .oval(0, 0, radius, radius, (u, v) => glowing(flame[u * u + v * v < 0.35 ? 2 : 1]))
    .outline();
}

export function paintBeamMote(frame: number): Picture {
  const radius = [3.5, 2.5, 1.5][frame];
  return inAir(6).oval(0, 0, radius, radius, (u, v) =>
    Math.abs(u) + Math.abs(v) > 1.1 ? CLEAR : glowing(u * u + v * v < 0.25 ? WHITE : blood[3]),
  );
}
