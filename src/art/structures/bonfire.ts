import { chance } from '../../core/random.ts';
import { beam } from '../materials.ts';
import { INK, RAMPS } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { seat } from '../shading.ts';

const { blood, bone, flame, stone } = RAMPS;

const LOOP = 6;

/** A tongue of flame whose ripple climbs it once in a loop. */
function drawTongue(fire: Picture, x: number, width: number, height: number, phase: number, colour: number): void {
  const tall = Math.round(height * (1 + 0.16 * Math.sin(phase)));
  for (let rise = 0; rise < tall; rise++) {
    const up = rise / tall;
    const half = width * Math.min(1, 0.65 + up * 1.8) * (1 - up ** 1.5);
    const middle = x + Math.sin(up * 5.5 - phase) * up * 2.6;
    fire.box(Math.round(middle - half), -13 - rise, Math.max(1, Math.round(half * 2)), 1, glowing(colour));
  }
}

function drawStones(fire: Picture, side: number): void {
  for (const turn of [0.1, 3.04, 0.8, 2.34, 1.57]) {
    const [x, y] = [Math.cos(turn) * 11, -12 + side * Math.sin(turn) * 6.5];
    fire.oval(x, y, 4.6, 3.6, INK).oval(x, y, 3.6, 2.6, lit(stone, 0.4));
    if (side > 0) fire.box(Math.round(x * 0.9) - 1, Math.round(y) - 2, 3, 1, glowing(flame[1]));
  }
}

export function paintBonfire(frame: number): Picture {
  const fire = new Picture(36, 52, 18, 50);
  const phase = (frame / LOOP) * Math.PI * 2;
  fire.oval(0, -12, 11, 6, (_u, _v, x, y) => (chance(x, y, frame >> 1) < 0.3 ? glowing(flame[0]) : blood[0]));
  drawStones(fire, -1);
  [flame[0], flame[1], flame[2], bone[3]].forEach((colour, heat) => {
    const size = 1 - heat * 0.21;
    if (heat < 3)
      for (const side of [-1, 1]) drawTongue(fire, side * 5 * size, 4 * size, 15 * size, phase + side * 2, colour);
    drawTongue(fire, 0, 7 * size, 26 * size, phase, colour);
  });
  beam(fire, -8, -10, -2, -15, 1.4, 1);
  beam(fire, 8, -10, 2, -14, 1.4, 1);
  drawStones(fire, 1);
  for (let ember = 0; ember < 3; ember++) {
    const age = ((frame + ember * 2) % LOOP) / LOOP;
    fire.set((ember - 1) * 6 + Math.sin(age * 6 + ember) * 2, -28 - age * 20, glowing(flame[age < 0.5 ? 2 : 1]));
  }
  return seat(fire, 0, -10, 17, 10);
}
