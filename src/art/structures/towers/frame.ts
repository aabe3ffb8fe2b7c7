// What the towers' painters share.
import { crack, rubble, weeds } from '../../materials.ts';
import { Picture, type Painter } from '../../picture.ts';
import { seat } from '../../shading.ts';

/** A painter of a tower's frames, which are wear × 2 + (1 as it attacks), from a drawing of the whole tower. */
export function towerPainter(draw: (tower: Picture, attacking: boolean) => void): Painter {
  return (frame) => {
    const tower = new Picture(80, 112, 40, 106);
    const wear = frame >> 1;
    draw(tower, frame % 2 === 1);
    for (let flaw = 0; flaw < wear * 3; flaw++) crack(tower, flaw + 4, [-12, 13, 4, -17, -4, 17][flaw], -20, 13);
    tower.outline();
    weeds(tower, 3, 8, -3, 17);
    rubble(tower, 5, 0, -2, 25, wear * 3);
    return seat(tower, 3, -6, 31, 7);
  };
}
