// The spells that are learned with levels, and the book that they are chosen from.
import { RAMPS, WHITE } from '../palette.ts';
import { smallSkull } from '../ornaments.ts';
import { lit, type Picture } from '../picture.ts';
import { points } from '../points.ts';
import { burst, plate, trace, TWINKLE } from './kit.ts';

const { blood, bone, flame, night, rot, violet } = RAMPS;

function frost(): Picture {
  const flake = plate();
  for (const [x, y] of points('0,10 9,5 9,-5')) flake.limb(-x, -y, x, y, 1.2, night[3]);
  for (const [x, y] of points('0,7 0,-7 6,3 -6,3 6,-3 -6,-3')) flake.oval(x, y, 2.2, 2.2, night[2]);
  return flake.oval(0, 0, 3, 3, WHITE);
}

function blink(): Picture {
  const step = plate().oval(-6, 7, 5, 2.5, violet[1]).oval(5, 1, 5.5, 9.5, lit(violet, 1)).oval(5, 1, 3, 7, violet[0]);
  return trace(step, '-7,5 -8,0 -6,-5 -2,-7 3,-3', 'M').stamp(TWINKLE, 5, 1);
}

function deathMark(): Picture {
  const mark = plate().oval(0, 0, 9, 9, blood[2]).oval(0, 0, 7, 7, blood[0]);
  mark.box(-11, -1, 22, 2, flame[2]).box(-1, -11, 2, 22, flame[2]);
  smallSkull(mark, 0, 5, blood[3]);
  return mark;
}

function boneWall(): Picture {
  const wall = plate();
  for (const [x, y] of points('-8,-3 8,-3 -3,-10 3,-10')) wall.limb(x * 0.9, 7, x * 1.1, y, 2.6, lit(bone, 0.8), 0.8);
  return wall.box(-11, 7, 22, 3, lit(RAMPS.wood));
}

function acid(): Picture {
  const drop = plate().oval(0, 7, 11, 3.5, lit(rot, 0.5)).limb(0, -1, 0, -10, 4.5, lit(rot, 1), 0.7);
  return drop.oval(-7, 1, 1.5, 1.5, rot[3]).oval(8, -1, 2, 2, rot[3]);
}

function spellbook(): Picture {
  const book = plate().box(-9, -10, 18, 20, lit(violet, 0.6)).box(-7, 7, 16, 2, bone[3]).box(-9, -10, 2, 20, violet[1]);
  return burst(book, 1, -2, 6, 5, 'LMN');
}

export const SPELL_ICONS = {
  frost: frost(),
  blink: blink(),
  death_mark: deathMark(),
  bone_wall: boneWall(),
  acid: acid(),
  spellbook: spellbook(),
};
