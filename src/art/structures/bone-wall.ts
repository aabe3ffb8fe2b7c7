import { lay } from '../creatures/rig/parts.ts';
import { sculpt } from '../creatures/rig/sculpt.ts';
import { smallSkull } from '../ornaments.ts';
import { RAMPS } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { points } from '../points.ts';

const { bone, soul, wood } = RAMPS;

/** Ribs that have burst from the ground. More of them are snapped the more worn it is. */
export function paintBoneWall(wear: number): Picture {
  const wall = new Picture(48, 60, 24, 56).oval(0, -9, 17, 7, lit(wood, -0.4));
  points('-7,44 8,47 -13,30 13,33 0,38').forEach(([x, height], rib) => {
    const [foot, bow] = [rib < 2 ? -14 : -7, Math.sign(x) * 3];
    const whole = `${x},${foot},3.6 ${x + bow},${foot - height * 0.4},3`;
    const tip =
      rib < wear * 2
        ? ''
        : ` ${x + bow * 0.6},${foot - height * 0.65},2 ${x - bow * 0.6 + 1},${foot - height * 0.82},0.7`;
    lay(wall, sculpt(whole + tip, bone, rib < 2 ? 0.1 : 0.9), [0, 0]);
  });
  wall.outline();
  smallSkull(wall, 0, -2, glowing(soul[2]));
  return wall;
}
