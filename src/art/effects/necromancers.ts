// What shows the Stitcher's hulks, the Reaper's withered and the Mason's works.
import { RAMPS } from '../palette.ts';
import { glowing, Picture } from '../picture.ts';
import { LEGEND, sketch } from '../sketch.ts';

/** Great red crosses of thread, where the bodies meet. */
export function paintStitches(): Picture {
  const thread = new Picture(40, 48, 20, 46);
  for (const [x, y] of [
    [-7, -9],
    [-7, -16],
    [-6, -23],
    [0, -29],
  ])
    thread.line(x - 2, y - 2, x + 2, y + 2, LEGEND['!']).line(x - 2, y + 2, x + 2, y - 2, LEGEND['?']);
  return Object.assign(thread.outline(RAMPS.blood[0]), { shadow: 1 });
}

/** Cold wisps that rise from the ground. */
export function paintWithering(frame: number): Picture {
  const wisps = new Picture(32, 32, 16, 30);
  [-12, -7, 5, 10].forEach((x, wisp) => {
    const age = (frame + wisp * 3) % 4;
    wisps.box(x + (age & 1), -7 - 6 * age, 3 - (age >> 1), 7 - age, glowing(RAMPS.soul[age < 2 ? 2 : 1]));
  });
  return Object.assign(wisps, { shadow: 1 });
}

const SPARKS = [sketch('..&.. .&@&. &@@@& .&@&. ..&..', 2, 2), sketch('.&. &@& .&.', 1, 1)];

export function paintWorksSpark(frame: number): Picture {
  return Object.assign(new Picture(8, 8, 4, 4).stamp(SPARKS[frame]), { layer: 'flat' });
}
