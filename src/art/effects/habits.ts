// What shows an enemy's habit.
import { RAMPS, WHITE } from '../palette.ts';
import { CLEAR, glowing, lit, type Picture } from '../picture.ts';
import { inAir } from './air.ts';

const { blood, flame, stone, wood } = RAMPS;

export function paintKeg(frame: number): Picture {
  const keg = inAir(14, 18).oval(0, 0, 6, 7, lit(wood, 0.2));
  keg.box(-5, -4, 10, 1, stone[3]).box(-5, 3, 10, 1, stone[3]).line(0, -7, 2, -11, wood[4]).outline();
  return keg.stamp(paintFuseSpark(frame), 2, -12);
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
