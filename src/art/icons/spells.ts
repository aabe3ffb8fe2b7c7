// The spells that are learned with levels, and the book that they are chosen from.
import { burst, smallSkull } from '../ornaments.ts';
import { RAMPS, WHITE } from '../palette.ts';
import { lit, type Picture } from '../picture.ts';
import { points } from '../points.ts';
import { sketch } from '../sketch.ts';
import { inset, plate } from './kit.ts';

const { blood, bone, flame, night, rot, violet } = RAMPS;

function frost(): Picture {
  const flake = plate().oval(0.5, 0.5, 8, 8, lit(night.slice(0, 3), 0.3));
  for (const side of [-1, 1]) {
    for (const way of [-1, 1]) {
      const mirrored = (route: string): [number, number][] => points(route, side).map(([x, y]) => [x, y * way]);
      const strokes = mirrored('0,0 0,10 0,6 3,9 0,0 9,5 6,3 9,1 6,3 6,7');
      for (let end = 0; end < strokes.length; end += 2)
        flake.line(...strokes[end], ...strokes[end + 1], way < 0 ? WHITE : night[3]);
    }
  }
  return flake.stamp(sketch('.mWm. mWWWm WWNWW mWWWm .mWm.', 2, 2));
}

/** The necromancer, and the streaks where he was. */
function blink(): Picture {
  return sketch(`
    ...........wwwv.......
    .........wwwvvvv....:.
    ........vv.wvvvvv..:W:
    ..uu.vv...wwvvvvvu..:.
    .........wwvvvvvvvu...
    u..uuu.vvwvv#####vu...
    .........wv#######u...
    ...u.uvv.wv#+*#+*#u...
    .........wv#**#**#u...
    .uu..vvvvwvv#####uu...
    ..........wvvuuuuu....
    ...uu.vv.wwvvzyvvuu...
    ........wwvvvwvvvvuu..
    u.uuu.vvwvvvvwvvvvuu..
    ........wvvvvwvvvuuu..
    ..u..vvwwvvvvwvvvuuuu.
    .......wvvvvvwvvuuuuu.
    .....LLMMMMNNNNMMMMLLK
    .......KLLLMMMMLLLKK..`);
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

/** A flask, tipped over a pool in which a skull is dissolving. */
function acid(): Picture {
  const pool = plate().oval(0, 7, 11, 3.5, lit(rot, 0.6));
  smallSkull(pool, -4, 8, rot[3]);
  pool.box(-9, 6, 11, 2, rot[2]).limb(5, -4, 5, 6, 1.2, rot[3], 2).oval(5, 6, 4, 1.5, rot[3]);
  const flask = inset('..EEE...... .EW43E..... EW3333EEEd. E33332334c. E33222DDDb. .D2221D.... ..DDD......');
  return pool.stamp(flask, -6, -10).set(9, 1, rot[3]).set(-10, 2, rot[3]);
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
