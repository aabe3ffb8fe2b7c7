// A crooked cote in a dead tree, with eyes in its doorway.
import { blankPart, squashed } from '../../creatures/rig/parts.ts';
import { furred, sculpt } from '../../creatures/rig/sculpt.ts';
import { beam, planks, shingles } from '../../materials.ts';
import { lantern, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { shadeOn } from '../../shading.ts';
import { rampOf, sketch } from '../../sketch.ts';
import { inked, towerPainter } from './frame.ts';

const { bone, soul, violet, wood } = RAMPS;
const FEATHERS = rampOf('jjjkkl');

const PERCHED = sketch(`
    .......###....
    ......#llk#...
    ......#k*k###.
    ....##lkkjzzy#
    ..##llkkkj###.
    .#lkkjkkjj#...
    #kkjjjkjj#....
    #jj##jjj#.....
    .##..#y#y.....`);
const FLYING = sketch(`
    ##..........##..
    #l#........#k#..
    #ll#......#kj#..
    .#lk#....#kj#...
    .#lkk#.###j#....
    ..#kkk#llk###...
    .##jkkkk*jzzy#..
    #kkjjkjjjj###...
    .####jjj##......
    .....###........`);

function drawTree(tower: Picture, boughs: string): void {
  const roots = '0,-12,8 -14,-7,4.5 -26,-3,1.8; 2,-12,8 15,-7,4.5 27,-5,1.8; 0,-12,8 -3,-3,3.5';
  inked(tower, (part) => {
    part.stamp(sculpt(`${roots}; 0,-14,10 4,-30,7.5 -1,-44,7 0,-56,8; ${boughs}`, wood, -0.1));
    for (const [x, y] of points('-5,-22 7,-24 -1,-40 3,-50 -4,-52 -8,-13 9,-14'))
      part.limb(x, y, x + 1, y + 7, 0.6, shadeOn(part));
    part.oval(2, -23, 3.5, 5, wood[0]).set(0, -24, glowing(soul[2])).set(3, -24, glowing(soul[2]));
  });
}

/** Its floor's middle is at x, y. */
function drawCote(tower: Picture, x: number, y: number, half: number, empty: boolean): void {
  const eaves = y - Math.round(half * 1.3);
  inked(tower, (part) => {
    part.polygon(
      [
        [x - half + 2, y],
        [x - half, eaves],
        [x + half, eaves],
        [x + half - 2, y],
      ],
      planks(x, 3, 5, 'upright'),
    );
    part.box(x - half, eaves, 2 * half, 4, shadeOn(part));
    const roof = points('-1.4,0.1 -0.6,-0.6 -0.1,-1.5 0.45,-1.75 0.3,-1.25 0.7,-0.5 1.4,0.1');
    part.polygon(
      roof.map(([across, up]) => [x + across * half, eaves + up * half]),
      shingles(2, violet, 2),
    );
    const doorY = Math.round(y - half * 0.55);
    part.oval(x, doorY, half * 0.42, half * 0.48, empty ? glowing(soul[1]) : INK);
    if (!empty) part.box(x - 3, doorY - 1, 2, 1, glowing(soul[2])).box(x + 1, doorY - 1, 2, 1, glowing(soul[2]));
  });
  beam(tower, x - half - 1, y, x + half + 1, y, 1.2, 3);
}

/** They sit facing outward, and take wing as the tower attacks. */
function drawCrows(tower: Picture, perches: string, attacking: boolean): void {
  for (const [x, y] of points(perches)) {
    const side = x < 0 ? -1 : 1;
    tower.stamp(
      squashed(attacking ? FLYING : PERCHED, side, 1),
      x + (attacking ? side * 4 : 0),
      y - (attacking ? 8 : 0),
    );
  }
}

export const paintCrowRoost = towerPainter((tower, attacking) => {
  drawTree(tower, '0,-38,4 -16,-46,3 -31,-46,1.8 -36,-54,1; 2,-44,4 18,-52,2.8 32,-57,1.5 35,-66,0.9');
  drawCote(tower, 0, -58, 15, attacking);
  lantern(tower, -27, -34);
  drawCrows(tower, '-25,-48 27,-56', attacking);
});

export const paintMurder = towerPainter((tower, attacking) => {
  drawTree(
    tower,
    '0,-28,5 -16,-36,3.5 -36,-37,2; 2,-34,5 18,-44,3.5 37,-45,2; 0,-56,7 0,-72,5; 0,-62,3 -18,-76,2 -30,-78,1; 0,-66,3 18,-82,2 29,-84,1',
  );
  drawCote(tower, -24, -39, 10, attacking);
  drawCote(tower, 24, -47, 10, attacking);
  drawCote(tower, 0, -72, 13, attacking);
  drawCrows(tower, '-26,-78 26,-84 -39,-37 39,-45 -20,-7 21,-8 2,-50', attacking);
});

function raven(attacking: boolean): Picture {
  const bird = blankPart(56);
  for (const side of attacking ? [1, -1] : []) {
    for (const [x, y] of points('22,-6 32,-13 39,-23 41,-36', side)) {
      bird.stamp(
        blankPart(56)
          .limb(side * 10, -19, x, y, 6, lit(FEATHERS, 0.8), 1.5)
          .outline(),
      );
    }
  }
  bird.stamp(furred(sculpt('-24,2,2.5 -8,-6,8 2,-14,11; 5,-22,8 8,-30,7.5', FEATHERS, 0.2), [-3, 3], 4).outline());
  if (!attacking) bird.stamp(furred(sculpt('-20,-3,2 -3,-15,7.5', FEATHERS, 0.5), [-5, 3], 4).outline());
  const beak = blankPart(56).polygon(points('13,-34 20,-33 26,-28 13,-29'), lit(RAMPS.flame, 0.8));
  beak.polygon(points(attacking ? '13,-29 23,-23 12,-26' : '13,-29 23,-28 13,-27'), RAMPS.flame[0]);
  return bird.stamp(beak.outline()).stamp(sketch('###. #+*# .**#'), 9, -30);
}

/** One great bird in a nest hung with trophies. */
export const paintRavens = towerPainter((tower, attacking) => {
  drawTree(tower, '0,-42,4 -16,-54,3 -29,-58,1.5; 2,-44,4 18,-54,3 29,-58,1.5');
  tower.stamp(raven(attacking), -1, -68);
  inked(tower, (part) => {
    part.oval(0, -62, 22, 7, wood[1]);
    for (let twig = 0; twig < 22; twig++) {
      const [x, y] = [((twig * 17) % 38) - 19, ((twig * 7) % 10) - 67];
      part.line(x - 7, y + (twig % 3), x + 7, y + 2 - (twig % 4), wood[2 + (twig % 3)]);
    }
  });
  for (const x of [-25, 25]) {
    tower.line(x, -56, x, -48, bone[1]);
    smallSkull(tower, x, -39, glowing(soul[2]));
  }
});
